//! Fits text in any script into a rectangle.
//!
//! Words are broken and shortened only between graphemes, which are the letters as a reader sees
//! them. One grapheme may be several characters, such as an accented letter or a flag.

use grid_core::{Size, width};
use unicode_segmentation::UnicodeSegmentation;

const ELLIPSIS: &str = "..";

/// Text that has been made to fit.
pub(crate) struct FittedText {
    pub(crate) lines: Vec<String>,
    /// True if some of the text had to be left out.
    pub(crate) is_shortened: bool,
}

/// Wraps `text` as one paragraph, and returns at least one line. Unlike [`grid_core::wrap`] alone,
/// this also breaks a word that is wider than a line, as Chinese and Thai sentences often are.
pub(super) fn wrap_paragraph(text: &str, columns: usize) -> Vec<String> {
    let mut breakable = String::new();
    for word in text.split([' ', '\n']) {
        let is_too_wide = width(word) > columns;
        if !breakable.is_empty() {
            breakable.push(if is_too_wide { '\n' } else { ' ' });
        }
        if is_too_wide {
            breakable += &split_word(word, columns).join("\n");
        } else {
            breakable += word;
        }
    }
    if breakable.is_empty() {
        return vec![String::new()];
    }
    grid_core::wrap(&breakable, columns)
}

/// Splits `word` into pieces of at most `columns`. A grapheme that is wider is a piece by itself.
fn split_word(word: &str, columns: usize) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for grapheme in word.graphemes(true) {
        match pieces.last_mut() {
            Some(piece) if width(piece) + width(grapheme) <= columns => piece.push_str(grapheme),
            _ => pieces.push(grapheme.to_owned()),
        }
    }
    pieces
}

/// Wraps `text` to fit `room`. A line ends in `..` if something after it was left out.
pub(crate) fn fit(text: &str, room: Size) -> FittedText {
    let mut lines = wrap_paragraph(text, room.width);
    let has_extra_lines = lines.len() > room.height;
    lines.truncate(room.height);

    let mut is_shortened = has_extra_lines;
    let line_count = lines.len();
    for (index, line) in lines.iter_mut().enumerate() {
        // One grapheme can be wider than a line: the emoji of a family is four emoji joined.
        let is_too_wide = width(line) > room.width;
        let is_last = index + 1 == line_count;
        if is_too_wide || (is_last && is_shortened) {
            *line = with_ellipsis(line, room.width);
            is_shortened = true;
        }
    }
    FittedText { lines, is_shortened }
}

/// Returns as much of `line` as fits in `columns` with an ellipsis after it.
fn with_ellipsis(line: &str, columns: usize) -> String {
    let mut kept = String::new();
    for grapheme in line.graphemes(true) {
        if width(&kept) + width(grapheme) + ELLIPSIS.len() > columns {
            break;
        }
        kept += grapheme;
    }
    kept + ELLIPSIS
}
