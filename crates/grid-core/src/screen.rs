//! A frame: cells drawn with `gotoxy` and `print`.

use unicode_width::UnicodeWidthChar;

use crate::{Pos, Size};

/// How text looks. Colours are numbers in the terminal's palette of 256.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub(crate) fg: Option<u8>,
    pub(crate) bg: Option<u8>,
    pub(crate) bold: bool,
    pub(crate) dim: bool,
    pub(crate) underline: bool,
    pub(crate) reverse: bool,
}

impl Style {
    /// The terminal's own colours, and no emphasis.
    pub const PLAIN: Self =
        Self { fg: None, bg: None, bold: false, dim: false, underline: false, reverse: false };

    /// With letters of this colour.
    pub const fn fg(self, colour: u8) -> Self {
        Self { fg: Some(colour), ..self }
    }

    /// With a background of this colour.
    pub const fn bg(self, colour: u8) -> Self {
        Self { bg: Some(colour), ..self }
    }

    /// In bold.
    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// Faint.
    pub const fn dim(self) -> Self {
        Self { dim: true, ..self }
    }

    /// Underlined.
    pub const fn underline(self) -> Self {
        Self { underline: true, ..self }
    }

    /// With the two colours swapped.
    pub const fn reverse(self) -> Self {
        Self { reverse: true, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Letter(char, Style),
    /// The second column of a wide letter.
    Tail,
}

impl Cell {
    pub(crate) const BLANK: Self = Self::Letter(' ', Style::PLAIN);
}

/// One frame. Whatever falls outside it is clipped, and control characters are never drawn.
#[derive(Clone, Debug)]
pub struct Screen {
    size: Size,
    /// Each only as long as it has been drawn on, so that empty space costs a frame nothing.
    rows: Vec<Vec<Cell>>,
    pub(crate) cursor: Option<Pos>,
    pen: Pos,
    colour: bool,
}

impl Screen {
    pub(crate) fn new(size: Size, colour: bool) -> Self {
        Self {
            size,
            rows: vec![Vec::new(); size.height],
            cursor: None,
            pen: Pos::default(),
            colour,
        }
    }

    /// The columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// False under `NO_COLOR`, when colours are dropped and only emphasis shows.
    pub fn has_colour(&self) -> bool {
        self.colour
    }

    /// Sets where the next text goes.
    pub fn gotoxy(&mut self, x: usize, y: usize) -> &mut Self {
        self.pen = Pos::new(x, y);
        self
    }

    /// Draws plain text, and moves on past it.
    pub fn print(&mut self, text: &str) -> &mut Self {
        self.paint(text, Style::PLAIN)
    }

    /// Draws text in a style, and moves on past it.
    pub fn paint(&mut self, text: &str, style: Style) -> &mut Self {
        let style = if self.colour { style } else { Style { fg: None, bg: None, ..style } };
        for letter in text.chars() {
            let Some(columns @ 1..=2) = letter.width() else { continue };
            let last = Pos::new(self.pen.x.saturating_add(columns - 1), self.pen.y);
            if self.size.contains(last) {
                let row = &mut self.rows[last.y];
                row.reserve(self.size.width - row.len());
                row.resize(row.len().max(last.x + 1), Cell::BLANK);
                erase(row, self.pen.x);
                erase(row, last.x);
                row[last.x] = Cell::Tail;
                row[self.pen.x] = Cell::Letter(letter, style);
            }
            self.pen.x = last.x.saturating_add(1);
        }
        self
    }

    /// Shows the terminal's cursor where the next text would go. Otherwise it is hidden.
    pub fn rest_cursor(&mut self) {
        self.cursor = self.size().contains(self.pen).then_some(self.pen);
    }

    /// A row's cells, as far as it has been drawn on.
    pub(crate) fn row(&self, y: usize) -> &[Cell] {
        &self.rows[y]
    }

    /// Adds rows at the bottom.
    pub(crate) fn extend_to(&mut self, height: usize) {
        self.size.height = height;
        self.rows.resize(height, Vec::new());
    }

    /// Each row's text, without the spaces at its end.
    #[cfg(any(test, feature = "testing"))]
    pub(crate) fn rows(&self) -> Vec<String> {
        let letter = |cell: &Cell| match cell {
            Cell::Letter(letter, _) => Some(*letter),
            Cell::Tail => None,
        };
        let text = |row: &[Cell]| row.iter().filter_map(letter).collect::<String>();
        self.rows.iter().map(|row| text(row).trim_end().to_owned()).collect()
    }
}

/// Blanks a cell, with the other half of a wide letter that it is part of.
fn erase(row: &mut [Cell], x: usize) {
    if row[x] == Cell::Tail {
        row[x - 1] = Cell::BLANK;
    } else if row.get(x + 1) == Some(&Cell::Tail) {
        row[x + 1] = Cell::BLANK;
    }
    row[x] = Cell::BLANK;
}
