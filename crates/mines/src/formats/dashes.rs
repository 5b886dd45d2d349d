//! Refuses a row of dashes, which would be skipped as the border of a table without a word.

use anyhow::{Result, bail};
use grid_core::{Line, Sheet};

/// Returns the number of dashes on `line`, or `None` if it has anything but dashes and spaces.
pub(super) fn count(line: &Line) -> Option<usize> {
    let has_only_dashes = line.text.chars().all(|letter| letter == '-' || letter == ' ');
    if has_only_dashes { Some(line.text.matches('-').count()) } else { None }
}

/// Fails if one of `dash_lines` has a dash for each tile of a row. Dashes between two tables, or
/// both above and below one, are borders.
pub(super) fn check(dash_lines: &[Line], sheets: &[Sheet], name: &str) -> Result<()> {
    let [sheet] = sheets else { return Ok(()) };
    let rows = sheet.clone().by_letters().rows;
    let Some(last_row) = rows.last() else { return Ok(()) };
    if let [above, below] = dash_lines
        && above.number < rows[0].line
        && below.number > last_row.line
    {
        return Ok(());
    }
    for line in dash_lines {
        if count(line) == Some(last_row.cells.len()) {
            bail!(
                "{name}, line {}: '-' is not a tile: write '.' for a covered or a safe one, or \
                 remove this line if it is a border",
                line.number
            );
        }
    }
    Ok(())
}
