//! Keys, and their names on the screen and in the settings file.

use std::ops::RangeInclusive;

use super::keys_typed;
use crate::grid::Dir;
use crate::text::{Lang, Words, is_terminal_control};

/// A key, as a Latin keyboard without Caps Lock would have sent it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Key {
    Char(char),
    Arrow(Dir),
    Enter,
    Esc,
    Home,
    End,
    PageUp,
    PageDown,
}

/// The keys that are not named by the character that they type.
const NAMES: [(Key, Words); 13] = [
    (Key::Char(' '), ["Space"; 2]),
    (Key::Enter, ["Enter"; 2]),
    (Key::Esc, ["Esc"; 2]),
    (Key::TAB, ["Tab"; 2]),
    (Key::BACKSPACE, ["Backspace"; 2]),
    (Key::Home, ["Home"; 2]),
    (Key::End, ["End"; 2]),
    (Key::PageUp, ["PgUp"; 2]),
    (Key::PageDown, ["PgDn"; 2]),
    (Key::Arrow(Dir::Up), ["위", "Up"]),
    (Key::Arrow(Dir::Down), ["아래", "Down"]),
    (Key::Arrow(Dir::Left), ["왼쪽", "Left"]),
    (Key::Arrow(Dir::Right), ["오른쪽", "Right"]),
];

/// The names of the punctuation that the games use as keys, which a screen reader may pass over.
const SPOKEN_NAMES: [(char, Words); 11] = [
    ('?', ["물음표", "question mark"]),
    (';', ["세미콜론", "semicolon"]),
    ('/', ["슬래시", "slash"]),
    (',', ["쉼표", "comma"]),
    ('.', ["마침표", "full stop"]),
    ('+', ["더하기", "plus"]),
    ('-', ["빼기", "minus"]),
    ('=', ["등호", "equals"]),
    ('_', ["밑줄", "underscore"]),
    ('[', ["여는 대괄호", "left bracket"]),
    (']', ["닫는 대괄호", "right bracket"]),
];

const FUNCTION_KEYS: RangeInclusive<u8> = 1..=12;

impl Key {
    /// The Tab key.
    pub const TAB: Self = Self::Char('\t');

    /// The Backspace key.
    pub const BACKSPACE: Self = Self::Char('\x08');

    /// Returns the function key with this number. Games match on every variant of `Key`, so it
    /// cannot gain one, and F1 to F12 are the private-use characters that macOS has for them.
    pub(crate) const fn function(number: u8) -> Self {
        match char::from_u32(0xf703 + number as u32) {
            Some(ch) => Self::Char(ch),
            None => Self::Char('\0'),
        }
    }

    /// Returns the number of a function key, such as 2 for F2.
    pub(crate) fn function_number(self) -> Option<u8> {
        FUNCTION_KEYS.into_iter().find(|&number| Self::function(number) == self)
    }

    /// Returns the key that types `ch` on the player's layout, if a single key does.
    pub(crate) fn that_types(ch: char) -> Option<Self> {
        keys_typed(ch).parse().ok().map(Self::Char)
    }

    pub(crate) fn name(self, lang: Lang) -> String {
        for (key, name) in NAMES {
            if key == self {
                return lang.of(name).to_owned();
            }
        }
        if let Some(number) = self.function_number() {
            return format!("F{number}");
        }
        match self {
            Self::Char(ch) => ch.to_string(),
            _ => String::new(),
        }
    }

    pub(crate) fn spoken_name(self, lang: Lang) -> String {
        // In Korean an arrow would otherwise have the same name as the action that it triggers.
        if let (Self::Arrow(_), Lang::Ko) = (self, lang) {
            return format!("{} 방향키", self.name(lang));
        }
        match SPOKEN_NAMES.iter().find(|&&(ch, _)| Self::Char(ch) == self) {
            Some(&(_, name)) => lang.of(name).to_owned(),
            None => self.name(lang),
        }
    }

    /// Finds the key with this English name, in upper or lower case.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        if let Ok(ch) = name.parse::<char>() {
            return if is_terminal_control(ch) { None } else { Self::that_types(ch) };
        }
        let named_keys = NAMES.iter().map(|&(key, _)| key);
        let mut all_keys = named_keys.chain(FUNCTION_KEYS.map(Self::function));
        all_keys.find(|key| key.name(Lang::En).eq_ignore_ascii_case(name))
    }
}
