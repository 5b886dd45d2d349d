//! When each move of a game was played.

use std::time::Duration;

use grid_core::{Journal, Pos};

use crate::proof::squared_distance;
use crate::rules::Game;

/// A move counts as near the one before if it is at most this many tiles away.
pub(crate) const NEAR_DISTANCE: usize = 2;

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
    /// The straight distance from the previous move, rounded to whole tiles.
    pub(crate) distance: usize,
}

impl Turn {
    /// Returns a turn for each move in [`Journal::line`].
    pub(crate) fn list(journal: &Journal<Game>) -> Vec<Self> {
        let mut turns: Vec<Self> = Vec::new();
        let mut previous_time = Duration::ZERO;
        for (index, step) in journal.line_entry_indices().into_iter().zip(journal.line()) {
            let time = journal.entries()[index].time;
            let pause = time - previous_time;
            let number = turns.len() + 1;
            let pos = step.pos;
            let square = turns.last().map_or(0, |previous| squared_distance(previous.pos, pos));
            let distance = (square as f64).sqrt().round() as usize;
            turns.push(Self { number, entries_before: index, time, pause, pos, distance });
            previous_time = time;
        }
        turns
    }
}
