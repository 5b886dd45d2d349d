//! The two languages, and functions that measure, fit and escape text for a terminal.

use std::time::Duration;

use textwrap::{WordSeparator, WordSplitter, WrapAlgorithm};
use unicode_width::UnicodeWidthChar;

/// The language of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[expect(missing_docs, reason = "clap would print them, and stretch `--help`")]
pub enum Lang {
    Ko,
    En,
}

/// The same text in Korean and in English, for a table of constants.
pub type Words = [&'static str; 2];

impl Lang {
    /// Returns the argument for this language. Both are required, so that a missing translation
    /// does not compile.
    pub fn pick<T>(self, korean: T, english: T) -> T {
        match self {
            Self::Ko => korean,
            Self::En => english,
        }
    }

    /// The one of `words` that is in this language.
    pub fn of(self, words: Words) -> &'static str {
        let [korean, english] = words;
        self.pick(korean, english)
    }

    /// Korean for a locale such as `ko_KR.UTF-8`, and English for any other.
    pub(crate) fn of_locale(locale: &str) -> Self {
        let language = locale.split(['_', '-', '.', '@']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("ko") { Self::Ko } else { Self::En }
    }
}

/// [`Lang::pick`] for two format strings.
///
/// ```
/// use grid_core::{Lang, tr};
///
/// let left = 3;
/// assert_eq!(tr!(Lang::En, "{left}개 남음", "{left} left"), "3 left");
/// ```
#[macro_export]
macro_rules! tr {
    ($lang:expr, $korean:literal, $english:literal $(,)?) => {
        match $lang {
            $crate::Lang::Ko => format!($korean),
            $crate::Lang::En => format!($english),
        }
    };
}

/// The number of columns that `text` takes on a terminal. A Hangul syllable takes two.
pub fn width(text: &str) -> usize {
    text.chars().filter_map(char_width).sum()
}

/// Returns the columns that `ch` takes, or `None` for a control character.
pub(crate) fn char_width(ch: char) -> Option<usize> {
    match ch.width() {
        Some(0) if is_spacing_sign(ch) => Some(1),
        columns => columns,
    }
}

/// Returns true for the vowel signs and similar marks of Indic and South-East Asian scripts that
/// unicode-width gives no column, but to which glibc and so most terminals give one.
#[rustfmt::skip]
fn is_spacing_sign(ch: char) -> bool {
    matches!(
        u32::from(ch),
        0x9be | 0x9d7 | 0xb3e | 0xb57 | 0xbbe | 0xbd7 | 0xcc0 | 0xcc2 | 0xcc7 | 0xcc8 | 0xcca | 0xccb
            | 0xcd5 | 0xcd6 | 0xd3e | 0xd4e | 0xd57 | 0xdcf | 0xddf | 0x1715 | 0x1734 | 0x1b35
            | 0x1b3b | 0x1b3d | 0x1b43 | 0x1b44 | 0x1baa | 0x1bf2 | 0x1bf3 | 0xa8fa | 0xa953 | 0xa9c0
            | 0x111c0 | 0x111c2 | 0x111c3 | 0x11235 | 0x1133e | 0x1134d | 0x11357 | 0x114b0 | 0x114bd
            | 0x115af | 0x116b6 | 0x11930 | 0x1193d | 0x1193f | 0x11941 | 0x11a84..=0x11a89 | 0x11d46
    )
}

/// `text`, ending in `..` if it had to be cut to fit `columns`.
///
/// ```
/// assert_eq!(grid_core::clip("짝 맞추기", 7), "짝 맞..");
/// ```
pub fn clip(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    const ELLIPSIS: &str = "..";
    if columns < ELLIPSIS.len() {
        return ".".repeat(columns);
    }
    let mut clipped = String::new();
    let mut used = ELLIPSIS.len();
    for ch in text.chars() {
        used += char_width(ch).unwrap_or(0);
        if used > columns {
            break;
        }
        clipped.push(ch);
    }
    clipped + ELLIPSIS
}

/// Breaks `text` at spaces and line ends into lines of at most `columns`. A word that is wider
/// than that gets a line to itself. No line starts with a space.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let options = textwrap::Options::new(columns)
        .wrap_algorithm(WrapAlgorithm::FirstFit)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false)
        .preserve_trailing_space(true);
    // Each line is wrapped by itself, because textwrap adds an empty line after a final line end.
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let wrapped = textwrap::wrap(paragraph.trim_start_matches(' '), &options);
        for (index, line) in wrapped.iter().enumerate() {
            let mut line: &str = line;
            // A break takes the place of one space. The other spaces of a run stay if they fit.
            if index + 1 < wrapped.len() {
                line = line.strip_suffix(' ').unwrap_or(line);
            }
            while line.ends_with(' ') && width(line) > columns {
                line = &line[..line.len() - 1];
            }
            lines.push(line.to_owned());
        }
    }
    lines
}

/// Splits `pairs` into lines of at most `columns`. A pair is drawn with a space between its halves,
/// and with three before the next pair.
pub(crate) fn fill_lines(
    pairs: Vec<(String, String)>,
    columns: usize,
) -> Vec<Vec<(String, String)>> {
    const GAP: usize = 3;
    let mut lines: Vec<Vec<(String, String)>> = Vec::new();
    let mut used = 0;
    for pair in pairs {
        let pair_width = width(&pair.0) + 1 + width(&pair.1);
        if used + pair_width <= columns
            && let Some(line) = lines.last_mut()
        {
            line.push(pair);
        } else {
            lines.push(vec![pair]);
            used = 0;
        }
        used += pair_width + GAP;
    }
    lines
}

/// A piece of input, quoted and cut short, for an error message.
pub fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 40;
    let start: String = text.chars().take(MAX_CHARS).collect();
    let ellipsis = if start.len() < text.len() { "..." } else { "" };
    format!("'{}{ellipsis}'", printable(&start))
}

/// True if a terminal would obey `ch` instead of showing it: a control character, a line or
/// paragraph separator, or a mark that changes the direction of text.
pub(crate) fn is_terminal_control(ch: char) -> bool {
    ch.is_control()
        || matches!(ch, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(ch, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// True if `ch` is a character that a terminal would obey instead of showing, or a space, hyphen
/// or operator that has no width. Combining marks and the joiners within words and emoji are not.
pub fn is_invisible(ch: char) -> bool {
    is_terminal_control(ch)
        || matches!(ch, '\u{ad}' | '\u{200b}' | '\u{2060}'..='\u{2065}' | '\u{feff}')
}

/// `text` with an escape such as `\n` in place of each character that a terminal would obey.
pub fn printable(text: &str) -> String {
    escape_terminal_controls(text, |ch| ch.escape_default().to_string())
}

/// `value` as one line of JSON that is safe to print. JSON itself escapes only the first 32
/// control characters, and terminals obey others too.
///
/// ```
/// assert_eq!(grid_core::json_text(&"a\u{9b}".into()), r#""a\u009b""#);
/// ```
pub fn json_text(value: &serde_json::Value) -> String {
    escape_terminal_controls(&value.to_string(), |ch| format!("\\u{:04x}", u32::from(ch)))
}

/// Replaces each character that a terminal would obey with what `escape` returns for it.
fn escape_terminal_controls(text: &str, escape: fn(char) -> String) -> String {
    let mut escaped = String::with_capacity(text.len());
    for ch in text.chars() {
        if is_terminal_control(ch) {
            escaped.push_str(&escape(ch));
        } else {
            escaped.push(ch);
        }
    }
    escaped
}

/// `text` with spaces after it up to `columns`.
pub fn pad(text: &str, columns: usize) -> String {
    let padding = " ".repeat(columns.saturating_sub(width(text)));
    format!("{text}{padding}")
}

/// `text` with spaces before it up to `columns`, and with one in any case, so that the columns of a
/// table never run together.
pub fn align_right(text: &str, columns: usize) -> String {
    let padding = " ".repeat(columns.saturating_sub(width(text)).max(1));
    format!("{padding}{text}")
}

/// A time to the hundredth of a second. Like a stopwatch it never rounds up. No time on the
/// screen does, so that two figures cannot disagree.
///
/// ```
/// use std::time::Duration;
/// use grid_core::{Lang, stopwatch};
///
/// assert_eq!(stopwatch(Lang::En, Duration::from_millis(7_259)), "7.25s");
/// assert_eq!(stopwatch(Lang::Ko, Duration::from_millis(127_250)), "2:07.25");
/// ```
pub fn stopwatch(lang: Lang, time: Duration) -> String {
    let minutes = time.as_secs() / 60;
    let seconds = time.as_secs() % 60;
    let hundredths = time.subsec_millis() / 10;
    if minutes == 0 {
        tr!(lang, "{seconds}.{hundredths:02}초", "{seconds}.{hundredths:02}s")
    } else {
        format!("{minutes}:{seconds:02}.{hundredths:02}")
    }
}

/// Writes `time` as a bare number of seconds, cut to hundredths, such as `75.20`.
pub fn decimal_seconds(time: Duration) -> String {
    format!("{}.{:02}", time.as_secs(), time.subsec_millis() / 10)
}

/// Writes `time` as a running clock shows it, such as `1:15`.
pub fn minutes_and_seconds(time: Duration) -> String {
    let seconds = time.as_secs();
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A count with an English noun: `1 move`, `2 moves`.
pub fn plural(count: usize, noun: &str) -> String {
    let suffix = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{suffix}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_counts_columns_and_breaks_only_at_spaces() {
        assert_eq!(wrap("짝 맞추기 놀이", 9), ["짝 맞추기", "놀이"]);
        assert_eq!(wrap("a → b ± c", 9), ["a → b ± c"]);
        assert_eq!(wrap("a well-known word", 7), ["a", "well-known", "word"]);
    }

    #[test]
    fn wrapping_keeps_empty_lines_and_the_spaces_within_a_line() {
        assert_eq!(wrap(" a  b  c\n\nd\n", 5), ["a  b ", "c", "", "d"]);
        assert_eq!(wrap("ab   c", 3), ["ab ", "c"]);
        assert!(wrap("", 5).is_empty());
    }
}
