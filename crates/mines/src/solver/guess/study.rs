//! What the `tune` example asks the solver about a position. No game needs any of it.
//!
//! Each method returns `None` if the layouts are too costly to count.

use grid_core::{Dice, Pos};

use super::lookahead::Lookahead;
use super::{candidates, endgame, is_endgame};
use crate::solver::counting::{BigFloat, Constraints};
use crate::solver::evaluation::PositionFeatures;
use crate::solver::{Knowledge, Solver, TileId, TileState};

impl Solver {
    pub(crate) fn features(&mut self, knowledge: &Knowledge) -> Option<PositionFeatures> {
        self.count_with_risks(knowledge)?;
        Some(PositionFeatures::of(knowledge, &self.counter, &[]))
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

    /// Returns how far `number`, which `tile` turned out to show, raised the estimated chance of
    /// winning above what was to be expected. `number` is `None` for a mine. Over all the layouts
    /// this averages exactly zero, however poor the estimate is.
    pub(crate) fn luck(
        &mut self,
        knowledge: &Knowledge,
        tile: TileId,
        number: Option<u8>,
    ) -> Option<f64> {
        let neighbours = knowledge.neighbours(tile);
        let known_mines =
            neighbours.iter().filter(|&&tile| knowledge.state(tile) == TileState::Mine).count();
        let weights = self.strategy.weights.clone();
        let mut luck = 0.0;
        self.for_each_outcome(knowledge, tile, |counter, mines, chance| {
            let features = PositionFeatures::of(knowledge, counter, &[tile]);
            let happened = number == Some(known_mines as u8 + mines);
            luck += features.log_win_chance(&weights).exp() * (f64::from(happened) - chance);
        })?;
        Some(luck)
    }

    /// Draws one of the layouts that fit the clues, each with the same chance, and returns all of
    /// its mines. Each tile that a clue touches is decided by its risk, given the ones before it.
    pub(crate) fn random_layout(
        &mut self,
        knowledge: &Knowledge,
        dice: &mut Dice,
    ) -> Option<Vec<Pos>> {
        let mut layout = knowledge.clone();
        let mut untouched = Vec::new();
        for tile in knowledge.unknown_tiles() {
            if knowledge.touches_open_tile(tile) {
                self.count_with_risks(&layout)?;
                let fraction = f64::from(dice.next_u64() as u32) / 2f64.powi(32);
                layout.mark(tile, fraction < self.counter.risk(tile));
            } else {
                untouched.push(tile);
            }
        }
        dice.shuffle(&mut untouched);
        for tile in untouched {
            layout.mark(tile, layout.mines_left > 0);
        }
        let mines = layout.ids().filter(|&tile| layout.state(tile) == TileState::Mine);
        Some(mines.map(|tile| layout.pos(tile)).collect())
    }

    fn count_with_risks(&mut self, knowledge: &Knowledge) -> Option<BigFloat> {
        let layouts = self.counter.count(&Constraints::of(knowledge)).ok()?;
        self.counter.compute_risks();
        Some(layouts)
    }
}
