//! A page of the menu that a game describes as text and rows, and that `grid-core` draws.

use std::time::SystemTime;

use crate::grid::Size;
use crate::model::{Lesson, Rules};
use crate::options::OptionValues;
use crate::play::{ConsolePage, PageInit};
use crate::screen::{Scheme, Style};
use crate::storage::Store;
use crate::text::Lang;
use crate::work::{Cancel, Progress};

/// A page of the menu that belongs to one game, such as the preview of a word list.
///
/// Both methods run on a thread, so they may be slow and may read files. Moving the selection,
/// scrolling and editing text need neither of them.
pub trait GamePage: Send + 'static {
    /// Describes the page. It is called when the page opens, after each change, and when the page
    /// that it opened has closed.
    fn content(&mut self, request: &PageRequest) -> PageContent;

    /// Reacts to `input` on the row with this index in the last [`PageContent::rows`].
    fn respond(&mut self, row: usize, input: RowInput, request: &PageRequest) -> PageAction;
}

/// What a [`GamePage`] is told of the outside world.
#[non_exhaustive]
pub struct PageRequest<'a> {
    /// The player's saved games.
    pub store: &'a Store,
    /// The language of the screen.
    pub lang: Lang,
    /// The present moment.
    pub date: SystemTime,
    /// The options that the player last chose.
    pub options: &'a OptionValues,
    /// The room for the lines and the rows together. An empty line is put between them.
    pub room: Size,
    /// True if the page is to be read out, so that it should have words in place of charts and tables.
    pub is_accessible: bool,
    /// A flag that is set if the player stops waiting.
    pub cancel: &'a Cancel,
    /// The place to say how far slow work has come.
    pub progress: Progress,
}

/// Everything that a [`GamePage`] shows. Control codes in it are escaped.
#[derive(Default)]
pub struct PageContent {
    /// The first line of the page.
    pub title: String,
    /// The lines above the rows. Each is cut to the width of the page.
    pub lines: Vec<(String, Style)>,
    /// The titles of the columns, if the rows form a table.
    pub heading: String,
    /// The rows that can be selected. They scroll if there are too many.
    pub rows: Vec<PageRow>,
    /// The row that takes whatever is typed or pasted, whichever row is selected.
    pub search_row: Option<usize>,
    /// The row to select. With `None` the selection stays where it is.
    pub selected: Option<usize>,
    /// True if the text that was just entered is good. A click that ended the typing then acts on the
    /// row that it hit, and otherwise only selects it.
    pub accepts_text: bool,
    /// What Enter does, if a word says it better than "go". It is empty if Enter does nothing.
    pub enter_label: Option<&'static str>,
    /// The options of the game whose picture stands beside the page in a large window. With `None`
    /// they are the last that were chosen.
    pub sample: Option<OptionValues>,
    /// How the page uses a large window.
    pub width: PageWidth,
    /// The page's own keys, each with a word for what it does. One with no word is not listed.
    pub keys: Vec<(char, &'static str)>,
}

/// How a page uses a large window. In a smaller one, every page takes all the room that there is.
#[derive(Clone, Copy, Default)]
pub enum PageWidth {
    /// Its rows are short, so it gives up a few columns if that makes room for a picture.
    Narrow,
    /// It needs the columns that it has at 80×24, and gets a picture only in what is left.
    Text,
    /// It has those columns in the middle of the window, since no picture would be about it.
    #[default]
    Centred,
    /// It has a table or a chart that takes the window's width, and no picture.
    Wide,
}

/// One row of a [`GamePage`].
#[derive(Clone, Default)]
pub struct PageRow {
    /// The first column.
    pub label: String,
    /// The second column.
    pub note: String,
    /// The text under the rows while this one is selected.
    pub help: String,
    /// True if the note is a value that Left and Right change.
    pub has_arrows: bool,
    /// The text to edit, if Enter lets the player type here.
    pub text: Option<String>,
    /// The style of a patch of colour before the label, if the row has one.
    pub swatch: Option<fn(Scheme) -> Style>,
    /// The lesson whose example stands beside the page while this row is selected.
    pub lesson: Option<Lesson>,
    /// True if an empty line should come before this row when there is room.
    pub starts_group: bool,
}

impl PageRow {
    /// Makes a row with only a label and a note.
    pub fn new(label: impl Into<String>, note: impl Into<String>) -> Self {
        Self { label: label.into(), note: note.into(), ..Self::default() }
    }
}

/// What the player did to a [`PageRow`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowInput {
    /// Enter or a click, on a row that has no text to edit.
    Activate,
    /// Left.
    Previous,
    /// Right.
    Next,
    /// The text of the [`PageContent::search_row`] has changed to this.
    Searched(String),
    /// The player has typed this, and has pressed Enter.
    Entered(String),
    /// One of [`PageContent::keys`]. It comes even if the page has no rows.
    Key(char),
}

/// What happens after a [`GamePage`] has responded.
pub enum PageAction {
    /// The page stays, and is described again.
    Stay,
    /// This page opens over it.
    Open(Box<dyn GamePage>),
    /// A game with these options begins, and the menu closes.
    StartGame(OptionValues),
    /// The page closes.
    Close,
    /// This lesson opens over it.
    OpenLesson(Lesson),
    /// A console opens over it. Make this with [`PageAction::open_console`].
    OpenConsole(ConsoleMaker),
}

/// Makes a console's page. A page cannot leave its thread, so the thread sends this in its place.
pub struct ConsoleMaker(pub(crate) Box<dyn FnOnce() -> PageInit + Send>);

impl PageAction {
    /// Opens the page that `make` returns.
    pub fn open_console<R: Rules>(make: impl FnOnce() -> ConsolePage<R> + Send + 'static) -> Self {
        Self::OpenConsole(ConsoleMaker(Box::new(|| make().init)))
    }
}
