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
    /// True if the text begins with the name of a key, which is drawn to stand out from the rest.
    names_key: bool,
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
        Self { text: text.into(), click: None, style: None, priority, names_key: false }
    }

    /// Makes a hint such as `t tip` or `Up, Down choose`.
    pub(crate) fn with_key(text: impl Into<String>, priority: Priority) -> Self {
        Self { names_key: true, ..Self::new(text, priority) }
    }

    /// Splits the text into its keys and the rest. A comma after a key means that another follows.
    fn keys_and_label(&self) -> (&str, &str) {
        if !self.names_key {
            return ("", &self.text);
        }
        let mut spaces = self.text.match_indices(' ').map(|(index, _)| index);
        let end = spaces.find(|&index| index == 1 || !self.text[..index].ends_with(','));
        self.text.split_at(end.unwrap_or(0))
    }

    pub(crate) fn on_click(self, input: Input) -> Self {
        Self { click: Some(input), ..self }
    }

    pub(crate) fn styled(self, style: Style) -> Self {
        Self { style: Some(style), ..self }
    }
}

impl Hints {
    /// Makes a row that cannot be clicked from text such as `Arrows choose   Enter start`.
    pub(crate) fn from_text(text: &str) -> Self {
        let mut hints = Self::default();
        for part in text.split(GAP) {
            hints.push(Hint::with_key(part, Priority::High));
        }
        hints
    }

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

    /// Puts `text`, such as `Arrows move`, before the others, if the row then fits in `columns`.
    pub fn after(mut self, text: &str, columns: usize) -> Self {
        if width(text) + GAP.len() + self.width() <= columns {
            self.0.insert(0, Hint::with_key(text, Priority::High));
        }
        self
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
            let label_style = hint.style.unwrap_or(style);
            let key_style = Style { dim: false, ..label_style.bold() };
            let (keys, label) = hint.keys_and_label();
            for (text, style) in [(keys, key_style), (label, label_style)] {
                match hint.click {
                    Some(input) => screen.clickable(text, style, input),
                    None => screen.paint(text, style),
                };
            }
        }
    }

    /// Adds a hint to the end of the row, unless its text is empty.
    pub(crate) fn push(&mut self, hint: Hint) {
        if !hint.text.is_empty() {
            self.0.push(hint);
        }
    }
}

#[test]
fn the_keys_of_a_hint_end_at_the_first_word_with_no_comma() {
    let hints = Hints::from_text("Up, Down choose a game   t tip, again   , back   좌우 바꾸기");
    let keys: Vec<&str> = hints.0.iter().map(|hint| hint.keys_and_label().0).collect();
    assert_eq!(keys, ["Up, Down", "t", ",", "좌우"]);
    assert_eq!(Hint::new("seed 3", Priority::Low).keys_and_label(), ("", "seed 3"));
}
