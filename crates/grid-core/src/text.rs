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

/// The same thing in Korean and in English, for a table of constants.
pub type Words = [&'static str; 2];

impl Lang {
    /// The Korean or the English. Taking both means that a missing translation does not compile.
    pub fn pick<T>(self, korean: T, english: T) -> T {
        match self {
            Self::Ko => korean,
            Self::En => english,
        }
    }

    /// The one of `words` that is in this language.
    pub fn of(self, [korean, english]: Words) -> &'static str {
        self.pick(korean, english)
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

/// `text`, ending in `..` if it had to be cut to fit `columns`.
///
/// ```
/// assert_eq!(grid_core::clip("짝 맞추기", 7), "짝 맞..");
/// ```
pub fn clip(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let mut used = "..".len();
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(0);
        used <= columns
    };
    text.chars().take_while(fits).chain("..".chars().take(columns)).collect()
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

/// Whether a terminal would obey `letter` and not show it.
pub(crate) fn is_command(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with everything that a terminal would obey spelled out instead.
pub fn printable(text: &str) -> String {
    spell_commands(text, |letter| letter.escape_default().to_string())
}

/// `value` as one line of JSON that is safe to print. JSON itself escapes only the oldest controls.
///
/// ```
/// assert_eq!(grid_core::json_text(&"a\u{9b}".into()), r#""a\u009b""#);
/// ```
pub fn json_text(value: &serde_json::Value) -> String {
    spell_commands(&value.to_string(), |letter| format!("\\u{:04x}", u32::from(letter)))
}

fn spell_commands(text: &str, spell: fn(char) -> String) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        if is_command(letter) { safe += &spell(letter) } else { safe.push(letter) }
    }
    safe
}

/// `text` with spaces after it up to `columns`.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// A time to the hundredth of a second. Like a stopwatch it never rounds up, and every time on
/// screen goes through it so that two figures cannot disagree.
///
/// ```
/// use std::time::Duration;
/// use grid_core::{Lang, stopwatch};
///
/// assert_eq!(stopwatch(Lang::En, Duration::from_millis(7_259)), "7.25s");
/// assert_eq!(stopwatch(Lang::Ko, Duration::from_millis(127_250)), "2:07.25");
/// ```
pub fn stopwatch(lang: Lang, time: Duration) -> String {
    let (seconds, hundredths) = (time.as_secs(), time.subsec_millis() / 10);
    match seconds / 60 {
        0 => tr!(lang, "{seconds}.{hundredths:02}초", "{seconds}.{hundredths:02}s"),
        minutes => format!("{minutes}:{:02}.{hundredths:02}", seconds % 60),
    }
}

/// A count of English things: `1 move`, `2 moves`.
pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
