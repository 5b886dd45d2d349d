//! What a console can see and ask for.

use std::time::Duration;

use super::Notice;
use crate::journal::Origin;
use crate::{Action, Cancel, Console, Dice, Journal, Lang, Rules, Size};

type Move<C> = <<C as Console>::Rules as Rules>::Move;
type Work<A> = Box<dyn FnOnce(&Cancel) -> A + Send>;

/// Slow work that waits for a thread.
pub(crate) struct Job<A> {
    pub(crate) work: Work<A>,
    pub(crate) cancel: Cancel,
}

pub(super) struct Timer {
    pub(super) due: Duration,
    pub(super) holds_input: bool,
}

struct Thought {
    cancel: Cancel,
    outlives_moves: bool,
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
pub struct Table<C: Console> {
    pub(crate) journal: Journal<C::Rules>,
    /// Games that a new deal replaced, until they are saved to their end.
    pub(crate) retired: Vec<Journal<C::Rules>>,
    pub(crate) job: Option<Job<C::Answer>>,
    pub(crate) bells: usize,
    pub(crate) quitting: bool,
    pub(super) lang: Lang,
    pub(super) room: Size,
    pub(super) watching: bool,
    /// Time that stands still while the board is hidden.
    pub(super) now: Duration,
    pub(super) clock: Duration,
    pub(super) clock_runs: bool,
    pub(super) timer: Option<Timer>,
    pub(super) news: Option<News>,
    pub(super) notice: Option<Notice>,
    thought: Option<Thought>,
}

impl<C: Console> Table<C> {
    pub(super) fn new(journal: Journal<C::Rules>, lang: Lang, news: News) -> Self {
        Self {
            clock: journal.time(),
            journal,
            retired: Vec::new(),
            job: None,
            bells: 0,
            quitting: false,
            lang,
            room: Size::default(),
            watching: false,
            now: Duration::ZERO,
            clock_runs: false,
            timer: None,
            news: Some(news),
            notice: None,
            thought: None,
        }
    }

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
        self.lang
    }

    /// The window, less the rows at the bottom that the quiet line or the replay takes.
    pub fn room(&self) -> Size {
        self.room
    }

    /// The time played, from the first move.
    pub fn clock(&self) -> Duration {
        self.clock
    }

    /// Whether the game is being watched and not played.
    pub fn is_replay(&self) -> bool {
        self.watching
    }

    /// Plays a move, if it is legal. [`Event::Changed`](crate::Event::Changed) follows.
    pub fn play(&mut self, step: Move<C>) -> bool {
        self.record(Action::Play(step))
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
        if self.watching {
            return;
        }
        // After `--seed` the whole sitting repeats, not only its first game.
        let origin = match self.journal.origin {
            Origin::Seed(seed) => Origin::Seed(seed.wrapping_add(1)),
            _ => Origin::Random(Dice::fresh_seed()),
        };
        let start = self.journal.start().redeal(origin.seed().unwrap_or_default());
        let old = std::mem::replace(&mut self.journal, Journal::with_origin(start, origin));
        self.retired.push(old);
        (self.clock, self.clock_runs, self.timer) = (Duration::ZERO, false, None);
        self.stop_thinking();
        self.news = Some(News::Dealt);
    }

    /// Ends the program.
    pub fn quit(&mut self) {
        self.quitting |= !self.watching;
    }

    /// Rings the terminal's bell.
    pub fn bell(&mut self) {
        self.bells += 1;
    }

    /// Asks for [`Event::Wake`](crate::Event::Wake) after `time`, in place of any earlier request.
    pub fn wake_in(&mut self, time: Duration) {
        self.timer = Some(Timer { due: self.now + time, holds_input: false });
    }

    /// Like [`Table::wake_in`], but keys and clicks wait until then, and then act in order.
    /// Quitting, help and pause do not wait.
    pub fn hold(&mut self, time: Duration) {
        self.timer = Some(Timer { due: self.now + time, holds_input: !self.watching });
    }

    /// Runs `work` on another thread, in place of any earlier work, for
    /// [`Event::Answer`](crate::Event::Answer). It is cancelled if the position changes first.
    pub fn think(&mut self, work: impl FnOnce(&Cancel) -> C::Answer + Send + 'static) {
        self.start_thinking(Box::new(work), false);
    }

    /// Like [`Table::think`], for an answer that is still of use after more moves on this board.
    pub fn think_ahead(&mut self, work: impl FnOnce(&Cancel) -> C::Answer + Send + 'static) {
        self.start_thinking(Box::new(work), true);
    }

    fn start_thinking(&mut self, work: Work<C::Answer>, outlives_moves: bool) {
        self.stop_thinking();
        let cancel = Cancel::default();
        self.thought = Some(Thought { cancel: cancel.clone(), outlives_moves });
        self.job = Some(Job { work, cancel });
    }

    pub(super) fn stop_thinking(&mut self) {
        self.job = None;
        if let Some(thought) = self.thought.take() {
            thought.cancel.set();
        }
    }

    pub(super) fn record(&mut self, action: Action<Move<C>>) -> bool {
        let changes_position = action.changes_position();
        let done = !self.watching && self.journal.push(self.clock, action);
        if done && changes_position {
            self.clock_runs = !self.journal.is_over();
            self.notice.take_if(|notice| notice.has_been_read(self.now));
            self.position_changed();
        }
        done
    }

    pub(super) fn position_changed(&mut self) {
        if self.thought.as_ref().is_some_and(|thought| !thought.outlives_moves) {
            self.stop_thinking();
        }
        self.news.get_or_insert(News::Changed);
    }
}
