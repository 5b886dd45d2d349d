//! The buffer that holds one frame, which a game draws on with `gotoxy` and `print`.

mod description;
mod drawing;
mod font;
mod look;
mod pixels;
mod style;

use std::ops::Range;

use crate::input::Input;
use crate::text::{char_width, is_terminal_control};
use crate::{ActionId, Pos, Rect, Size, width, wrap};
pub use description::{DescribedBoard, DescribedCell, Description};
pub(crate) use description::{DescribedField, DescribedList};
pub use drawing::{Drawing, Ink, Shape};
pub use font::Font;
pub(crate) use look::{Look, is_large_window};
pub use style::{Scheme, Style};

/// Once a character has this many bytes of combining marks, any more are dropped.
const MAX_MARK_BYTES: usize = 24;

/// What one column of one row holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    /// A character, or the first column of a wide one.
    Letter(char, Style),
    /// The second column of a wide character.
    Tail,
}

impl Cell {
    pub(crate) const BLANK: Self = Self::Letter(' ', Style::PLAIN);
}

/// A part of one row that can be clicked, and the input that a click on it stands for.
#[derive(Clone, Debug)]
struct ClickArea {
    y: usize,
    columns: Range<usize>,
    input: Input,
}

/// When the terminal should report that the mouse pointer has moved. Each report wakes the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motion {
    /// Only presses and releases are reported.
    #[default]
    Never,
    /// Motion is reported while a button is down.
    Dragging,
    /// All motion is reported.
    Always,
}

/// The rows at the bottom of a frame that a screen reader is meant to speak.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SpokenRows {
    pub(crate) top: usize,
    /// True if they are to be written whole, even where the terminal shows the same already.
    pub(crate) are_new: bool,
    /// True if they begin a page or a game, whose board is written whole however large it is.
    pub(crate) begins_page: bool,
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
    /// Each row is only as long as it has been drawn on, so that empty space costs nothing.
    rows: Vec<Vec<Cell>>,
    /// The combining marks, such as accents, of the few characters that have any.
    marks: Vec<(Pos, String)>,
    buttons: Vec<ClickArea>,
    /// Where the terminal's cursor is shown, or `None` if it is hidden.
    pub(crate) cursor: Option<Pos>,
    pub(crate) has_thin_cursor: bool,
    pub(crate) motion: Motion,
    pub(crate) description: Option<Box<Description>>,
    pub(crate) spoken_rows: Option<SpokenRows>,
    /// Where the next text goes.
    pen: Pos,
    look: Look,
}

impl Screen {
    pub(crate) fn new(size: Size, look: Look) -> Self {
        Self {
            size,
            rows: vec![Vec::new(); size.height],
            marks: Vec::new(),
            buttons: Vec::new(),
            cursor: None,
            has_thin_cursor: false,
            motion: Motion::Never,
            description: None,
            spoken_rows: None,
            pen: Pos::default(),
            look,
        }
    }

    /// The columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// False under `NO_COLOR`, when colours are dropped and only emphasis shows.
    pub fn has_colour(&self) -> bool {
        self.look.has_colour
    }

    /// The colours to draw in.
    pub fn scheme(&self) -> Scheme {
        self.look.scheme
    }

    /// Returns the description to fill in, if the player has asked for words in place of pictures.
    /// Once a console has given it a title, a note or a board, nothing that it draws is shown.
    pub fn description(&mut self) -> Option<&mut Description> {
        self.description.as_deref_mut()
    }

    /// Sets where the next text goes.
    pub fn gotoxy(&mut self, x: usize, y: usize) -> &mut Self {
        self.pen = Pos::new(x, y);
        self
    }

    /// Draws plain text at the pen, and moves the pen past it.
    pub fn print(&mut self, text: &str) -> &mut Self {
        self.paint(text, Style::PLAIN)
    }

    /// Draws styled text at the pen, and moves the pen past it.
    pub fn paint(&mut self, text: &str, style: Style) -> &mut Self {
        let style = if self.has_colour() { style } else { Style { fg: None, bg: None, ..style } };
        // Many terminals brighten their first eight colours when bold, which ruins a chosen contrast.
        let would_brighten = style.bg.is_some() && style.fg.is_some_and(|colour| colour < 8);
        let style = Style { bold: style.bold && !would_brighten, ..style };
        // The position of the last character drawn, to which a combining mark would belong.
        let mut base = None;
        for ch in text.chars() {
            // ASCII control characters need no check here, because `char_width` gives `None` for them.
            if !ch.is_ascii() && is_terminal_control(ch) {
                continue;
            }
            match char_width(ch) {
                Some(0) => {
                    if let Some(base) = base {
                        self.add_mark(base, ch);
                    }
                }
                Some(columns @ 1..=2) => base = self.put_char(ch, columns, style),
                _ => {}
            }
        }
        self
    }

    /// Draws one line of styled text in the middle of `area`.
    pub fn paint_centred(&mut self, text: &str, area: Rect, style: Style) {
        let Pos { x, y } = area.centred(Size::new(width(text), 1)).corner;
        self.gotoxy(x, y).paint(text, style);
    }

    /// Draws text that triggers `action` when it is clicked.
    pub fn action_button(&mut self, text: &str, style: Style, action: ActionId) -> &mut Self {
        self.clickable(text, style, Input::Action(action))
    }

    /// Shows the terminal's cursor where the next text would go. Otherwise it is hidden.
    pub fn rest_cursor(&mut self) {
        self.cursor = if self.size.contains(self.pen) { Some(self.pen) } else { None };
    }

    /// Like [`Screen::rest_cursor`], as an underline that leaves the cell's own colours to be seen.
    pub fn rest_thin_cursor(&mut self) {
        self.rest_cursor();
        self.has_thin_cursor = true;
    }

    /// Asks for mouse motion to be sent to [`Console::point`](crate::Console::point) for as long as
    /// this frame is shown.
    pub fn follow_pointer(&mut self, motion: Motion) {
        self.motion = motion;
    }

    /// Where the next text goes.
    pub fn pen(&self) -> Pos {
        self.pen
    }

    /// Wraps `text` to the width of the screen, and draws it centred both ways.
    pub(crate) fn centre(&mut self, text: &str) {
        if let Some(description) = self.description() {
            description.notes.push(text.to_owned());
        }
        let lines = wrap(text, self.size.width);
        let top = self.size.height.saturating_sub(lines.len()) / 2;
        for (index, line) in lines.iter().enumerate() {
            let left = self.size.width.saturating_sub(width(line)) / 2;
            self.gotoxy(left, top + index).print(line);
        }
    }

    /// Draws text on which a click stands for `input`.
    pub(crate) fn clickable(&mut self, text: &str, style: Style, input: Input) -> &mut Self {
        let start = self.pen;
        self.paint(text, style);
        self.buttons.push(ClickArea { y: start.y, columns: start.x..self.pen.x, input });
        self
    }

    /// True if something that has been drawn stands for `input`.
    pub(crate) fn has_button(&self, input: Input) -> bool {
        self.buttons.iter().any(|button| button.input == input)
    }

    /// True if nothing has been drawn in row `y`.
    pub(crate) fn is_row_blank(&self, y: usize) -> bool {
        self.rows.get(y).is_some_and(Vec::is_empty)
    }

    /// The input that a click at `pos` stands for. Where buttons overlap, the last one drawn wins.
    pub(crate) fn button_at(&self, pos: Pos) -> Option<Input> {
        for button in self.buttons.iter().rev() {
            if button.y == pos.y && button.columns.contains(&pos.x) {
                return Some(button.input);
            }
        }
        None
    }

    /// Draws one character that is `columns` wide at the pen, and moves the pen past it. Returns
    /// its position, or `None` if it does not fit on the screen.
    fn put_char(&mut self, ch: char, columns: usize, style: Style) -> Option<Pos> {
        let Pos { x, y } = self.pen;
        let last_x = x.saturating_add(columns - 1);
        self.pen.x = last_x.saturating_add(1);
        if !self.size.contains(Pos::new(last_x, y)) {
            return None;
        }

        let row = &mut self.rows[y];
        if row.len() <= last_x {
            row.reserve(self.size.width - row.len());
            row.resize(last_x + 1, Cell::BLANK);
        }
        // Overwriting the second column of a wide character removes its marks too.
        let first_erased_x = if row[x] == Cell::Tail { x - 1 } else { x };
        let erased = first_erased_x..=last_x;
        self.marks.retain(|(pos, _)| pos.y != y || !erased.contains(&pos.x));

        erase_char(row, x);
        if columns == 2 {
            erase_char(row, last_x);
            row[last_x] = Cell::Tail;
        }
        row[x] = Cell::Letter(ch, style);
        Some(Pos::new(x, y))
    }

    /// Attaches a character of no width to the character that has just been drawn at `base`.
    fn add_mark(&mut self, base: Pos, mark: char) {
        const TEXT_SELECTOR: char = '\u{fe0e}';
        const EMOJI_SELECTOR: char = '\u{fe0f}';
        const BYTE_ORDER_MARK: char = '\u{feff}';
        const JOINER: char = '\u{200d}';
        // These are dropped, because terminals disagree on the width of a restyled or joined emoji.
        let is_base_wide = self.pen.x - base.x == 2;
        let joins_emoji = mark == JOINER && is_base_wide;
        if joins_emoji || matches!(mark, TEXT_SELECTOR | EMOJI_SELECTOR | BYTE_ORDER_MARK) {
            return;
        }
        if let Some((pos, marks)) = self.marks.last_mut()
            && *pos == base
        {
            if marks.len() < MAX_MARK_BYTES {
                marks.push(mark);
            }
        } else {
            self.marks.push((base, mark.to_string()));
        }
    }

    /// True if any character on the screen has a combining mark.
    pub(crate) fn has_marks(&self) -> bool {
        !self.marks.is_empty()
    }

    /// The combining marks of the character at `pos`, which are usually none.
    pub(crate) fn marks(&self, pos: Pos) -> &str {
        for (base, marks) in &self.marks {
            if *base == pos {
                return marks;
            }
        }
        ""
    }

    /// A row's cells, as far as it has been drawn on.
    pub(crate) fn row(&self, y: usize) -> &[Cell] {
        &self.rows[y]
    }

    /// Returns the cell at `pos`, whose row must be on the screen.
    pub(crate) fn cell(&self, pos: Pos) -> Cell {
        self.rows[pos.y].get(pos.x).copied().unwrap_or(Cell::BLANK)
    }

    /// Returns true if nothing shows at `pos`, whose row must be on the screen.
    pub(crate) fn is_blank(&self, pos: Pos) -> bool {
        self.cell(pos) == Cell::BLANK
    }

    /// Makes an empty screen of another size, for the same terminal.
    pub(crate) fn blank_like(&self, size: Size) -> Self {
        Self::new(size, self.look)
    }

    /// Copies the characters of `other`, without their combining marks, with its top left at `corner`.
    pub(crate) fn copy_from(&mut self, other: &Self, corner: Pos) {
        for (y, row) in other.rows.iter().enumerate() {
            self.gotoxy(corner.x, corner.y + y);
            for &cell in row {
                if let Cell::Letter(ch, style) = cell {
                    self.put_char(ch, char_width(ch).unwrap_or(1), style);
                }
            }
        }
    }

    pub(crate) fn clear_row(&mut self, y: usize) {
        self.rows[y].clear();
        self.marks.retain(|(pos, _)| pos.y != y);
    }

    /// Makes row `y` the same as that of `other`, with its combining marks.
    pub(crate) fn copy_row(&mut self, other: &Self, y: usize) {
        self.clear_row(y);
        self.rows[y].extend(other.row(y));
        self.marks.extend(other.marks.iter().filter(|(pos, _)| pos.y == y).cloned());
    }

    /// Adds or drops rows at the bottom.
    pub(crate) fn set_height(&mut self, height: usize) {
        self.size.height = height;
        self.rows.resize(height, Vec::new());
        self.marks.retain(|(pos, _)| pos.y < height);
        self.buttons.retain(|button| button.y < height);
    }

    /// Each row's text, without the spaces at its end.
    #[cfg(any(test, feature = "testing"))]
    pub(crate) fn rows(&self) -> Vec<String> {
        let mut texts = Vec::new();
        for (y, row) in self.rows.iter().enumerate() {
            let mut text = String::new();
            for (x, cell) in row.iter().enumerate() {
                if let Cell::Letter(ch, _) = *cell {
                    text.push(ch);
                    text.push_str(self.marks(Pos::new(x, y)));
                }
            }
            texts.push(text.trim_end().to_owned());
        }
        texts
    }
}

/// Blanks the cell in column `x`. If that is half of a wide character, blanks the other half too.
fn erase_char(row: &mut [Cell], x: usize) {
    if row[x] == Cell::Tail {
        row[x - 1] = Cell::BLANK;
    } else if row.get(x + 1) == Some(&Cell::Tail) {
        row[x + 1] = Cell::BLANK;
    }
    row[x] = Cell::BLANK;
}
