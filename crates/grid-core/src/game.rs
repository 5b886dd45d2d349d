//! The two traits that a game implements, and what passes through them.

use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Result;

use crate::{Dir, Journal, Lang, Pos, Screen, Size, Source, Table};

/// A game's state and moves, with no I/O and no clock.
///
/// A saved game holds the starting state as `Display` writes it, on one line, and each move
/// likewise. `FromStr` must read both back, in every later release.
pub trait Rules: Clone + Display + FromStr<Err = anyhow::Error> + Send + 'static {
    /// One thing that a player can do. Its text must not be `undo`, `redo`, `aid` or `quit`.
    type Move: Clone + Display + FromStr<Err = anyhow::Error> + Send;

    /// The name of the program, and of its data folder.
    const NAME: &'static str;

    /// Whether moves can be taken back.
    const UNDO: bool = true;

    /// Plays `step` on an unfinished game, or returns false and changes nothing if it is not
    /// legal. It may come from a file, so it may be anything.
    fn play(&mut self, step: &Self::Move) -> bool;

    /// How the game stands.
    fn outcome(&self) -> Outcome;

    /// A new game of the same kind.
    fn redeal(&self, seed: u64) -> Self;

    /// What records are kept apart by, such as `4x4 preview 2`. The first word names the board:
    /// each board has one daily deal.
    fn kind(&self) -> String;

    /// The moves as players count them, when `played` calls of [`Rules::play`] led here.
    fn moves(&self, played: usize) -> usize {
        played
    }

    /// A figure of the game's own for `stats` to chart over won games.
    fn figure(&self) -> Option<usize> {
        None
    }

    /// What [`Rules::figure`] is called. The English name is also its JSON field.
    fn figure_name(_lang: Lang) -> &'static str {
        ""
    }

    /// Reads a game to replay. Override it to read other programs' recordings too.
    fn read_game(source: &Source) -> Result<Journal<Self>> {
        Journal::read(source)
    }
}

/// How a game stands, for the first or only player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Outcome {
    Unfinished,
    Won,
    Lost,
    Drawn,
}

impl Outcome {
    /// Its `result` in JSON. Scripts know only three, so a draw is `lost`.
    pub fn json_name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost | Self::Drawn => "lost",
            Self::Unfinished => "unfinished",
        }
    }
}

/// A game's face: it turns events into moves, and the state into a screen.
///
/// It holds what is not history, such as the selection and the view.
pub trait Console: Sized + 'static {
    /// The game that it shows.
    type Rules: Rules;

    /// What [`Table::think`] works out.
    type Answer: Send;

    /// Whether it draws the time, and so must be drawn each second while the clock runs.
    const SHOWS_CLOCK: bool = false;

    /// Reacts to `event`. Quitting, help, pause, undo and `n` are dealt with before it is called.
    fn handle(&mut self, event: Event<Self::Answer>, table: &mut Table<Self>);

    /// Draws everything on an empty `screen`, which is as large as [`Table::room`].
    fn draw(&self, table: &Table<Self>, screen: &mut Screen);

    /// The least room in which it can be played. An 80×24 window has 80×22 in a replay.
    fn needs(&self, table: &Table<Self>) -> Size;

    /// Its own keys and its rules, for the help page.
    fn help(&self, lang: Lang) -> Help;

    /// Words for the quiet line at the bottom of the window, after the seed.
    fn status(&self, _table: &Table<Self>) -> String {
        String::new()
    }

    /// Lines to leave on the terminal when the program ends.
    fn farewell(&self, _table: &Table<Self>) -> Vec<String> {
        Vec::new()
    }

    /// The moments of a game that a replay marks and can jump to, in order.
    fn moments(_game: &Journal<Self::Rules>, _lang: Lang) -> Vec<Moment> {
        Vec::new()
    }
}

/// What a [`Console`] is told.
#[derive(Clone, Debug)]
pub enum Event<A> {
    /// A new game is on the table.
    Dealt,
    /// A saved game is on the table, to go on with or to watch.
    Loaded,
    /// The position has changed: by the console's own move, an undo, a redo or a replay.
    Changed,
    /// A key was pressed.
    Key(Key),
    /// A mouse button went down or up inside the window.
    Mouse(Mouse),
    /// The mouse wheel turned.
    Wheel(Dir),
    /// The time given to [`Table::hold`] or [`Table::wake_in`] has passed.
    Wake,
    /// The work given to [`Table::think`] is done.
    Answer(A),
}

/// A key, as a Latin keyboard without Caps Lock would have sent it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Key {
    Char(char),
    Arrow(Dir),
    Enter,
    Esc,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    /// The direction of an arrow, or of `w`, `a`, `s` or `d`.
    pub fn dir(self) -> Option<Dir> {
        match self {
            Self::Arrow(dir) => Some(dir),
            Self::Char('w') => Some(Dir::Up),
            Self::Char('s') => Some(Dir::Down),
            Self::Char('a') => Some(Dir::Left),
            Self::Char('d') => Some(Dir::Right),
            _ => None,
        }
    }
}

/// A mouse button going down or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    /// Which button.
    pub button: Button,
    /// True for a press, false for a release.
    pub down: bool,
    /// The cell of the screen.
    pub pos: Pos,
    /// When it happened, which tells a double click even after waiting out a [`Table::hold`].
    pub time: Duration,
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Button {
    Left,
    Middle,
    Right,
}

/// A game's part of the help page, which as a whole should fit 80×24.
#[derive(Clone, Debug, Default)]
pub struct Help {
    /// The rules, as paragraphs to be wrapped.
    pub rules: &'static str,
    /// Each key with what it does. The shared keys are added.
    pub keys: Vec<(&'static str, &'static str)>,
    /// Those of its keys that also work in a replay.
    pub keys_in_replay: Vec<(&'static str, &'static str)>,
}

/// A point of a replay that deserves a look.
#[derive(Clone, Debug)]
pub struct Moment {
    /// How many of the journal's entries have been played when it is shown.
    pub entries: usize,
    /// One line about it, at most 78 columns wide.
    pub text: String,
}

/// Tells slow work that its answer is no longer wanted. The default is never set.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Whether to give up. Whatever the work returns after that is dropped.
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub(crate) fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
