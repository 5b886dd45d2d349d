//! A page in words, which takes the place of its picture for a player who cannot see.

use std::time::SystemTime;

use crate::grid::{Grid, Pos};
use crate::text::Lang;
use crate::tr;

/// What a page shows, in words. [`Screen::description`](crate::Screen::description) hands one to a
/// page under `--accessible`.
///
/// A page describes all that it shows, every time. The app says only the parts that are new, so
/// anything that changes by itself, such as a clock, must go in [`Description::state`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Description {
    /// What the page is. It is said when the page comes to the top, and for each new game.
    pub title: String,
    /// A text that stays from one game to the next, such as that of a lesson. It is said once.
    pub introduction: String,
    /// The sentences on the page, such as a tip or a result. Each is said when it appears.
    pub notes: Vec<String>,
    /// What to do next, such as `Next key: w`. It is said after every key, even if it is the same.
    pub next_step: String,
    /// The keys that matter just now, such as `x next step`. It is said whenever it changes.
    pub prompt: String,
    /// The page's usual keys. Each entry is said only once in a run of the program.
    pub keys: Vec<String>,
    /// The figures of the game, which are said only when the player asks.
    pub state: Vec<String>,
    /// The board, if the page has one.
    pub board: Option<DescribedBoard>,
    /// True once the game or the exercise has ended. The player hears that when a key does nothing.
    pub is_over: bool,
    /// What a new player must be told once about `--accessible` itself.
    pub(crate) first_hints: Vec<String>,
    /// True if the board is to be spoken of, but not written in symbols.
    pub(crate) hides_symbols: bool,
    pub(crate) list: Option<DescribedList>,
    pub(crate) field: Option<DescribedField>,
    /// When the game on the page was dealt, which tells one game from the next.
    pub(crate) game_started: Option<SystemTime>,
}

/// A board in words and in plain symbols.
#[derive(Clone, Debug)]
pub struct DescribedBoard {
    /// Each tile or card.
    pub cells: Grid<DescribedCell>,
    /// The columns of the screen that each cell takes.
    pub cell_width: usize,
    /// The cell on which the terminal's cursor stands.
    pub selected: Pos,
    /// What is said of the selected cell after its place, such as `4 covered around`.
    pub detail: String,
}

/// One tile or card.
#[derive(Clone, Debug)]
pub struct DescribedCell {
    /// What stands in its place on the screen, for a braille display. A screen reader speaks it
    /// whenever it changes, so it should change as seldom as possible.
    pub symbol: String,
    /// What it is called, such as `3` or `face down`. Any remarks follow after a comma.
    pub words: String,
}

/// The part of a list that is around its selected row.
#[derive(Clone, Debug, Default)]
pub(crate) struct DescribedList {
    pub(crate) rows: Vec<String>,
    /// The index in the whole list of the first of `rows`.
    pub(crate) first: usize,
    /// The index in the whole list of the selected row.
    pub(crate) selected: usize,
    pub(crate) count: usize,
    /// What the page says about the selected row.
    pub(crate) help: String,
}

/// A line that the player is typing.
#[derive(Clone, Debug)]
pub(crate) struct DescribedField {
    pub(crate) label: String,
    pub(crate) before_cursor: String,
    pub(crate) after_cursor: String,
}

impl Description {
    /// Names a place on a board as people count, from 1: `row 2, column 5`.
    pub fn place(lang: Lang, pos: Pos) -> String {
        let row = pos.y + 1;
        let column = pos.x + 1;
        tr!(lang, "{row}행 {column}열", "row {row}, column {column}")
    }

    /// Returns true if a console has left it as it was, because it knows nothing of descriptions.
    pub(crate) fn is_blank(&self) -> bool {
        self.title.is_empty() && self.notes.is_empty() && self.board.is_none()
    }
}
