//! The record of one game: its starting board, and the timed entries since.

use std::borrow::Cow;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::date::truncate_to_millis;
use super::history::History;
use super::{Action, Entry, Metadata, Origin, Outcome, Practice, Rules};

/// A game's starting board, and the timed entries since. The rules have accepted every entry.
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
    pub(crate) metadata: Metadata,
    entries: Vec<Entry<R::Move>>,
    history: History<R>,
    /// The first help that the player took: an aid, or an undo that was not free.
    first_help: Option<Practice>,
    /// The number of entries when the game first ended. An undo can take an ending back.
    first_ending: Option<usize>,
}

impl<R: Rules> Journal<R> {
    /// A game on a given board, with no entries yet. It is practice, so it cannot set a record.
    pub fn new(start: R) -> Self {
        Self::dealt(start, Origin::Board, UNIX_EPOCH)
    }

    /// Gives the game the date at which it was played, as another program's recording states it.
    pub fn dated(mut self, date: SystemTime) -> Self {
        self.metadata = Metadata::new(self.metadata.origin, date);
        self
    }

    /// A game with no entries yet, whose board was dealt at `date`.
    pub(crate) fn dealt(start: R, origin: Origin, date: SystemTime) -> Self {
        Self {
            metadata: Metadata::new(origin, date),
            entries: Vec::new(),
            history: History::new(start),
            first_help: None,
            first_ending: None,
        }
    }

    /// Adds an entry, or returns false if the rules refuse it. The time is kept to the
    /// millisecond, and is raised to that of the last entry if it is earlier.
    pub fn push(&mut self, time: Duration, action: Action<R::Move>) -> bool {
        let is_legal = match &action {
            Action::Play(step) => self.history.play(step),
            Action::Undo => R::UNDO && self.history.undo(),
            Action::Redo => self.history.redo(),
            Action::Aid | Action::Quit => true,
        };
        if !is_legal {
            return false;
        }
        if self.first_help.is_none() {
            self.first_help = match action {
                Action::Undo if !self.start().undo_is_free() => Some(Practice::Undo),
                Action::Aid => Some(Practice::Aid),
                _ => None,
            };
        }
        let time = truncate_to_millis(time).max(self.time());
        self.entries.push(Entry { time, action });
        if self.first_ending.is_none() && self.is_over() {
            self.first_ending = Some(self.entries.len());
        }
        true
    }

    /// When the game was dealt. This also identifies it among the player's games.
    pub fn started(&self) -> SystemTime {
        self.metadata.started
    }

    /// The seed that the game was dealt from, unless the board was given.
    pub fn seed(&self) -> Option<u64> {
        self.metadata.origin.seed()
    }

    /// The board before any move.
    pub fn start(&self) -> &R {
        self.history.start()
    }

    /// The current board.
    pub fn state(&self) -> &R {
        self.history.state()
    }

    /// Everything that happened, in order.
    pub fn entries(&self) -> &[Entry<R::Move>] {
        &self.entries
    }

    /// The moves that lead from the start to the current board, without those taken back.
    pub fn line(&self) -> &[R::Move] {
        self.history.line()
    }

    /// For each move of [`Journal::line`], the index in [`Journal::entries`] of the entry that
    /// played it or last redid it. That entry holds the time of the move.
    pub fn line_entry_indices(&self) -> Vec<usize> {
        let mut indices = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            match entry.action {
                Action::Play(_) | Action::Redo => indices.push(index),
                Action::Undo => {
                    indices.pop();
                }
                Action::Aid | Action::Quit => {}
            }
        }
        indices
    }

    /// The moves that have been taken back and can be played again, the next one first.
    pub fn undone(&self) -> &[R::Move] {
        self.history.undone()
    }

    /// The time of the last entry, or zero if there is none.
    pub fn time(&self) -> Duration {
        self.entries.last().map_or(Duration::ZERO, |entry| entry.time)
    }

    /// Why the game cannot set a record from here on, or `None` if it can.
    pub(crate) fn practice(&self) -> Option<Practice> {
        match self.metadata.origin {
            Origin::Random(_) | Origin::Daily(_) => {
                if self.continued_after_ending() {
                    Some(Practice::Undo)
                } else {
                    self.first_help
                }
            }
            Origin::Seed(_) => self.first_help.or(Some(Practice::Seed)),
            Origin::DailyAgain(_) => Some(Practice::SecondTry),
            Origin::Board => self.first_help.or(Some(Practice::Board)),
        }
    }

    /// True if the player took a tip, or took a move back in a game where that is not free.
    pub fn was_helped(&self) -> bool {
        self.first_help.is_some()
    }

    /// True if the position changed after the game first ended.
    pub(crate) fn continued_after_ending(&self) -> bool {
        let Some(ending) = self.first_ending else {
            return false;
        };
        self.entries[ending..].iter().any(|entry| entry.action.changes_position())
    }

    /// The game up to its first ending, which is the part that counts for the records.
    pub fn as_it_counts(&self) -> Cow<'_, Self> {
        match self.first_ending {
            Some(ending) if ending < self.entries.len() => Cow::Owned(self.until(ending)),
            _ => Cow::Borrowed(self),
        }
    }

    /// True if a move has been made, even one that was then taken back.
    pub fn has_begun(&self) -> bool {
        self.history.has_begun()
    }

    /// True if the game is won, lost or drawn.
    pub fn is_over(&self) -> bool {
        self.state().outcome() != Outcome::Unfinished
    }

    /// A copy of the game with no more than its first `entries` entries.
    pub fn until(&self, entries: usize) -> Self {
        let mut journal = Self::dealt(self.start().clone(), self.metadata.origin, self.started());
        for entry in self.entries.iter().take(entries) {
            journal.push(entry.time, entry.action.clone());
        }
        journal
    }
}
