//! What may follow a guess, without any search.

use crate::solver::clue::Clue;
use crate::solver::counting::{Constraints, CountError, Counter};
use crate::solver::{Knowledge, Solver, TileId, is_certain};

impl Solver {
    /// Returns the chance that opening `tile` proves another tile safe or ends the game, if `tile`
    /// is no mine. `knowledge` must have every certain tile marked, and no safe tile.
    pub(crate) fn chance_of_progress(
        &mut self,
        knowledge: &Knowledge,
        tile: TileId,
    ) -> Option<f64> {
        let mut survival = 0.0;
        let mut progress = 0.0;
        self.for_each_outcome(knowledge, tile, |counter, _, chance| {
            let safe_groups = counter.group_risks().filter(|group| group.risk == 0.0);
            let safe_tiles: usize = safe_groups.map(|group| group.tiles).sum();
            let is_solved = counter.group_risks().all(|group| is_certain(group.risk));
            survival += chance;
            // One of the safe tiles is `tile` itself.
            if safe_tiles > 1 || is_solved {
                progress += chance;
            }
        })?;
        Some(progress / survival)
    }

    /// Calls `visit` for each number that `tile` may show, with the counted risks, the mines among
    /// its unknown neighbours, and the chance of that. Returns `None` if counting is too costly.
    pub(super) fn for_each_outcome(
        &mut self,
        knowledge: &Knowledge,
        tile: TileId,
        mut visit: impl FnMut(&Counter, u8, f64),
    ) -> Option<()> {
        let mut constraints = Constraints::of(knowledge);
        let layouts = self.counter.count(&constraints).ok()?;
        constraints.clues.push(Clue::suppose_safe(tile));
        for mines in 0..=knowledge.count_unknown_neighbours(tile) as u8 {
            constraints.clues.push(Clue::new(tile, mines, knowledge.unknown_neighbours(tile)));
            match self.counter.count(&constraints) {
                Ok(fitting) if !fitting.is_zero() => {
                    self.counter.compute_risks();
                    visit(&self.counter, mines, fitting.fraction_of(layouts));
                }
                Err(CountError::OverBudget { .. }) => return None,
                _ => {}
            }
            constraints.clues.pop();
        }
        Some(())
    }
}
