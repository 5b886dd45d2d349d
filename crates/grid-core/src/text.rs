//! Languages, and text as a terminal shows it.

use std::time::Duration;

use unicode_width::UnicodeWidthChar;

/// The language of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[expect(missing_docs, reason = "clap would print them, and stretch `--help`")]
pub enum Lang {
    Ko,
    En,
}

impl Lang {
    /// The Korean or the English. Taking both means that a missing translation does not compile.
    pub fn pick<T>(self, korean: T, english: T) -> T {
        match self {
            Self::Ko => korean,
            Self::En => english,
        }
    }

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

/// The columns that `text` takes on a terminal. Hangul is two wide.
pub fn width(text: &str) -> usize {
    text.chars().map(|letter| letter.width().unwrap_or(0)).sum()
}

/// Breaks `text` at spaces and line ends into lines of at most `columns`. A longer word keeps a
/// line to itself.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split(' ') {
            if !line.is_empty() && width(&line) + 1 + width(word) > columns {
                lines.push(std::mem::take(&mut line));
            } else if !line.is_empty() {
                line.push(' ');
            }
            line.push_str(word);
        }
        lines.push(line);
    }
    lines
}

/// A piece of input, quoted and cut short, for an error message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let start: String = text.chars().take(LONGEST).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    format!("'{}{more}'", printable(&start))
}

/// `text` with everything that a terminal would obey spelled out instead.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::new();
    for letter in text.chars() {
        if letter.is_control()
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        {
            safe.extend(letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// `text` with spaces after it up to `columns`.
pub(crate) fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// A time to the hundredth of a second: `7.25s`, or `2:07.25` from a minute on.
pub(crate) fn stopwatch(time: Duration) -> String {
    let (seconds, hundredths) = (time.as_secs(), time.subsec_millis() / 10);
    match seconds / 60 {
        0 => format!("{seconds}.{hundredths:02}s"),
        minutes => format!("{minutes}:{:02}.{hundredths:02}", seconds % 60),
    }
}
