//! The state that a search shares with other threads.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use grid_core::Cancel;

use crate::rules::Move;

/// Lets another thread follow a search, and stop it.
#[derive(Default)]
pub(crate) struct Progress {
    /// Once this is set, the solver returns soon, with a solution that may be long.
    pub(super) cancel: Cancel,
    lower_bound: AtomicUsize,
    visited: AtomicU64,
    best: Mutex<Option<Vec<Move>>>,
}

impl Progress {
    pub(crate) fn with_cancel(cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..Self::default() }
    }

    /// Returns the length that any solution is proved to need, or 0 before IDA* has started.
    pub(crate) fn lower_bound(&self) -> usize {
        self.lower_bound.load(Relaxed)
    }

    pub(super) fn set_lower_bound(&self, length: usize) {
        self.lower_bound.store(length, Relaxed);
    }

    /// Returns how many positions IDA* has visited.
    pub(crate) fn visited(&self) -> u64 {
        self.visited.load(Relaxed)
    }

    pub(super) fn add_visited(&self, count: u64) {
        self.visited.fetch_add(count, Relaxed);
    }

    /// Returns the shortest solution that a beam has found so far.
    pub(crate) fn best(&self) -> Option<Vec<Move>> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(super) fn set_best(&self, moves: &[Move]) {
        *self.best.lock().unwrap_or_else(PoisonError::into_inner) = Some(moves.to_vec());
    }

    /// Returns true if the search is cancelled, or has visited more than `budget` positions.
    pub(super) fn must_stop(&self, budget: u64) -> bool {
        self.visited() > budget || self.cancel.is_set()
    }
}
