//! What the `tune` example asks the solver about a position. No game needs any of it.
//!
//! Each method returns `None` if the layouts are too costly to count.

use super::lookahead::Lookahead;
use super::{candidates, endgame, is_endgame};
use crate::solver::counting::{BigFloat, Constraints};
use crate::solver::evaluation::Description;
use crate::solver::{Knowledge, Solver, TileId};

impl Solver {
    pub(crate) fn describe(&mut self, knowledge: &Knowledge) -> Option<Description> {
        self.count_with_risks(knowledge)?;
        Some(Description::of(knowledge, &self.counter, &[]))
    }

    /// Returns the chance of winning with perfect play, or `None` if this is not an endgame.
    pub(crate) fn exact_win_chance(&mut self, knowledge: &Knowledge) -> Option<f64> {
        let layouts = self.count_with_risks(knowledge)?;
        if !is_endgame(knowledge, layouts, &self.strategy) {
            return None;
        }
        let tiles: Vec<TileId> = knowledge.unknown_tiles().collect();
        endgame::win_chance(knowledge, &tiles, &self.counter.layouts(&tiles))
    }

    /// Returns the score of a guess at `tile` by a search of one move. It is the chance of winning
    /// that the search expects, divided by the chance that the evaluation gives without a search.
    pub(crate) fn score_guess(&mut self, knowledge: &Knowledge, tile: TileId) -> Option<f64> {
        self.count_with_risks(knowledge)?;
        let safety = 1.0 - self.counter.risk(tile);
        let mut lookahead =
            Lookahead::new(knowledge, &self.strategy, &mut self.counter, 1.0, usize::MAX)?;
        Some(lookahead.score_guess(tile, safety, 0.0, 1)?.value)
    }

    /// Returns the candidates for a guess that are at most `extra_risk` riskier than the safest.
    pub(crate) fn plausible_guesses(
        &mut self,
        knowledge: &Knowledge,
        extra_risk: f64,
    ) -> Option<Vec<TileId>> {
        self.count_with_risks(knowledge)?;
        let mut candidates = candidates::list(knowledge, &self.counter);
        let best_safety = candidates.iter().map(|candidate| candidate.safety).fold(0.0, f64::max);
        candidates.retain(|candidate| candidate.safety >= best_safety - extra_risk);
        Some(candidates.iter().map(|candidate| candidate.tile).collect())
    }

    fn count_with_risks(&mut self, knowledge: &Knowledge) -> Option<BigFloat> {
        let layouts = self.counter.count(&Constraints::of(knowledge)).ok()?;
        self.counter.compute_risks();
        Some(layouts)
    }
}
