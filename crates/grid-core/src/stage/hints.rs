//! A row of keys and what they do, each of which can be clicked.

use crate::{Key, Screen, Style, width};

const GAP: &str = "   ";

/// Such as `t tip   o odds`, with the keys that the player has now.
/// [`Table::hints`](crate::Table::hints) makes one.
#[derive(Clone, Debug, Default)]
pub struct Hints(pub(crate) Vec<Part>);

#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub(crate) text: String,
    pub(crate) key: Option<Key>,
    pub(crate) style: Option<Style>,
    /// In a narrow window the lowest go first, and among equals the last.
    pub(crate) rank: usize,
}

impl Hints {
    /// The columns that it takes.
    pub fn width(&self) -> usize {
        let columns: usize = self.0.iter().map(|part| width(&part.text) + GAP.len()).sum();
        columns.saturating_sub(GAP.len())
    }

    /// Without as many of its last hints as do not fit `columns`.
    pub fn within(mut self, columns: usize) -> Self {
        while self.width() > columns && self.0.len() > 1 {
            let least = self.0.iter().enumerate().rev().min_by_key(|(_, part)| part.rank);
            self.0.remove(least.map_or(0, |(place, _)| place));
        }
        self
    }

    /// Draws it at the pen.
    pub fn draw(&self, screen: &mut Screen, style: Style) {
        for (place, part) in self.0.iter().enumerate() {
            screen.paint(if place > 0 { GAP } else { "" }, style);
            match part.key {
                Some(key) => screen.button(&part.text, part.style.unwrap_or(style), key),
                None => screen.paint(&part.text, part.style.unwrap_or(style)),
            };
        }
    }

    pub(crate) fn add(
        &mut self,
        rank: usize,
        text: impl Into<String>,
        key: Option<Key>,
    ) -> &mut Self {
        let text = text.into();
        self.0.extend((!text.is_empty()).then_some(Part { text, key, style: None, rank }));
        self
    }

    pub(crate) fn add_styled(&mut self, rank: usize, text: String, style: Style) {
        self.0.push(Part { text, key: None, style: Some(style), rank });
    }
}
