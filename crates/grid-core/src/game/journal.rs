//! A game's whole story: the starting board and the timed entries since.

use std::borrow::Cow;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::history::History;
use super::{Outcome, Rules};
use crate::Choices;

/// The starting board and the timed entries since. Every entry has passed through the rules.
///
/// ```
/// # include!(concat!(env!("CARGO_MANIFEST_DIR"), "/doc/rules.rs"));
/// # fn main() {
/// use std::time::Duration;
/// use grid_core::{Action, Journal, Source};
///
/// let mut game = Journal::new(Walk(Pos::new(2, 0)));
/// assert!(game.push(Duration::ZERO, Action::Play(Pos::new(1, 0))));
/// assert!(game.push(Duration::from_millis(1250), Action::Undo));
/// assert!(game.to_string().ends_with("board 2,0\n0.000 1,0;\n1.250 undo;\n"));
///
/// let read = Journal::<Walk>::read(&Source::new("walk.txt", game.to_string())).unwrap();
/// assert_eq!(read.undone(), [Pos::new(1, 0)]);
/// # }
/// ```
#[derive(Clone)]
pub struct Journal<R: Rules> {
    pub(crate) started: SystemTime,
    pub(crate) origin: Origin,
    /// The view and the controls that it is played with, where they are not the usual ones.
    pub(crate) look: Choices,
    /// Whether the player asked that it not be saved.
    pub(crate) unsaved: bool,
    entries: Vec<Entry<R::Move>>,
    history: History<R>,
    helped: Option<Practice>,
    /// How many entries led to its first ending.
    ending: Option<usize>,
}

/// Why a game cannot set a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Practice {
    Seed,
    Board,
    SecondTry,
    Undo,
    Aid,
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
        Self::dealt(start, Origin::Board, UNIX_EPOCH)
    }

    pub(crate) fn dealt(start: R, origin: Origin, date: SystemTime) -> Self {
        let (look, unsaved, entries, helped, ending) = Default::default();
        let history = History::new(start);
        Self { started: date, origin, look, unsaved, entries, history, helped, ending }
            .dealt_at(date)
    }

    pub(crate) fn dealt_at(self, date: SystemTime) -> Self {
        let since_epoch = date.duration_since(UNIX_EPOCH).unwrap_or_default();
        Self { started: UNIX_EPOCH + whole_millis(since_epoch), ..self }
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
            self.helped = self.helped.or(match action {
                Action::Undo if !self.start().undo_is_free() => Some(Practice::Undo),
                Action::Aid => Some(Practice::Aid),
                _ => None,
            });
            self.entries.push(Entry { time: whole_millis(time).max(self.time()), action });
            self.ending = self.ending.or(self.is_over().then_some(self.entries.len()));
        }
        allowed
    }

    /// When it was dealt, which tells it from the player's other games.
    pub fn started(&self) -> SystemTime {
        self.started
    }

    /// The seed that it was dealt from, unless the board was given.
    pub fn seed(&self) -> Option<u64> {
        self.origin.seed()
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

    /// The moves that have been taken back and can be played again, the next first.
    pub fn undone(&self) -> &[R::Move] {
        self.history.undone()
    }

    /// The clock at the last entry.
    pub fn time(&self) -> Duration {
        self.entries.last().map_or(Duration::ZERO, |entry| entry.time)
    }

    /// Why the game, as it goes on now, cannot set a record.
    pub(crate) fn practice(&self) -> Option<Practice> {
        match self.origin {
            Origin::Random(_) | Origin::Daily(_) if self.went_on() => Some(Practice::Undo),
            Origin::Random(_) | Origin::Daily(_) => self.helped,
            Origin::Seed(_) => self.helped.or(Some(Practice::Seed)),
            Origin::DailyAgain(_) => Some(Practice::SecondTry),
            Origin::Board => self.helped.or(Some(Practice::Board)),
        }
    }

    /// Whether the player took a tip, or took a move back where that is not free.
    pub fn was_helped(&self) -> bool {
        self.helped.is_some()
    }

    /// Whether the position changed after its first ending.
    pub(crate) fn went_on(&self) -> bool {
        let later = &self.entries[self.ending.unwrap_or(self.entries.len())..];
        later.iter().any(|entry| entry.action.changes_position())
    }

    /// The game up to its first ending, which is what counts.
    pub fn as_it_counts(&self) -> Cow<'_, Self> {
        match self.ending.filter(|&ending| ending < self.entries.len()) {
            Some(ending) => Cow::Owned(self.until(ending)),
            None => Cow::Borrowed(self),
        }
    }

    /// Whether a move has ever been made.
    pub fn has_begun(&self) -> bool {
        self.history.has_begun()
    }

    /// Whether the game has ended, one way or another.
    pub fn is_over(&self) -> bool {
        self.state().outcome() != Outcome::Unfinished
    }

    /// The same game after no more than this many entries.
    pub fn until(&self, entries: usize) -> Self {
        let mut game = Self::dealt(self.start().clone(), self.origin, self.started);
        for Entry { time, action } in self.entries.iter().take(entries) {
            game.push(*time, action.clone());
        }
        game
    }
}

fn whole_millis(time: Duration) -> Duration {
    Duration::new(time.as_secs(), time.subsec_millis() * 1_000_000)
}
