//! The numbers that make a tile certain.

use std::collections::HashSet;

use grid_core::Pos;

use super::Solver;
use super::graph::{Failure, MOST_WORK};
use super::notes::{Clue, Id, Notes};

/// The counting that may go into leaving out numbers that are not needed.
const TRIMMING: usize = MOST_WORK / 24;

impl Solver {
    /// Numbers that cannot all be met unless `tile` is as claimed, with none to spare.
    pub(crate) fn witnesses(&mut self, notes: &Notes, tile: Id, is_mine: bool) -> Option<Vec<Pos>> {
        let mut clues = vec![Clue::new(tile, u8::from(!is_mine), [tile])];
        let (mut seen, mut spread) = (HashSet::new(), 0);
        let work_limit = self.work() + TRIMMING;
        loop {
            match self.counter.check(&clues) {
                Err(Failure::Unmet(_)) => break,
                Ok(()) if spread < clues.len() => {}
                _ => return None,
            }
            // Doubling finds a near proof first, and a far one without many checks.
            let enough = 2 * clues.len();
            while spread < clues.len() && clues.len() < enough {
                let from = clues[spread];
                let linked = from.tiles().iter().flat_map(|&tile| clues_of(notes, tile));
                clues.extend(linked.filter(|clue| seen.insert(clue.at)));
                spread += 1;
            }
        }
        for place in (1..clues.len()).rev() {
            if self.work() > work_limit {
                break;
            }
            let spare = clues.remove(place);
            if !matches!(self.counter.check(&clues), Err(Failure::Unmet(_))) {
                clues.insert(place, spare);
            }
        }
        Some(clues[1..].iter().map(|clue| notes.pos(clue.at)).collect())
    }
}

fn clues_of(notes: &Notes, tile: Id) -> impl Iterator<Item = Clue> {
    notes.around(tile).into_iter().filter_map(|near| notes.clue(near))
}
