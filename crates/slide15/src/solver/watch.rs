//! A search, as another thread sees it.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use grid_core::Cancel;

use crate::rules::Move;

/// Lets another thread follow a search, and stop it.
#[derive(Default)]
pub(crate) struct Watch {
    /// Once it is set, the solution is any that is at hand.
    pub(crate) cancel: Cancel,
    /// The length below which a proof has ruled out every solution.
    pub(crate) at_least: AtomicUsize,
    pub(crate) visited: AtomicU64,
    best: Mutex<Option<Vec<Move>>>,
}

impl Watch {
    pub(crate) fn until(cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..Self::default() }
    }

    /// The best solution so far.
    pub(crate) fn best(&self) -> Option<Vec<Move>> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(super) fn is_spent(&self, budget: u64) -> bool {
        self.visited.load(Relaxed) > budget || self.cancel.is_set()
    }

    pub(super) fn found(&self, moves: &[Move]) {
        *self.best.lock().unwrap_or_else(PoisonError::into_inner) = Some(moves.to_vec());
    }
}
