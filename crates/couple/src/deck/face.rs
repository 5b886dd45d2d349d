//! The text on a card.

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// In characters. An 80×24 window can still show it whole.
pub(crate) const LONGEST_FACE: usize = 500;

/// `text` in Unicode's composed form, with each run of white space as one space, and without
/// anything that a terminal would obey. It is empty if nothing of it would show.
pub(crate) fn tidy(text: &str) -> String {
    // Most faces are tidy as they come, and a deck may have many.
    let mut last = ' ';
    let is_plain = |letter: char| {
        let follows_a_space = std::mem::replace(&mut last, letter) == ' ';
        matches!(letter, '!'..='~' | '가'..='힣') || (letter == ' ' && !follows_a_space)
    };
    if text.chars().all(is_plain) {
        return text.trim_end().to_owned();
    }
    let text = without_colour_codes(text);
    let mut face = String::with_capacity(text.len());
    for word in text.split(char::is_whitespace) {
        let mut letters = word.chars().filter(|&letter| !is_unseen(letter)).peekable();
        face.extend((!face.is_empty() && letters.peek().is_some()).then_some(' '));
        face.extend(letters);
    }
    if face.split(' ').all(|word| grid_core::width(word) == 0) {
        return String::new();
    }
    if is_nfc(&face) { face } else { face.nfc().collect() }
}

/// Text that was copied from a terminal may have them.
fn without_colour_codes(text: &str) -> String {
    let mut parts = text.split('\x1b');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| {
        let is_parameter = |letter: char| letter.is_ascii_digit() || letter == ';';
        let code = part.strip_prefix('[').map(|it| it.trim_start_matches(is_parameter));
        text + code.and_then(|it| it.strip_prefix('m')).unwrap_or(part)
    })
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
