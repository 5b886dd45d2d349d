//! Finds the numbers that make a tile certain, so that a tip can point at them.
//!
//! This is the search for a *minimal unsatisfiable subset*, by deletion. Suppose that the tile is
//! the opposite of what is claimed, and add clues outwards from it until they cannot all be
//! satisfied. Then try leaving out each clue in turn, and keep only those that the contradiction
//! needs.

use std::collections::HashSet;

use grid_core::Pos;

use super::clue::Clue;
use super::counting::{self, CountError};
use super::{Knowledge, Solver, TileId};

/// Once this much work is done, no more clues are tried for leaving out.
const MAX_WORK: usize = counting::MAX_WORK / 24;

impl Solver {
    /// Returns numbers that cannot all be satisfied unless `tile` is as `is_mine` says. Within the
    /// budget, none of them can be left out. Returns `None` if the numbers prove nothing without
    /// the count of mines, or are too costly to check.
    pub(crate) fn numbers_that_prove(
        &mut self,
        knowledge: &Knowledge,
        tile: TileId,
        is_mine: bool,
    ) -> Option<Vec<Pos>> {
        let work_limit = self.work() + MAX_WORK;
        let opposite = if is_mine { Clue::suppose_safe(tile) } else { Clue::suppose_mine(tile) };
        let mut clues = self.grow_until_unsatisfiable(knowledge, opposite)?;
        // The first clue is the supposition, which is always needed and is not a number.
        for index in (1..clues.len()).rev() {
            if self.work() > work_limit {
                break;
            }
            let removed = clues.remove(index);
            let result = self.counter.check_satisfiable(&clues);
            if !matches!(result, Err(CountError::Unsatisfiable { .. })) {
                clues.insert(index, removed);
            }
        }
        Some(clues[1..].iter().map(|clue| knowledge.pos(clue.at)).collect())
    }

    /// Adds clues breadth first, starting from `first`, until they cannot all be satisfied.
    fn grow_until_unsatisfiable(
        &mut self,
        knowledge: &Knowledge,
        first: Clue,
    ) -> Option<Vec<Clue>> {
        let mut clues = vec![first];
        let mut seen = HashSet::new();
        // The clues before this index have had the clues that share a tile with them added.
        let mut expanded = 0;
        loop {
            match self.counter.check_satisfiable(&clues) {
                Err(CountError::Unsatisfiable { .. }) => return Some(clues),
                Err(CountError::OverBudget { .. }) => return None,
                Ok(()) => {}
            }
            if expanded == clues.len() {
                return None;
            }
            // Doubling the clues finds a near proof first, and a far one without many checks.
            let target = 2 * clues.len();
            while expanded < clues.len() && clues.len() < target {
                let clue = clues[expanded];
                expanded += 1;
                for &tile in clue.tiles() {
                    for linked in clues_about(knowledge, tile) {
                        if seen.insert(linked.at) {
                            clues.push(linked);
                        }
                    }
                }
            }
        }
    }
}

/// Returns the clues that include `tile`.
fn clues_about(knowledge: &Knowledge, tile: TileId) -> impl Iterator<Item = Clue> {
    knowledge.neighbours(tile).into_iter().filter_map(|neighbour| knowledge.clue(neighbour))
}
