//! Removes the empty cells that only pad a table, and adds those that a gap in a row stands for.

use grid_core::{Line, Row, Sheet};

use crate::rules::{MAX_CELLS, MAX_SIDE};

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

/// Returns `line` with a space for each hyphen that only parts two tiles, as in `4-_-6`. A hyphen
/// beside a space or a comma stays, because it may be the blank, or the sign of `-1`.
pub(super) fn without_hyphens(line: &Line) -> Line {
    let is_tile = |ch: char| ch.is_ascii_digit() || "_*xX".contains(ch);
    let mut letters: Vec<char> = line.text.chars().collect();
    for index in 1..letters.len().saturating_sub(1) {
        if letters[index] == '-' && is_tile(letters[index - 1]) && is_tile(letters[index + 1]) {
            letters[index] = ' ';
        }
    }
    let mut line = line.clone();
    line.text = letters.into_iter().collect();
    line
}

/// Returns `lines` with `_` for a `#` that begins a row, where it would otherwise begin a comment.
pub(super) fn without_leading_hash_blanks(lines: &[Line]) -> Vec<Line> {
    let mut lines = lines.to_vec();
    for index in 0..lines.len() {
        if begins_with_hash_blank(&lines, index) {
            lines[index].text = lines[index].text.replacen('#', "_", 1);
        }
    }
    lines
}

/// Returns true if `line` is `#` and then only numbers.
pub(super) fn is_hash_and_numbers(line: &Line) -> bool {
    if !line.text.trim_start().starts_with('#') {
        return false;
    }
    let cells = cells_of(line);
    let Some((first, tiles)) = cells.split_first() else { return false };
    first == "#" && !tiles.is_empty() && tiles.iter().all(|tile| tile.parse::<u8>().is_ok())
}

/// Returns true if the line at `index` is `#` and then numbers, and fits the rows beside it: it is
/// as long as they are, and none of them has any of its numbers. Those rows may be on its own line.
fn begins_with_hash_blank(lines: &[Line], index: usize) -> bool {
    if !is_hash_and_numbers(&lines[index]) {
        return false;
    }
    let rows = Row::split(&lines[index]);
    if rows.len() > 1 {
        return rows.iter().all(|row| row.cells.len() == rows[0].cells.len());
    }
    let cells = cells_of(&lines[index]);
    let tiles = &cells[1..];
    let is_as_long = |other: &Vec<String>| other.len() == cells.len();
    let above = lines[..index].iter().rev().take(MAX_SIDE).map(cells_of).take_while(is_as_long);
    let below = lines[index + 1..].iter().take(MAX_SIDE).map(cells_of).take_while(is_as_long);
    let other_cells: Vec<String> = above.chain(below).flatten().collect();
    !other_cells.is_empty() && !tiles.iter().any(|tile| other_cells.contains(tile))
}

fn cells_of(line: &Line) -> Vec<String> {
    Row::split(line).into_iter().flat_map(|row| row.cells).collect()
}
