//! What a console can see and ask for.

use std::collections::VecDeque;
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use super::{Console, Context, Deal, Hints, Opening, Role, Wanted, Wish, Wishes, controls};
use crate::game::Origin;
use crate::keys::Input;
use crate::work::Pending;
use crate::{Action, Attempt, Cancel, Control, Dice, Journal, Key, Lang, Outcome, Records, Rules};
use crate::{Scheme, Size, Store};

type Move<C> = <<C as Console>::Rules as Rules>::Move;

pub(super) struct Timer {
    pub(super) due: Duration,
    pub(super) holds_input: bool,
}

/// How long an answer is wanted, and whether input waits for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Need {
    ThisPosition,
    ThisBoard,
    BeforeInput,
}

/// What the console has yet to be told.
#[derive(Clone, Copy)]
pub(super) enum News {
    Dealt,
    Loaded,
    Changed,
}

/// The game in play, as its [`Console`] sees it and acts on it.
///
/// In a replay the requests that would change the game do nothing.
///
/// ```
/// # include!(concat!(env!("CARGO_MANIFEST_DIR"), "/doc/rules.rs"));
/// # include!(concat!(env!("CARGO_MANIFEST_DIR"), "/doc/console.rs"));
/// # fn main() {
/// use grid_core::{Journal, Key, Opening, Simulation};
///
/// /// Any key plays a step to the left, once a thread has worked it out. `o` opens a page.
/// struct Robot;
///
/// impl Console for Robot {
///     type Rules = Walk;
///     type Answer = Pos;
///
///     fn handle(&mut self, event: Event<Pos>, table: &mut Table<Self>) {
///         let Pos { x, y } = table.state().0;
///         match event {
///             Event::Key(Key::Char('o')) => table.open(Opening::page(Walker, table.journal().clone())),
///             Event::Key(_) => table.think(move |_cancel| Pos::new(x.saturating_sub(1), y)),
///             Event::Answer(step) => _ = table.play(step),
///             _ => {}
///         }
///     }
///     # fn draw(&self, _: &Table<Self>, _: &mut Screen) {}
///     # fn needs(&self, _: &Table<Self>) -> Size { ROOM }
///     # fn help(&self, _: Lang) -> Help { Help::default() }
/// }
///
/// let mut game = Simulation::play(Robot, Journal::new(Walk(Pos::new(4, 0))), Lang::En);
/// assert_eq!(game.keys("xxo").rows()[0], "H @");
/// # }
/// ```
pub struct Table<C: Console> {
    pub(crate) journal: Journal<C::Rules>,
    pub(crate) is_from_menu: bool,
    /// Whether to point out unfinished games, as a bare start does until its first move.
    pub(crate) reminds: bool,
    pub(super) cx: Context,
    pub(super) role: Role,
    pub(super) controls: Vec<Control>,
    pub(super) wishes: Wishes<C::Rules>,
    /// Input that waits out a hold.
    pub(super) waiting: VecDeque<Input>,
    /// Time that stands still while the board is hidden.
    pub(super) now: Duration,
    pub(super) clock: Duration,
    pub(super) clock_runs: bool,
    pub(super) timer: Option<Timer>,
    pub(super) news: Option<News>,
    pub(super) thought: Option<Pending<C::Answer>>,
    pub(super) need: Need,
    pub(crate) awaits_deal: bool,
    pub(super) is_ending: bool,
    pub(super) withholds_advice: bool,
    /// Whether this board has just been played.
    pub(super) is_again: bool,
    /// The last seed of a series that the player named.
    series: Option<u64>,
    /// The kind and the time of each of this sitting's unaided wins.
    wins: Vec<(String, Duration)>,
    dice: Dice,
}

/// What it can see.
impl<C: Console> Table<C> {
    /// The board now.
    pub fn state(&self) -> &C::Rules {
        self.journal.state()
    }

    /// The game so far.
    pub fn journal(&self) -> &Journal<C::Rules> {
        &self.journal
    }

    /// The language to draw in.
    pub fn lang(&self) -> Lang {
        self.cx.lang
    }

    /// The window, less the rows at the bottom that the quiet line or the replay takes.
    pub fn room(&self) -> Size {
        let Size { width, height } = self.cx.window;
        Size::new(width, height.saturating_sub(if self.is_replay() { 2 } else { 1 }))
    }

    /// The time played, from the first move.
    pub fn clock(&self) -> Duration {
        self.clock
    }

    /// How long it has been on show, over all its games.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// Whether the game is being watched and not played.
    pub fn is_replay(&self) -> bool {
        matches!(self.role, Role::Replay)
    }

    /// Whether this is the replay of a game that can still set a record, which must show nothing
    /// that would help in it.
    pub fn withholds_advice(&self) -> bool {
        self.withholds_advice
    }

    /// Whether its kind of game was chosen in the menu, in this sitting or an earlier one.
    pub fn is_from_menu(&self) -> bool {
        self.is_from_menu
    }

    /// The value of one of [`Program::SETTINGS`](crate::Program::SETTINGS).
    pub fn setting(&self, name: &str) -> &str {
        self.cx.settings.get(name).unwrap_or_default()
    }

    /// Whether a setting that is a switch is on.
    pub fn is_on(&self, name: &str) -> bool {
        self.cx.settings.is_on(name)
    }

    /// The colours to draw in.
    pub fn scheme(&self) -> Scheme {
        match self.setting("colours") {
            _ if self.cx.has_few_colours => Scheme::Terminal,
            "grey" => Scheme::Grey,
            "colour-blind" => Scheme::ColourBlind,
            "terminal" => Scheme::Terminal,
            _ => Scheme::Usual,
        }
    }

    /// The name of the key that the player now has for the [`Control`] that `key` stands for.
    pub fn key_name(&self, key: Key) -> String {
        self.cx.key_name(key, &self.controls)
    }

    /// A row of keys, each with a word for what it does.
    pub fn hints(&self, keys: &[(Key, &str)]) -> Hints {
        let mut hints = Hints::default();
        for &(key, words) in keys {
            hints.add(0, format!("{} {words}", self.key_name(key)), Some(key));
        }
        hints
    }

    /// The player's records for this kind of game, once they have been read and if there are any.
    pub fn records(&self) -> Option<&Records> {
        self.cx.ledger.records_of(&self.journal.start().kind())
    }

    /// The times of this sitting's unaided wins at this kind of game, oldest first.
    pub fn times(&self) -> Vec<Duration> {
        let kind = self.journal.start().kind();
        self.wins.iter().filter(|win| win.0 == kind).map(|win| win.1).collect()
    }
}

/// What it can do to the game.
impl<C: Console> Table<C> {
    /// Plays a move, if it is legal. [`Event::Changed`](crate::Event::Changed) follows.
    pub fn play(&mut self, step: Move<C>) -> bool {
        self.record(Action::Play(step))
    }

    /// Takes the last move back, if that is possible.
    pub fn undo(&mut self) -> bool {
        self.record(Action::Undo)
    }

    /// Plays the first of [`Journal::undone`], if there is one.
    pub fn redo(&mut self) -> bool {
        self.record(Action::Redo)
    }

    /// Notes that the player took help, which makes an unfinished game practice.
    pub fn aid(&mut self) {
        let noted = matches!(self.journal.entries().last(), Some(last) if matches!(last.action, Action::Aid));
        if !noted && !self.journal.is_over() {
            self.record(Action::Aid);
        }
    }

    /// Deals a new game of the same kind. [`Event::Dealt`](crate::Event::Dealt) follows.
    pub fn deal(&mut self) {
        let is_the_game = matches!(self.role, Role::Game) && self.cx.has_menu;
        match self.journal.start().next_kind().filter(|_| is_the_game) {
            Some(kind) => {
                self.awaits_deal = true;
                let unsaved = self.journal.unsaved;
                self.wishes.push(Wish::Next(Wanted { kind, deal: self.next_deal(), unsaved }));
            }
            None => self.redeal(),
        }
    }

    /// Puts `game` in this one's place, as practice. [`Event::Dealt`](crate::Event::Dealt) follows,
    /// or [`Event::Loaded`](crate::Event::Loaded) if it has moves.
    pub fn lay(&mut self, mut game: Journal<C::Rules>) {
        if !self.is_replay() {
            let series = self.series;
            (game.origin, game.unsaved) = (Origin::Board, self.journal.unsaved);
            self.begin(game.dealt_at(self.date_after(self.cx.date)));
            self.series = series;
        }
    }

    /// A seed from the sitting's dice, so that a simulation repeats.
    pub fn fresh_seed(&mut self) -> u64 {
        self.dice.next_u64() >> u32::BITS
    }
}

/// What it can ask of the sitting.
impl<C: Console> Table<C> {
    /// Ends the program, or closes a page of the game's own.
    pub fn quit(&mut self) {
        if !self.is_replay() && !std::mem::replace(&mut self.is_ending, true) {
            self.wishes.push(if matches!(self.role, Role::Game) {
                Wish::Quit
            } else {
                Wish::Close
            });
        }
    }

    /// Rings the terminal's bell, unless the player has turned it off.
    pub fn bell(&mut self) {
        self.wishes.push(Wish::Bell);
    }

    /// Shows a line in the quiet line's place for a few seconds.
    pub fn announce(&mut self, text: String) {
        self.wishes.push(Wish::Announce(text));
    }

    /// Opens a page of the game's own over this one. Esc comes back.
    pub fn open(&mut self, page: Opening<C::Rules>) {
        self.wishes.push(Wish::Open(page));
    }

    /// Changes a setting for the rest of the sitting. Only the menu changes one for good.
    pub fn choose(&mut self, name: &'static str, value: &str) {
        Rc::make_mut(&mut self.cx.settings).set(name, value);
        self.wishes.push(Wish::Choose { name, value: value.to_owned(), remember: false });
    }

    /// In a lesson, notes how an exercise went. See [`Attempt`].
    pub fn answered(&mut self, right: bool, time: Duration, exercise: &str) {
        if let Role::Lesson(lesson) = self.role {
            let (lesson, exercise) = (lesson.name().to_owned(), exercise.to_owned());
            self.wishes.push(Wish::Answered(Attempt { lesson, right, time, exercise }));
        }
    }

    /// Asks for [`Event::Wake`](crate::Event::Wake) after `time`, in place of any earlier request.
    pub fn wake_in(&mut self, time: Duration) {
        self.timer = Some(Timer { due: self.now + time, holds_input: false });
    }

    /// Like [`Table::wake_in`], but keys and clicks wait until then, and then act in order.
    /// Quitting, help, pause and the menu do not wait.
    pub fn hold(&mut self, time: Duration) {
        self.timer = Some(Timer { due: self.now + time, holds_input: !self.is_replay() });
    }

    /// Forgets the keys and clicks that have been waiting out a hold.
    pub fn drop_waiting(&mut self) {
        self.waiting.clear();
    }

    /// Runs `work` on another thread, in place of any earlier work, for
    /// [`Event::Answer`](crate::Event::Answer). It is cancelled if the position changes first.
    pub fn think(&mut self, work: impl FnOnce(&Cancel) -> C::Answer + Send + 'static) {
        self.start_thinking(|_, cancel| work(cancel), Need::ThisPosition);
    }

    /// Like [`Table::think`], for an answer that is still of use after more moves on this board.
    pub fn think_ahead(&mut self, work: impl FnOnce(&Cancel) -> C::Answer + Send + 'static) {
        self.start_thinking(|_, cancel| work(cancel), Need::ThisBoard);
    }

    /// Like [`Table::think`], for an answer that play cannot go on without. Input waits for it,
    /// quitting is heard at once, and a long wait shows on the quiet line. The work may read the
    /// saved games.
    pub fn wait_for(&mut self, work: impl FnOnce(&Store, &Cancel) -> C::Answer + Send + 'static) {
        self.start_thinking(work, Need::BeforeInput);
    }
}

impl<C: Console> Table<C> {
    pub(super) fn new(journal: Journal<C::Rules>, role: Role, cx: &Context, seed: u64) -> Self {
        let mut this = Self {
            journal,
            is_from_menu: false,
            reminds: false,
            cx: cx.clone(),
            role,
            controls: controls(role, C::CONTROLS, C::Rules::UNDO, cx.has_menu),
            wishes: Wishes(Vec::new()),
            waiting: VecDeque::new(),
            now: Duration::ZERO,
            clock: Duration::ZERO,
            clock_runs: false,
            timer: None,
            news: None,
            thought: None,
            need: Need::ThisPosition,
            awaits_deal: false,
            is_ending: false,
            withholds_advice: false,
            is_again: false,
            series: None,
            wins: Vec::new(),
            dice: Dice::new(seed),
        };
        this.take_up();
        this
    }

    /// Puts `game` on the table, and sends the last one off to be saved.
    pub(crate) fn begin(&mut self, game: Journal<C::Rules>) {
        self.leave();
        let old = std::mem::replace(&mut self.journal, game);
        if matches!(self.role, Role::Game) {
            self.wishes.push(Wish::Retire(old.into()));
        }
        (self.reminds, self.timer, self.awaits_deal) = (false, None, false);
        self.take_up();
    }

    /// A game's date is its name among the player's others, so no two may share one.
    pub(crate) fn date_after(&self, now: SystemTime) -> SystemTime {
        let soonest = self.journal.started + Duration::from_millis(1);
        if (now..now + Duration::from_secs(1)).contains(&soonest) { soonest } else { now }
    }

    fn take_up(&mut self) {
        (self.clock, self.clock_runs, self.is_again) = (self.journal.time(), false, false);
        self.series = if let Origin::Seed(seed) = self.journal.origin { Some(seed) } else { None };
        self.news = Some(if self.journal.has_begun() || self.is_replay() {
            News::Loaded
        } else {
            News::Dealt
        });
    }

    /// Stops the game, noting the time spent since the last move.
    pub(crate) fn leave(&mut self) {
        self.thought = None;
        if std::mem::take(&mut self.clock_runs) {
            self.record(Action::Quit);
        }
    }

    /// After `--seed` the whole sitting repeats, not only its first game.
    fn next_deal(&self) -> Deal {
        self.series.map_or(Deal::Random, |seed| Deal::Seed(seed.wrapping_add(1)))
    }

    pub(crate) fn redeal(&mut self) {
        if !self.is_replay() {
            let origin = self.next_deal().origin(self.cx.date, self.fresh_seed());
            let start = self.journal.start().redeal(origin.seed().unwrap_or_default());
            let mut game = Journal::dealt(start, origin, self.date_after(self.cx.date));
            game.unsaved = self.journal.unsaved;
            self.begin(game);
        }
    }

    fn start_thinking(
        &mut self,
        work: impl FnOnce(&Store, &Cancel) -> C::Answer + Send + 'static,
        need: Need,
    ) {
        (self.thought, self.need) = (self.wishes.work(work), need);
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.awaits_deal || (self.thought.is_some() && self.need == Need::BeforeInput)
    }

    /// How long until the clock is a whole number of ticks.
    pub(super) fn until_tick(&self, tick: Duration) -> Duration {
        tick - Duration::from_nanos((self.clock.as_nanos() % tick.as_nanos().max(1)) as u64)
    }

    fn record(&mut self, action: Action<Move<C>>) -> bool {
        let changes_position = action.changes_position();
        let done = !self.is_replay() && self.journal.push(self.clock, action);
        if done && changes_position {
            (self.clock_runs, self.reminds) = (!self.journal.is_over(), false);
            let game = &self.journal;
            if game.state().outcome() == Outcome::Won && !game.was_helped() && !game.went_on() {
                self.wins.push((game.start().kind(), game.time()));
            }
            self.position_changed();
        }
        done
    }

    pub(super) fn position_changed(&mut self) {
        self.thought.take_if(|_| self.need != Need::ThisBoard);
        self.news.get_or_insert(News::Changed);
    }
}
