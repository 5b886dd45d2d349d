//! What a game's face must do, and what passes through it.

use std::time::Duration;

use super::{Help, Table};
use crate::{Control, Dir, Journal, Key, Lang, Mouse, Pos, Rules, Screen, Size};

/// A game's face: it turns events into moves, and the state into a screen.
///
/// It holds what is not history, such as the selection and the view.
///
/// ```
/// # include!(concat!(env!("CARGO_MANIFEST_DIR"), "/doc/rules.rs"));
#[doc = include_str!("../../doc/console.rs")]
/// # fn main() {
/// use grid_core::{Journal, Simulation};
///
/// let mut game = Simulation::play(Walker, Journal::new(Walk(Pos::new(3, 0))), Lang::En);
/// assert_eq!(game.keys("a").rows()[0], "H @");
/// assert_eq!(game.keys("u").rows()[0], "H  @");
/// # }
/// ```
pub trait Console: Sized + 'static {
    /// The game that it shows.
    type Rules: Rules;

    /// What [`Table::think`] works out.
    type Answer: Send;

    /// Whether it draws the time, and so must be drawn each second while the clock runs.
    const SHOWS_CLOCK: bool = false;

    /// Its own keys, which the help lists and the player can rebind. With none, it is told of
    /// every key that is not one of the shared ones.
    const CONTROLS: &'static [Control] = &[];

    /// Reacts to `event`. Quitting, help, pause, undo and `n` are dealt with before it is called.
    fn handle(&mut self, event: Event<Self::Answer>, table: &mut Table<Self>);

    /// Reacts to the pointer's going to `cell`, once a frame has called [`Screen::follow_pointer`].
    fn point(&mut self, _cell: Pos, _table: &mut Table<Self>) {}

    /// How often it must be drawn while the clock runs or a replay plays.
    fn tick(&self, _table: &Table<Self>) -> Option<Duration> {
        Self::SHOWS_CLOCK.then_some(Duration::from_secs(1))
    }

    /// Draws everything on an empty `screen`, which is as large as [`Table::room`].
    fn draw(&self, table: &Table<Self>, screen: &mut Screen);

    /// The least room in which it can be played. An 80×24 window has 80×22 in a replay.
    fn needs(&self, table: &Table<Self>) -> Size;

    /// Its rules, and whatever [`Console::CONTROLS`] does not say of its keys, for the help page.
    fn help(&self, lang: Lang) -> Help;

    /// Words for the quiet line at the bottom of the window, after the seed.
    fn status(&self, _table: &Table<Self>) -> String {
        String::new()
    }

    /// Keys for the quiet line, each with a word for what it does. They can be clicked.
    fn offers(&self, _table: &Table<Self>) -> Vec<(Key, &'static str)> {
        Vec::new()
    }

    /// Lines to leave on the terminal when the program ends.
    fn farewell(&self, _table: &Table<Self>) -> Vec<String> {
        Vec::new()
    }

    /// The moments of a game that a replay marks and can jump to, in order. They are worked out
    /// on a thread.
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
    /// A mouse button went down or up. A release may be far outside the window.
    Mouse(Mouse),
    /// The mouse wheel turned.
    Wheel(Dir),
    /// The time given to [`Table::hold`] or [`Table::wake_in`] has passed.
    Wake,
    /// The work given to [`Table::think`] is done.
    Answer(A),
}

/// A point of a replay that deserves a look.
#[derive(Clone, Debug)]
pub struct Moment {
    /// How many of the journal's entries have been played when it is shown.
    pub entries: usize,
    /// One line about it, at most 78 columns wide.
    pub text: String,
}
