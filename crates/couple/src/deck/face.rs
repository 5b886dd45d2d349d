//! Cleans up a face, which is the text on a card.

use grid_core::{is_invisible, width};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// The most characters that a face may have. An 80×24 window can still show it whole.
pub(crate) const LONGEST_FACE: usize = 500;

/// Returns `text` in Unicode's composed form (NFC), with single spaces between its words, and
/// without anything that a terminal would obey. The result is empty if none of it would show.
pub(crate) fn tidy(text: &str) -> String {
    // This shortcut is for speed: a deck may have many faces, and most need no change.
    if is_simple(text) {
        return text.trim_end().to_owned();
    }
    let face = join_visible_words(&remove_colour_codes(text));
    if face.split(' ').all(|word| width(word) == 0) {
        return String::new();
    }
    if is_nfc(&face) { face } else { face.nfc().collect() }
}

/// Returns true if `text` has only printable ASCII and Hangul syllables, and each of its spaces
/// directly follows a word.
fn is_simple(text: &str) -> bool {
    let mut previous = ' ';
    for ch in text.chars() {
        let is_allowed = matches!(ch, '!'..='~' | '가'..='힣') || (ch == ' ' && previous != ' ');
        if !is_allowed {
            return false;
        }
        previous = ch;
    }
    true
}

/// Joins the words of `text` with single spaces, and leaves out invisible characters.
fn join_visible_words(text: &str) -> String {
    let mut joined = String::with_capacity(text.len());
    let mut needs_space = false;
    for ch in text.chars() {
        if ch.is_whitespace() {
            needs_space = !joined.is_empty();
        } else if !is_invisible(ch) {
            if needs_space {
                joined.push(' ');
                needs_space = false;
            }
            joined.push(ch);
        }
    }
    joined
}

/// Removes codes such as `ESC[1;32m`, which come with text that was copied from a terminal. Of any
/// other escape sequence, only the ESC is removed.
fn remove_colour_codes(text: &str) -> String {
    let mut parts = text.split('\x1b');
    let mut result = parts.next().unwrap_or_default().to_owned();
    for after_escape in parts {
        result += strip_colour_code(after_escape).unwrap_or(after_escape);
    }
    result
}

/// Returns the rest of `text` if it starts with the body of a colour code, such as `[1;32m`.
fn strip_colour_code(text: &str) -> Option<&str> {
    let parameters = text.strip_prefix('[')?;
    let rest = parameters.trim_start_matches(|ch: char| ch.is_ascii_digit() || ch == ';');
    rest.strip_prefix('m')
}
