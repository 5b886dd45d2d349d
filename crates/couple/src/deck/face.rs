//! The text on a card.

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// In characters. An 80×24 window can still show it whole.
pub(crate) const LONGEST_FACE: usize = 500;

/// `text` in Unicode's composed form, with each run of white space as one space, and without
/// anything that a terminal would obey. It is empty if nothing of it would show.
pub(crate) fn tidy(text: &str) -> String {
    if let Some((before, codes)) = text.split_once("\x1b[") {
        // Colour codes, as in text that was copied from a terminal.
        let is_parameter = |letter: char| letter.is_ascii_digit() || letter == ';';
        let after = codes
            .split("\x1b[")
            .map(|it| it.trim_start_matches(is_parameter).strip_prefix('m').unwrap_or(it));
        return words(&after.fold(before.to_owned(), |text, it| text + it));
    }
    words(text)
}

fn words(text: &str) -> String {
    let mut face = String::with_capacity(text.len());
    for word in text.split(char::is_whitespace) {
        let mut letters = word.chars().filter(|&letter| !is_unseen(letter)).peekable();
        face.extend((!face.is_empty() && letters.peek().is_some()).then_some(' '));
        face.extend(letters);
    }
    if face.is_ascii() {
        return face;
    }
    if face.split(' ').all(|word| grid_core::width(word) == 0) {
        return String::new();
    }
    if is_nfc(&face) { face } else { face.nfc().collect() }
}

/// Control codes, marks of direction, and the spaces and hyphens that have no width.
fn is_unseen(letter: char) -> bool {
    letter.is_control()
        || matches!(
            letter,
            '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
        )
        || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}
