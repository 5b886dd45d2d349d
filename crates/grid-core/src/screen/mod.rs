//! A frame: cells drawn with `gotoxy` and `print`.

mod digits;
mod style;

use unicode_width::UnicodeWidthChar;

use crate::keys::Input;
use crate::text::is_command;
use crate::{Key, Pos, Size, width, wrap};
pub use style::{Scheme, Style};

/// A letter keeps no more marks than this many bytes of them.
const MOST_MARKS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Letter(char, Style),
    /// The second column of a wide letter.
    Tail,
}

impl Cell {
    pub(crate) const BLANK: Self = Self::Letter(' ', Style::PLAIN);
}

/// When the terminal should say where the pointer goes. Each report wakes the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motion {
    /// Only presses and releases are reported.
    #[default]
    Never,
    /// While a button is down.
    Dragging,
    /// Whenever it moves.
    Always,
}

/// One frame. Whatever falls outside it is clipped, and control characters are never drawn.
///
/// ```
/// # include!(concat!(env!("CARGO_MANIFEST_DIR"), "/doc/rules.rs"));
/// # include!(concat!(env!("CARGO_MANIFEST_DIR"), "/doc/console.rs"));
/// # fn main() {
/// use grid_core::{Journal, Simulation};
///
/// // `Walker` draws with: screen.print("H").gotoxy(x, y).paint("@", Style::PLAIN.bold())
/// let mut game = Simulation::play(Walker, Journal::new(Walk(Pos::new(2, 1))), Lang::En);
/// assert_eq!(game.rows()[..2], ["H", "  @"]);
/// assert_eq!(game.letters(true)[1], (Pos::new(2, 1), '@', Style::PLAIN.bold()));
/// # }
/// ```
#[derive(Clone, Debug)]
pub struct Screen {
    size: Size,
    /// Each only as long as it has been drawn on, so that empty space costs a frame nothing.
    rows: Vec<Vec<Cell>>,
    /// The combining marks of the few letters that have any.
    marks: Vec<(Pos, String)>,
    /// What a click means, from this cell up to this column.
    buttons: Vec<(Pos, usize, Input)>,
    pub(crate) cursor: Option<Pos>,
    pub(crate) has_thin_cursor: bool,
    pub(crate) motion: Motion,
    pen: Pos,
    colour: bool,
}

impl Screen {
    pub(crate) fn new(size: Size, colour: bool) -> Self {
        Self {
            size,
            rows: vec![Vec::new(); size.height],
            marks: Vec::new(),
            buttons: Vec::new(),
            cursor: None,
            has_thin_cursor: false,
            motion: Motion::Never,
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
        let mut base = None;
        for letter in text.chars() {
            match (letter.width(), base) {
                _ if !letter.is_ascii() && is_command(letter) => {}
                (Some(0), Some(base)) => self.mark(base, letter),
                (Some(columns @ 1..=2), _) => base = self.put(letter, columns, style),
                _ => {}
            }
        }
        self
    }

    /// Draws text on which a click is like the [`Control`](crate::Control) that `key` stands for.
    pub fn button(&mut self, text: &str, style: Style, key: Key) -> &mut Self {
        self.clickable(text, style, Input::Key(key))
    }

    /// Shows the terminal's cursor where the next text would go. Otherwise it is hidden.
    pub fn rest_cursor(&mut self) {
        self.cursor = self.size().contains(self.pen).then_some(self.pen);
    }

    /// Like [`Screen::rest_cursor`], as an underline that leaves the cell's own colours to be seen.
    pub fn rest_thin_cursor(&mut self) {
        self.rest_cursor();
        self.has_thin_cursor = true;
    }

    /// Asks for [`Console::point`](crate::Console::point) for as long as this frame is up.
    pub fn follow_pointer(&mut self, motion: Motion) {
        self.motion = motion;
    }

    /// Where the next text goes.
    pub fn pen(&self) -> Pos {
        self.pen
    }

    /// Draws a few lines in the middle.
    pub(crate) fn centre(&mut self, text: &str) {
        let Size { width: columns, height: rows } = self.size;
        let lines = wrap(text, columns);
        for (y, line) in (rows.saturating_sub(lines.len()) / 2..).zip(&lines) {
            self.gotoxy(columns.saturating_sub(width(line)) / 2, y).print(line);
        }
    }

    pub(crate) fn clickable(&mut self, text: &str, style: Style, input: Input) -> &mut Self {
        let start = self.pen;
        self.paint(text, style);
        self.buttons.push((start, self.pen.x, input));
        self
    }

    /// What a click on this cell means, if it is on a button.
    pub(crate) fn button_at(&self, Pos { x, y }: Pos) -> Option<Input> {
        let is_hit =
            |(start, end, _): &&(Pos, usize, Input)| start.y == y && (start.x..*end).contains(&x);
        self.buttons.iter().rfind(is_hit).map(|&(.., input)| input)
    }

    /// Returns the letter's cell, unless it was clipped.
    fn put(&mut self, letter: char, columns: usize, style: Style) -> Option<Pos> {
        let (first, last) =
            (self.pen, Pos::new(self.pen.x.saturating_add(columns - 1), self.pen.y));
        self.pen.x = last.x.saturating_add(1);
        if !self.size.contains(last) {
            return None;
        }
        let row = &mut self.rows[last.y];
        row.reserve(self.size.width - row.len());
        row.resize(row.len().max(last.x + 1), Cell::BLANK);
        let leftmost = first.x - usize::from(row[first.x] == Cell::Tail);
        erase(row, first.x);
        erase(row, last.x);
        row[last.x] = Cell::Tail;
        row[first.x] = Cell::Letter(letter, style);
        self.marks.retain(|(pos, _)| pos.y != last.y || !(leftmost..=last.x).contains(&pos.x));
        Some(first)
    }

    fn mark(&mut self, base: Pos, mark: char) {
        // Terminals disagree on the width of an emoji that these join or restyle.
        let is_wide = self.pen.x - base.x == 2;
        if matches!(mark, '\u{fe0e}' | '\u{fe0f}' | '\u{feff}') || (mark == '\u{200d}' && is_wide) {
            return;
        }
        match self.marks.last_mut().filter(|(pos, _)| *pos == base) {
            Some((_, marks)) => marks.extend((marks.len() < MOST_MARKS).then_some(mark)),
            None => self.marks.push((base, mark.into())),
        }
    }

    pub(crate) fn has_marks(&self) -> bool {
        !self.marks.is_empty()
    }

    pub(crate) fn marks(&self, cell: Pos) -> &str {
        self.marks.iter().find(|(pos, _)| *pos == cell).map_or("", |(_, marks)| marks)
    }

    /// A row's cells, as far as it has been drawn on.
    pub(crate) fn row(&self, y: usize) -> &[Cell] {
        &self.rows[y]
    }

    /// Adds or drops rows at the bottom.
    pub(crate) fn set_height(&mut self, height: usize) {
        self.size.height = height;
        self.rows.resize(height, Vec::new());
        self.marks.retain(|(pos, _)| pos.y < height);
        self.buttons.retain(|(pos, ..)| pos.y < height);
    }

    /// Each row's text, without the spaces at its end.
    #[cfg(any(test, feature = "testing"))]
    pub(crate) fn rows(&self) -> Vec<String> {
        let text = |(y, row): (usize, &Vec<Cell>)| {
            let letters = row.iter().enumerate().map(|(x, cell)| match cell {
                Cell::Letter(letter, _) => format!("{letter}{}", self.marks(Pos::new(x, y))),
                Cell::Tail => String::new(),
            });
            letters.collect::<String>().trim_end().to_owned()
        };
        self.rows.iter().enumerate().map(text).collect()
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
