//! The trait that a game implements to take input and draw its board.

use std::time::Duration;

use super::{Hints, Table};
use crate::grid::{Dir, Pos, Size};
use crate::input::{ActionId, Control, Key, Mouse};
use crate::model::{Journal, Rules};
use crate::screen::Screen;
use crate::text::Lang;
use crate::ui::Context;

/// A game's user interface: it turns actions and clicks into moves, and draws the board.
///
/// It holds the state that is not part of the game's history, such as the selected tile. A review or
/// a lesson is another console over the same [`Rules`].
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

    /// The result of the work that it runs with [`Table::spawn`].
    type Answer: Send;

    /// True if it draws the clock, and so must be redrawn each second while the clock runs.
    const SHOWS_CLOCK: bool = false;

    /// Its own actions with their default keys. The help lists them, and the player can rebind them.
    const CONTROLS: &'static [Control] = &[];

    /// Reacts to the action of one of [`Console::CONTROLS`], or to [`ActionId::UNBOUND`]. The
    /// actions that all games share, such as undo, pause and the next game, never arrive here.
    ///
    /// Implement this. The default serves older consoles, which expect an [`Event::Key`].
    fn on_action(&mut self, action: ActionId, table: &mut Table<Self>) {
        self.handle(Event::Key(table.default_key_of(action)), table);
    }

    /// Reacts to anything else: a click, a changed position, a timer or a finished thread.
    fn handle(&mut self, event: Event<Self::Answer>, table: &mut Table<Self>);

    /// Reacts to the pointer moving to `cell`. It is called only after a frame has asked for that
    /// with [`Screen::follow_pointer`].
    fn point(&mut self, _cell: Pos, _table: &mut Table<Self>) {}

    /// Returns how often it must be redrawn while the clock runs or a replay plays.
    fn tick(&self, _table: &Table<Self>) -> Option<Duration> {
        Self::SHOWS_CLOCK.then_some(Duration::from_secs(1))
    }

    /// Draws everything on an empty `screen`, which is as large as [`Table::room`]. If the screen
    /// has a [`Screen::description`], it should fill that in instead.
    fn draw(&self, table: &Table<Self>, screen: &mut Screen);

    /// Returns the smallest [`Table::room`] in which it can be drawn. In a smaller one the player
    /// is asked to enlarge the window.
    fn needs(&self, table: &Table<Self>) -> Size;

    /// Returns its part of the help page.
    fn help(&self, lang: Lang) -> Help;

    /// Returns the help for a player who cannot see, if [`Console::help`] speaks of marks or colours.
    fn spoken_help(&self, lang: Lang) -> Help {
        self.help(lang)
    }

    /// Tells a player who cannot see how the board differs from what it was `before` the last move,
    /// undo or step of a replay: `Opened 23 tiles`.
    fn describe_change(&self, _before: &Self::Rules, _table: &Table<Self>) -> String {
        String::new()
    }

    /// Returns a short text for the footer, which is the bottom row of the window.
    fn status(&self, _table: &Table<Self>) -> String {
        String::new()
    }

    /// Returns keys to show in the footer. Make them with [`Table::action_hints`].
    fn footer_hints(&self, table: &Table<Self>) -> Hints {
        #[expect(deprecated, reason = "older consoles implement `offers`")]
        table.hints(&self.offers(table))
    }

    /// Returns keys to show in the footer, each with a word for what it does.
    #[deprecated(note = "implement `footer_hints`")]
    fn offers(&self, _table: &Table<Self>) -> Vec<(Key, &'static str)> {
        Vec::new()
    }

    /// Returns the lines to print on the terminal after the program ends.
    fn farewell(&self, _table: &Table<Self>) -> Vec<String> {
        Vec::new()
    }

    /// Finds the moments of a game that a replay marks and can jump to, in order. It runs on a
    /// thread, so it may be slow.
    fn moments(_game: &Journal<Self::Rules>, _lang: Lang) -> Vec<Moment> {
        Vec::new()
    }
}

/// Returns the help of `console` that suits the player.
pub(crate) fn help_of(console: &impl Console, cx: &Context) -> Help {
    if cx.is_accessible() { console.spoken_help(cx.lang) } else { console.help(cx.lang) }
}

/// Something that happened, for [`Console::handle`].
#[derive(Clone, Debug)]
pub enum Event<A> {
    /// A new game is on the table.
    Dealt,
    /// A saved game is on the table, to be resumed or replayed.
    Loaded,
    /// The position has changed, by the console's own move, an undo, a redo or a replay.
    Changed,
    /// A key was pressed. A console that has controls and implements [`Console::on_action`] never
    /// gets this.
    Key(Key),
    /// A mouse button went down or up. A release may be far outside the window.
    Mouse(Mouse),
    /// The mouse wheel turned.
    Wheel(Dir),
    /// The time given to [`Table::hold`] or [`Table::wake_in`] has passed.
    Wake,
    /// The work given to [`Table::spawn`] or one of its like has returned this.
    Answer(A),
}

/// A console's part of the help page. The whole page should fit 80×24.
#[derive(Clone, Debug, Default)]
pub struct Help {
    /// The rules, as paragraphs to be wrapped.
    pub rules: &'static str,
    /// Rows to add below those of the controls, each with a key or a click and what it does.
    pub keys: Vec<(&'static str, &'static str)>,
    /// The rows that replace `keys` during a replay.
    pub keys_in_replay: Vec<(&'static str, &'static str)>,
}

/// A point of a replay that deserves a look.
#[derive(Clone, Debug)]
pub struct Moment {
    /// The number of the journal's entries that have been played when it is shown.
    pub entries: usize,
    /// One line about it, at most 78 columns wide.
    pub text: String,
}
