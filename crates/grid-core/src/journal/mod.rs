//! A game's whole story: the starting board and the timed entries since.

mod format;
mod history;

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::{Outcome, Rules};
use history::History;

/// The starting board and the timed entries since. Every entry has passed through the rules.
#[derive(Clone)]
pub struct Journal<R: Rules> {
    pub(crate) started: SystemTime,
    pub(crate) origin: Origin,
    entries: Vec<Entry<R::Move>>,
    history: History<R>,
    helped: bool,
}

/// Where a board came from, which decides whether it can set a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Random(u64),
    Seed(u64),
    Daily(u64),
    DailyAgain(u64),
    Board,
}

impl Origin {
    pub(crate) fn seed(self) -> Option<u64> {
        match self {
            Self::Random(seed) | Self::Seed(seed) | Self::Daily(seed) | Self::DailyAgain(seed) => {
                Some(seed)
            }
            Self::Board => None,
        }
    }
}

/// Something that happened, and when.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<M> {
    /// The game's clock, which starts with the first move.
    pub time: Duration,
    /// What happened.
    pub action: Action<M>,
}

/// What an [`Entry`] records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action<M> {
    /// A move.
    Play(M),
    /// The last move was taken back.
    Undo,
    /// The move last taken back was played again.
    Redo,
    /// The player took help, such as a tip.
    Aid,
    /// The player left. It keeps the time spent since the last move.
    Quit,
}

impl<M> Action<M> {
    /// Whether the position is another afterwards.
    pub(crate) fn changes_position(&self) -> bool {
        !matches!(self, Self::Aid | Self::Quit)
    }
}

impl<R: Rules> Journal<R> {
    /// A game on a given board, with no entries yet. It is practice.
    pub fn new(start: R) -> Self {
        Self::with_origin(start, Origin::Board)
    }

    pub(crate) fn with_origin(start: R, origin: Origin) -> Self {
        let history = History::new(start);
        let started = SystemTime::now().max(UNIX_EPOCH);
        Self { started, origin, entries: Vec::new(), history, helped: false }
    }

    /// Adds an entry, or returns false if the rules refuse it. Time is kept to the millisecond
    /// and never runs backwards.
    pub fn push(&mut self, time: Duration, action: Action<R::Move>) -> bool {
        let allowed = match &action {
            Action::Play(step) => self.history.play(step),
            Action::Undo => R::UNDO && self.history.undo(),
            Action::Redo => self.history.redo(),
            Action::Aid | Action::Quit => true,
        };
        if allowed {
            self.helped |= matches!(action, Action::Undo | Action::Aid);
            let time = Duration::new(time.as_secs(), time.subsec_millis() * 1_000_000);
            self.entries.push(Entry { time: time.max(self.time()), action });
        }
        allowed
    }

    /// The board before any move.
    pub fn start(&self) -> &R {
        self.history.start()
    }

    /// The board now.
    pub fn state(&self) -> &R {
        self.history.state()
    }

    /// Everything that happened, in order.
    pub fn entries(&self) -> &[Entry<R::Move>] {
        &self.entries
    }

    /// The moves that lead from the start to the board now, without those taken back.
    pub fn line(&self) -> &[R::Move] {
        self.history.line()
    }

    /// The clock at the last entry.
    pub fn time(&self) -> Duration {
        self.entries.last().map_or(Duration::ZERO, |entry| entry.time)
    }

    /// Whether the game cannot set a record.
    pub(crate) fn is_practice(&self) -> bool {
        self.helped || !matches!(self.origin, Origin::Random(_) | Origin::Daily(_))
    }

    /// Whether a move has ever been made.
    pub fn has_begun(&self) -> bool {
        self.history.has_begun()
    }

    /// Whether the game has ended, one way or another.
    pub fn is_over(&self) -> bool {
        self.state().outcome() != Outcome::Unfinished
    }

    /// The same game before its first entry.
    pub(crate) fn rewound(&self) -> Self {
        Self { started: self.started, ..Self::with_origin(self.start().clone(), self.origin) }
    }
}
