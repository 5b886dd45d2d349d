//! What keys are called, on the screen and in the settings file.

use super::Key;
use crate::{Dir, Lang, Words};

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

impl Key {
    pub(crate) fn name(self, lang: Lang) -> String {
        let function = (1..=12).find(|&number| Self::function(number) == self);
        match (NAMES.iter().find(|(key, _)| *key == self), function, self) {
            (Some(&(_, words)), ..) => lang.of(words).to_owned(),
            (_, Some(number), _) => format!("F{number}"),
            (.., Self::Char(letter)) => letter.to_string(),
            _ => String::new(),
        }
    }

    /// The key with this English name, in any case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let mut letters = name.chars();
        if let (Some(letter), None) = (letters.next(), letters.next()) {
            let typed = super::keys_typed(letter).parse().ok();
            return typed.filter(|&letter| !crate::text::is_command(letter)).map(Self::Char);
        }
        let mut keys = NAMES.iter().map(|&(key, _)| key).chain((1..=12).map(Self::function));
        keys.find(|key| key.name(Lang::En).eq_ignore_ascii_case(name))
    }
}
