//! When each move of a game was played.

use std::time::Duration;

use grid_core::{Journal, Pos};

use crate::rules::Game;

/// A move that was not taken back, and its timing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    /// The move's number, counted from 1.
    pub(crate) number: usize,
    /// How many entries of the journal come before the move.
    pub(crate) entries_before: usize,
    /// The time on the game's clock.
    pub(crate) time: Duration,
    /// The time since the previous move.
    pub(crate) pause: Duration,
    pub(crate) pos: Pos,
}

impl Turn {
    /// Returns a turn for each move in [`Journal::line`].
    pub(super) fn list(journal: &Journal<Game>) -> Vec<Self> {
        let mut turns = Vec::new();
        let mut previous_time = Duration::ZERO;
        for (index, step) in journal.line_entry_indices().into_iter().zip(journal.line()) {
            let time = journal.entries()[index].time;
            let pause = time - previous_time;
            let number = turns.len() + 1;
            turns.push(Self { number, entries_before: index, time, pause, pos: step.pos });
            previous_time = time;
        }
        turns
    }
}
