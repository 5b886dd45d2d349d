//! How much of its 3BV a game had cleared at each moment.

use std::time::Duration;

use grid_core::{Journal, Rules};

use crate::rules::Game;

/// A longer game is sampled at about this many moves, since each sample goes over the whole field.
const MAX_SAMPLES: usize = 2000;

pub(crate) struct Curve {
    /// The time of a move, and the 3BV cleared after it, in order.
    samples: Vec<(Duration, usize)>,
    /// The 3BV of the whole board.
    pub(crate) total: usize,
    pub(crate) end: Duration,
}

impl Curve {
    pub(crate) fn of(journal: &Journal<Game>) -> Self {
        let moves = journal.line();
        let interval = moves.len().div_ceil(MAX_SAMPLES);
        let mut game = journal.start().clone();
        let mut samples = Vec::new();
        for (index, entry) in journal.line_entry_indices().into_iter().enumerate() {
            game.play(&moves[index]);
            if index.is_multiple_of(interval) || index + 1 == moves.len() {
                samples.push((journal.entries()[entry].time, game.cleared_bbbv()));
            }
        }
        Self { samples, total: game.figure().unwrap_or_default(), end: journal.time() }
    }

    pub(crate) fn cleared_at(&self, time: Duration) -> usize {
        let so_far = self.samples.partition_point(|&(played, _)| played <= time);
        self.samples[..so_far].last().map_or(0, |&(_, cleared)| cleared)
    }

    /// Returns when at least `cleared` of the 3BV was first cleared, if it ever was.
    pub(crate) fn time_to_clear(&self, cleared: usize) -> Option<Duration> {
        let &(time, _) = self.samples.iter().find(|&&(_, so_far)| so_far >= cleared)?;
        Some(time)
    }
}
