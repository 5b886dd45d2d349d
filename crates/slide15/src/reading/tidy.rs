//! Removes the empty cells that only pad a table, and adds those that a gap in a row stands for.

use grid_core::{Line, Row, Sheet};

use crate::rules::MAX_CELLS;

/// Returns true if `row` has a cell that is not empty.
pub(super) fn is_filled(row: &Row) -> bool {
    row.cells.iter().any(|cell| !cell.is_empty())
}

pub(super) fn remove_empty_cells(sheet: &mut Sheet) {
    for row in &mut sheet.rows {
        row.cells.retain(|cell| !cell.is_empty());
    }
}

/// Removes the columns that are empty all the way down, if there is more than one row.
pub(super) fn remove_empty_columns(sheet: &mut Sheet) {
    if sheet.rows.len() < 2 {
        return;
    }
    let width = sheet.rows.iter().map(|row| row.cells.len()).min().unwrap_or(0);
    for x in (0..width.min(MAX_CELLS)).rev() {
        if sheet.rows.iter().all(|row| row.cells[x].is_empty()) {
            for row in &mut sheet.rows {
                row.cells.remove(x);
            }
        }
    }
}

/// Adds an empty cell to each row that is one cell short and has a gap, as `4   6` has. The gap must
/// be at least two spaces wider than any in the full rows. `lines` is the text of the sheet.
pub(super) fn fill_wide_gaps(sheet: &mut Sheet, lines: &[Line]) {
    let width = sheet.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let full_rows = sheet.rows.iter().filter(|row| row.cells.len() == width);
    let usual_spaces =
        full_rows.filter_map(|row| widest_gap(row, lines)).map(|gap| gap.spaces).max().unwrap_or(0);
    for row in &mut sheet.rows {
        if row.cells.len() + 1 == width
            && let Some(gap) = widest_gap(row, lines)
            && gap.spaces >= usual_spaces + 2
        {
            row.cells.insert(gap.cells_before.min(row.cells.len()), String::new());
        }
    }
}

/// A run of spaces between two cells.
struct Gap {
    spaces: usize,
    cells_before: usize,
}

/// Finds the widest gap between the first and the last digit on the line of `row`.
fn widest_gap(row: &Row, lines: &[Line]) -> Option<Gap> {
    let index = lines.binary_search_by_key(&row.line, |line| line.number).ok()?;
    let text = lines[index].text.trim_matches(|ch: char| !ch.is_ascii_digit());
    let runs_of_spaces = text.split(|ch: char| ch != ' ').filter(|run| !run.is_empty());
    runs_of_spaces
        .enumerate()
        .map(|(index, run)| Gap { spaces: run.len(), cells_before: index + 1 })
        .max_by_key(|gap| gap.spaces)
}
