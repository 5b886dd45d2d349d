//! One line of text that is being typed, with the usual editing keys.

use crate::grid::Dir;
use crate::input::{EditKey, Input, Key};
use crate::screen::{Screen, Style};
use crate::text::{char_width, is_terminal_control, printable, width};

/// The most bytes that can be typed. It is enough for a path or a small board.
const MAX_BYTES: usize = 4096;

#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct TextField {
    text: String,
    /// The index of the byte that the cursor stands before.
    cursor: usize,
    /// True while the whole text is selected, so that whatever is typed or dropped replaces it.
    is_selected: bool,
}

impl TextField {
    /// Makes a field in which `text` is selected.
    pub(super) fn new(text: &str) -> Self {
        Self { text: text.to_owned(), cursor: text.len(), is_selected: true }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// Edits the text or moves the cursor. Any other input is ignored.
    pub(super) fn handle(&mut self, input: Input) {
        let end = self.text.len();
        match input {
            Input::Key(Key::Arrow(Dir::Left)) => self.cursor = self.previous_letter(),
            Input::Key(Key::Arrow(Dir::Right)) => self.cursor = self.next_letter(),
            Input::Key(Key::Home) | Input::Edit(EditKey::ToStart) => self.cursor = 0,
            Input::Key(Key::End) | Input::Edit(EditKey::ToEnd) => self.cursor = end,
            Input::Key(Key::BACKSPACE) => self.delete(self.previous_letter(), self.cursor),
            Input::Edit(EditKey::Delete) if self.is_selected => self.delete(0, end),
            Input::Edit(EditKey::Delete) => self.delete(self.cursor, self.next_letter()),
            Input::Edit(EditKey::DeleteToStart) => self.delete(0, self.cursor),
            Input::Edit(EditKey::DeleteToEnd) => self.delete(self.cursor, end),
            Input::Edit(EditKey::DeleteWord) => self.delete(self.previous_word(), self.cursor),
            _ => {
                let Some(ch) = typed_char(input) else { return };
                self.insert(ch);
            }
        }
        self.is_selected = false;
    }

    fn insert(&mut self, ch: char) {
        if self.is_selected {
            self.delete(0, self.text.len());
        }
        if self.text.len() < MAX_BYTES {
            self.text.insert(self.cursor, ch);
            self.cursor += ch.len_utf8();
        }
    }

    fn delete(&mut self, start: usize, end: usize) {
        self.text.replace_range(start..end, "");
        self.cursor = start;
    }

    fn previous_letter(&self) -> usize {
        self.text[..self.cursor].char_indices().next_back().map_or(0, |(index, _)| index)
    }

    fn next_letter(&self) -> usize {
        self.cursor + self.text[self.cursor..].chars().next().map_or(0, char::len_utf8)
    }

    /// Finds the start of the word before the cursor. Each part of a path is a word.
    fn previous_word(&self) -> usize {
        const BREAKS: [char; 4] = [' ', '/', '\\', ','];
        let before = self.text[..self.cursor].trim_end_matches(BREAKS);
        before.rfind(BREAKS).map_or(0, |index| index + 1)
    }

    /// Draws the part of the text around the cursor that fits `columns`, at the screen's pen.
    pub(super) fn draw(&self, columns: usize, screen: &mut Screen) {
        let style = if self.is_selected { Style::PLAIN.underline() } else { Style::PLAIN };
        let (before, after) = self.visible_parts(columns);
        screen.paint(&before, style).rest_cursor();
        screen.print(&after);
    }

    /// Returns as much of the text before the cursor and after it as fits `columns`.
    pub(super) fn visible_parts(&self, columns: usize) -> (String, String) {
        let before = printable(&self.text[..self.cursor]);
        let mut shown = before.as_str();
        let mut shown_width = width(shown);
        while shown_width >= columns
            && let Some(first) = shown.chars().next()
        {
            shown = &shown[first.len_utf8()..];
            shown_width -= char_width(first).unwrap_or(0);
        }

        let mut after = String::new();
        for ch in printable(&self.text[self.cursor..]).chars().chain([' ']) {
            shown_width += char_width(ch).unwrap_or(0);
            if shown_width > columns {
                break;
            }
            after.push(ch);
        }
        (shown.to_owned(), after)
    }
}

/// Returns the character that `input` types, if it is text.
pub(super) fn typed_char(input: Input) -> Option<char> {
    let (Input::Key(Key::Char(ch)) | Input::Pasted(ch)) = input else { return None };
    // Function keys are stored as characters from a private range, so they are left out.
    let is_text = !is_terminal_control(ch) && Key::Char(ch).function_number().is_none();
    if is_text { Some(ch) } else { None }
}

/// Returns true for input that keeps the text of a field and leaves it.
pub(super) fn ends_typing(input: Input) -> bool {
    matches!(
        input,
        Input::Key(Key::Enter | Key::TAB | Key::Arrow(Dir::Up | Dir::Down)) | Input::Row(..)
    )
}

#[test]
fn each_editing_key_does_what_it_does_in_a_shell() {
    let left = Input::Key(Key::Arrow(Dir::Left));
    let x = Input::Key(Key::Char('x'));
    for (inputs, expected) in [
        (vec![x], "x"),
        (vec![Input::Pasted('/'), Input::Pasted('b')], "/b"),
        (vec![Input::Edit(EditKey::Delete)], ""),
        (vec![Input::Key(Key::End), x], "내 글/단어x"),
        (vec![Input::Key(Key::BACKSPACE), x], "내 글/단x"),
        (vec![left, x], "내 글/단x어"),
        (vec![left, left, Input::Edit(EditKey::Delete)], "내 글/어"),
        (vec![Input::Key(Key::Home), left, Input::Key(Key::Arrow(Dir::Right)), x], "내x 글/단어"),
        (vec![Input::Edit(EditKey::DeleteWord); 2], "내 "),
        (vec![left, Input::Edit(EditKey::DeleteToStart)], "어"),
        (vec![left, Input::Edit(EditKey::DeleteToEnd)], "내 글/단"),
    ] {
        let mut field = TextField::new("내 글/단어");
        for &input in &inputs {
            field.handle(input);
        }
        assert_eq!(field.text(), expected, "{inputs:?}");
    }
}
