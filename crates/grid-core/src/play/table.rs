//! What a console can see and ask for.

use std::marker::PhantomData;
use std::rc::Rc;
use std::time::Duration;

use super::clock::Timer;
use super::confetti::Confetti;
use super::session::{Session, WorkMode};
use super::{Console, ConsolePage, Hints, PlayPage, Priority, Role};
use crate::grid::Size;
use crate::input::ActionId;
use crate::model::{Action, Attempt, Journal, Rules};
use crate::options::{OptionSpec, OptionValues, common_settings};
use crate::records::Records;
use crate::screen::{Scheme, is_large_window};
use crate::storage::Store;
use crate::text::Lang;
use crate::ui::Effect;
use crate::work::Cancel;

/// A [`Console`]'s handle to the game in play. Through it the console reads the board and the
/// settings, plays moves, sets timers and starts threads.
///
/// In a replay, the methods that would change the game do nothing.
///
/// ```
/// # include!(concat!(env!("CARGO_MANIFEST_DIR"), "/doc/rules.rs"));
/// # include!(concat!(env!("CARGO_MANIFEST_DIR"), "/doc/console.rs"));
/// # fn main() {
/// use grid_core::{ConsolePage, Journal, Simulation};
///
/// /// Left plays a step to the left, once a thread has worked it out. Up opens a page.
/// struct Robot;
///
/// impl Console for Robot {
///     type Rules = Walk;
///     type Answer = Pos;
///     const CONTROLS: &[Control] = &[Control::LEFT, Control::UP];
///
///     fn on_action(&mut self, action: ActionId, table: &mut Table<Self>) {
///         let Pos { x, y } = table.state().0;
///         match action {
///             ActionId::LEFT => table.spawn(move |_cancel| Pos::new(x.saturating_sub(1), y)),
///             ActionId::UP => table.open(ConsolePage::new(Walker, table.journal().clone())),
///             _ => {}
///         }
///     }
///
///     fn handle(&mut self, event: Event<Pos>, table: &mut Table<Self>) {
///         if let Event::Answer(step) = event {
///             table.play(step);
///         }
///     }
///     # fn draw(&self, _: &Table<Self>, _: &mut Screen) {}
///     # fn needs(&self, _: &Table<Self>) -> Size { ROOM }
///     # fn help(&self, _: Lang) -> Help { Help::default() }
/// }
///
/// let mut game = Simulation::play(Robot, Journal::new(Walk(Pos::new(4, 0))), Lang::En);
/// assert_eq!(game.keys("aaw").rows()[0], "H @");
/// # }
/// ```
pub struct Table<C: Console> {
    pub(crate) session: Session,
    console: PhantomData<fn() -> C>,
}

/// Reading.
impl<C: Console> Table<C> {
    pub(super) fn new(session: Session) -> Self {
        Self { session, console: PhantomData }
    }

    /// Returns the board as it is now.
    pub fn state(&self) -> &C::Rules {
        self.journal().state()
    }

    /// Returns the game so far.
    pub fn journal(&self) -> &Journal<C::Rules> {
        self.session.game.typed()
    }

    /// Returns the language to draw in.
    pub fn lang(&self) -> Lang {
        self.session.cx.lang
    }

    /// Returns the size of the window without the footer. An 80×24 window leaves 80×23 in play,
    /// and 80×22 in a replay.
    pub fn room(&self) -> Size {
        self.session.room()
    }

    /// Returns true if the window is at least 100×30, and so has room for more than 80×24 shows.
    pub fn is_large_window(&self) -> bool {
        is_large_window(self.session.cx.window)
    }

    /// Returns true if the player cannot see, and has asked for words in place of pictures. A game
    /// must then wait for a key wherever it would otherwise wait for a timer.
    pub fn is_accessible(&self) -> bool {
        self.session.cx.is_accessible()
    }

    /// Returns the time played, counted from the first move.
    pub fn clock(&self) -> Duration {
        self.session.clock.played
    }

    /// Returns true while the player's game is under way and [`HIDE_CLOCK`](crate::HIDE_CLOCK) is on.
    pub fn hides_clock(&self) -> bool {
        common_settings::HIDE_CLOCK.is_on(self.settings())
            && self.session.is_players_game()
            && !self.session.game.is_over()
    }

    /// Returns how long this page has been visible, over all its games.
    pub fn now(&self) -> Duration {
        self.session.clock.now
    }

    /// Returns true if the game is being watched and not played.
    pub fn is_replay(&self) -> bool {
        self.session.is_replay()
    }

    /// Returns true in the replay of a game that has no move yet and can still set a record. The
    /// console must then show nothing that would help in that game.
    pub fn withholds_advice(&self) -> bool {
        self.session.withholds_advice
    }

    /// Returns true if the game's options were chosen in the menu, in this run or an earlier one.
    pub fn is_from_menu(&self) -> bool {
        self.session.is_from_menu
    }

    /// Returns the settings in force. Read one with [`OptionSpec::value`] or [`OptionSpec::is_on`].
    pub fn settings(&self) -> &OptionValues {
        &self.session.cx.settings
    }

    /// Returns the colours to draw in.
    pub fn scheme(&self) -> Scheme {
        self.session.cx.scheme()
    }

    /// Returns the name of the key that the player has for `action`, or `-` if there is none.
    pub fn key_for(&self, action: ActionId) -> String {
        self.session.cx.key_for(action, &self.session.controls)
    }

    /// Makes a row of clickable hints from actions, each with a word for what it does.
    pub fn action_hints(&self, actions: &[(ActionId, &str)]) -> Hints {
        let mut hints = Hints::default();
        for &(action, label) in actions {
            hints.push(self.session.hint(action, label, Priority::High));
        }
        hints
    }

    /// Returns the player's records for this kind of game, if there are any and they have been read.
    pub fn records(&self) -> Option<&Records> {
        self.session.cx.records.records_of(&self.session.game.kind())
    }

    /// Lists the times of this run's unaided wins at this kind of game, oldest first.
    pub fn times(&self) -> Vec<Duration> {
        self.session.win_times()
    }
}

/// Changing the game.
impl<C: Console> Table<C> {
    /// Plays a move, and returns false if it is not legal.
    /// [`Event::Changed`](crate::Event::Changed) follows a legal one.
    pub fn play(&mut self, step: <C::Rules as Rules>::Move) -> bool {
        if self.is_replay() {
            return false;
        }
        let time = self.clock();
        let journal: &mut Journal<C::Rules> = self.session.game.typed_mut();
        let is_legal = journal.push(time, Action::Play(step));
        if is_legal {
            self.session.after_move();
        }
        is_legal
    }

    /// Takes the last move back, and returns false if that is not possible.
    pub fn undo(&mut self) -> bool {
        self.session.undo()
    }

    /// Plays the first of [`Journal::undone`], and returns false if there is none.
    pub fn redo(&mut self) -> bool {
        self.session.redo()
    }

    /// Records that the player took help, which makes an unfinished game practice.
    pub fn record_aid(&mut self) {
        self.session.record_aid();
    }

    /// Deals a new game of the same kind. [`Event::Dealt`](crate::Event::Dealt) follows.
    pub fn deal(&mut self) {
        self.session.deal_next();
    }

    /// Replaces the game with `game`, which counts as practice.
    /// [`Event::Dealt`](crate::Event::Dealt) follows, or [`Event::Loaded`](crate::Event::Loaded) if
    /// `game` has moves.
    pub fn replace_game(&mut self, game: Journal<C::Rules>) {
        self.session.begin_as_practice(Box::new(game));
    }

    /// Puts `start` in place of the board that was dealt, for a rule that follows from a setting. The
    /// game keeps its seed and can still set a record. Nothing happens once the journal has an entry.
    pub fn amend_start(&mut self, start: C::Rules) {
        let journal: &mut Journal<C::Rules> = self.session.game.typed_mut();
        if journal.entries().is_empty() {
            let mut amended = Journal::new(start);
            amended.metadata = journal.metadata.clone();
            *journal = amended;
        }
    }

    /// Returns a random seed. It comes from the app's own generator, so that a simulation repeats.
    pub fn fresh_seed(&mut self) -> u64 {
        self.session.fresh_seed()
    }

    /// Returns the seed for a lesson's next exercise, and shows it in the footer. The first is that
    /// of `learn --seed`, or a random one, and each after it is one higher.
    pub fn next_exercise_seed(&mut self) -> u64 {
        let seed = self.session.next_exercise_seed.unwrap_or_else(|| self.session.fresh_seed());
        self.session.exercise_seed = Some(seed);
        self.session.next_exercise_seed = Some(seed.wrapping_add(1));
        seed
    }
}

/// Asking the app for something.
impl<C: Console> Table<C> {
    /// Ends the program if this is the player's game, and otherwise closes the page.
    pub fn quit(&mut self) {
        let session = &mut self.session;
        if session.is_replay() || session.is_closing {
            return;
        }
        session.is_closing = true;
        let effect = if session.is_players_game() { Effect::Quit } else { Effect::ClosePage };
        session.effects.push(effect);
    }

    /// Rings the terminal's bell, unless the player has turned it off.
    pub fn bell(&mut self) {
        self.session.effects.push(Effect::RingBell);
    }

    /// Lets confetti fall over the empty parts of the page, unless the player has turned that off. It
    /// ends by itself, or at the next key or click, which acts at once.
    pub fn celebrate(&mut self) {
        let is_wanted = common_settings::ANIMATIONS.is_on(self.settings()) && !self.is_accessible();
        if self.session.is_players_game() && is_wanted {
            self.session.confetti = Some(Confetti::default());
        }
    }

    /// Shows a line in place of the footer for a few seconds.
    pub fn announce(&mut self, text: String) {
        self.session.effects.push(Effect::ShowNotice(text));
    }

    /// Opens `page` over this one. Esc comes back.
    pub fn open(&mut self, page: ConsolePage<C::Rules>) {
        let seed = self.session.fresh_seed();
        let page = PlayPage::new(page.init, &self.session.cx, seed);
        self.session.effects.open(page);
    }

    /// Changes a setting until the program ends. Only the menu writes the settings file.
    pub fn set_setting(&mut self, setting: &OptionSpec, value: &str) {
        // The app applies the effect later, but the console may read the setting before then.
        Rc::make_mut(&mut self.session.cx.settings).set(setting.name, value);
        let effect = Effect::SetSetting { name: setting.name, value: value.to_owned() };
        self.session.effects.push(effect);
    }

    /// Records how an exercise went, if this page is a lesson. [`Attempt`] explains the arguments.
    pub fn record_attempt(&mut self, right: bool, time: Duration, exercise: &str) {
        if let Role::Lesson(lesson) = self.session.role {
            self.record_attempt_in(lesson.name(), right, time, exercise);
        }
    }

    /// Like [`Table::record_attempt`], for a page that sets exercises but is no lesson of the course.
    /// `name` is one word, which stands in the lesson's place.
    pub fn record_attempt_in(&mut self, name: &str, right: bool, time: Duration, exercise: &str) {
        let attempt =
            Attempt { lesson: name.to_owned(), right, time, exercise: exercise.to_owned() };
        self.session.effects.push(Effect::RecordAttempt(attempt));
    }
}

/// Timers and threads. A table has one timer and one thread, so each call replaces the last.
impl<C: Console> Table<C> {
    /// Asks for [`Event::Wake`](crate::Event::Wake) after `delay`.
    pub fn wake_in(&mut self, delay: Duration) {
        self.session.clock.timer = Some(Timer { due: self.now() + delay, holds_input: false });
    }

    /// Like [`Table::wake_in`], but keys and clicks wait until then, and then act in order.
    /// Quitting, the help, the pause and the menu do not wait.
    pub fn hold(&mut self, delay: Duration) {
        let holds_input = !self.is_replay();
        self.session.clock.timer = Some(Timer { due: self.now() + delay, holds_input });
    }

    /// Drops the keys and clicks that have been waiting for a [`Table::hold`] to end.
    pub fn drop_held_input(&mut self) {
        self.session.effects.push(Effect::DropHeldInput);
    }

    /// Runs `work` on a thread. Its result comes as [`Event::Answer`](crate::Event::Answer), unless
    /// the position changes first, which cancels it.
    pub fn spawn(&mut self, work: impl FnOnce(&Cancel) -> C::Answer + Send + 'static) {
        self.session.spawn(Box::new(|_, cancel| Box::new(work(cancel))), WorkMode::ForPosition);
    }

    /// Like [`Table::spawn`], but moves do not cancel the work. Only another game does.
    pub fn spawn_for_game(&mut self, work: impl FnOnce(&Cancel) -> C::Answer + Send + 'static) {
        self.session.spawn(Box::new(|_, cancel| Box::new(work(cancel))), WorkMode::ForGame);
    }

    /// Like [`Table::spawn`], but input waits for the result, and the work may read the saved
    /// games. The player can still quit, and a long wait is shown in the footer.
    pub fn wait_for(&mut self, work: impl FnOnce(&Store, &Cancel) -> C::Answer + Send + 'static) {
        let work = |store: &Store, cancel: &Cancel| Box::new(work(store, cancel)) as _;
        self.session.spawn(Box::new(work), WorkMode::Blocking);
    }
}
