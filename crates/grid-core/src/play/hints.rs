//! A row of keys and what they do, each of which can be clicked.

use crate::input::Input;
use crate::screen::{Screen, Style};
use crate::text::width;

const GAP: &str = "   ";

/// A row such as `t tip   o odds`, which names the keys that the player has bound.
/// [`Table::action_hints`](crate::Table::action_hints) makes one.
#[derive(Clone, Debug, Default)]
pub struct Hints(pub(crate) Vec<Hint>);

/// One item of the row.
#[derive(Clone, Debug)]
pub(crate) struct Hint {
    pub(crate) text: String,
    /// What a click on it does.
    pub(crate) click: Option<Input>,
    /// A style that overrides the row's.
    pub(crate) style: Option<Style>,
    pub(crate) priority: Priority,
}

/// When a row is too long, the hints of the lowest priority are dropped first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Priority {
    Low,
    Medium,
    High,
}

impl Hint {
    /// Makes a hint that cannot be clicked.
    pub(crate) fn new(text: impl Into<String>, priority: Priority) -> Self {
        Self { text: text.into(), click: None, style: None, priority }
    }

    pub(crate) fn on_click(self, input: Input) -> Self {
        Self { click: Some(input), ..self }
    }

    pub(crate) fn styled(self, style: Style) -> Self {
        Self { style: Some(style), ..self }
    }
}

impl Hints {
    /// Returns the number of columns that the row takes.
    pub fn width(&self) -> usize {
        let columns: usize = self.0.iter().map(|hint| width(&hint.text) + GAP.len()).sum();
        columns.saturating_sub(GAP.len())
    }

    /// Returns the row as one text, for a [`Description`](crate::Description).
    pub fn text(&self) -> String {
        let texts: Vec<&str> = self.0.iter().map(|hint| hint.text.as_str()).collect();
        texts.join(GAP)
    }

    /// Drops hints, the last first, until the row fits in `columns` or only one is left.
    pub fn within(mut self, columns: usize) -> Self {
        while self.width() > columns && self.0.len() > 1 {
            let mut least_important = 0;
            for (index, hint) in self.0.iter().enumerate() {
                if hint.priority <= self.0[least_important].priority {
                    least_important = index;
                }
            }
            self.0.remove(least_important);
        }
        self
    }

    /// Draws the row at the screen's pen.
    pub fn draw(&self, screen: &mut Screen, style: Style) {
        for (index, hint) in self.0.iter().enumerate() {
            if index > 0 {
                screen.paint(GAP, style);
            }
            let hint_style = hint.style.unwrap_or(style);
            match hint.click {
                Some(input) => screen.clickable(&hint.text, hint_style, input),
                None => screen.paint(&hint.text, hint_style),
            };
        }
    }

    /// Adds a hint to the end of the row, unless its text is empty.
    pub(crate) fn push(&mut self, hint: Hint) {
        if !hint.text.is_empty() {
            self.0.push(hint);
        }
    }
}
