//! Reads one cell of a table.

use crate::rules::BLANK;

const BLANK_WORDS: [&str; 9] = ["-1", "xx", "blank", "empty", "none", "null", "nil", "nan", "빈칸"];
const BLANK_MARKS: &str = "*_-–—.·#?□";

/// Returns true if `cell` stands for the blank: it is empty, marks, one letter or a known word.
fn is_blank(cell: &str) -> bool {
    let has_only_marks = cell.chars().all(|ch| BLANK_MARKS.contains(ch));
    let is_one_letter = cell.parse().is_ok_and(char::is_alphabetic);
    has_only_marks
        || is_one_letter
        || BLANK_WORDS.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

pub(super) fn parse_tile(cell: &str) -> Option<u8> {
    if is_blank(cell) {
        return Some(BLANK);
    }
    // A spreadsheet may write 8 as `8E+00`.
    let number: f64 = cell.parse().ok()?;
    let tile = number as u8;
    if f64::from(tile) == number { Some(tile) } else { None }
}

/// Returns true if `text` belongs to a row of a board, and not to a title or a comment.
pub(super) fn is_cell(text: &str) -> bool {
    let without_digits: String = text.chars().filter(|ch| !ch.is_ascii_digit()).collect();
    // `#` starts a comment, and `#3` is a label.
    if without_digits == "#" {
        return false;
    }
    // A row may be written without gaps, as in `4_6`.
    let is_run_of_tiles = without_digits.chars().count() <= 1 && is_blank(&without_digits);
    // An error such as `#REF!` counts as a cell, so that it is reported and not skipped.
    let is_spreadsheet_error = text.starts_with('#') && !text.contains(char::is_lowercase);
    is_run_of_tiles || is_blank(text) || is_spreadsheet_error || text.parse::<f64>().is_ok()
}
