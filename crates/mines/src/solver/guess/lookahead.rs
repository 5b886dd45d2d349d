//! Scores a guess by what may follow it.
//!
//! This is a depth-limited *expectimax search*. For each number that the tile may show, the layouts
//! are counted again with that number as a clue. The outcome is judged by its
//! [`evaluation`], or by searching on from it: through a safe tile if there is one,
//! and otherwise through a few next guesses. The score is the sum of the outcomes' values, each
//! times its chance. David Hill's JSMinesweeper likewise scores a guess by this move and the next.
//!
//! The search prunes. It assumes an optimistic value for the outcomes that it has not counted yet,
//! and gives a guess up once even that cannot beat a `threshold`. Chances and values are all
//! relative to the position before the first guess, so that they can be compared at any depth.

use super::evaluation::{self, Evaluation};
use super::{Strategy, count_untouched_neighbours};
use crate::solver::clue::Clue;
use crate::solver::counting::{BigFloat, Constraints, Counter};
use crate::solver::{Knowledge, TileId};

/// An outcome that is rarer than this is evaluated without searching further. That changes its
/// value by a few hundredths, and so the score by less than a thousandth.
const MIN_CHANCE_TO_SEARCH: f64 = 0.015;

/// Once the numbers that are left have less than this share of a tile's chance, they are skipped.
const NEGLIGIBLE_SHARE: f64 = 1e-3;

/// With more useful safe tiles than this, one more number changes too little to be searched.
const MAX_SAFE_TILES_TO_SEARCH: usize = 3;

/// A guess that is this much riskier than the safest is not tried. It is about what the largest
/// drop in variance can earn.
pub(super) const MAX_EXTRA_RISK: f64 = 0.08;

/// A score must beat its threshold by this much, so that rounding decides nothing.
const TOLERANCE: f64 = 1e-9;

/// Looking at this many tiles costs about one unit of work.
const TILES_PER_UNIT_OF_WORK: usize = 4;

/// The position before the guess, which every outcome is measured against.
#[derive(Clone, Copy)]
pub(super) struct Baseline {
    pub(super) layouts: BigFloat,
    /// The position's [`evaluation::total_variance`].
    pub(super) variance: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Score {
    pub(super) value: f64,
    /// How many different numbers the tile was found to be able to show.
    pub(super) possible_numbers: usize,
}

struct NextGuess {
    tile: TileId,
    risk: f64,
    /// The risk with its penalty, in billionths so that rounding decides nothing. Lower is better.
    rank: u64,
}

pub(super) struct Lookahead<'a> {
    knowledge: &'a Knowledge,
    strategy: &'a Strategy,
    /// The constraints of `knowledge`, followed by two clues for each tile in `opened`.
    constraints: Constraints,
    baseline: Baseline,
    counter: &'a mut Counter,
    /// The tiles that the search supposes to be open.
    opened: Vec<TileId>,
    work_limit: usize,
}

impl<'a> Lookahead<'a> {
    pub(super) fn new(
        knowledge: &'a Knowledge,
        strategy: &'a Strategy,
        constraints: Constraints,
        baseline: Baseline,
        counter: &'a mut Counter,
        work_limit: usize,
    ) -> Self {
        Self { knowledge, strategy, constraints, baseline, counter, opened: Vec::new(), work_limit }
    }

    pub(super) fn is_over_budget(&self) -> bool {
        self.counter.work > self.work_limit
    }

    /// Scores opening `tile`, and searches `depth` more moves after it. `chance` is the chance that
    /// play gets this far and the tile is safe. Returns `None` if the score is not above
    /// `threshold`, or the budget runs out.
    pub(super) fn score(
        &mut self,
        tile: TileId,
        chance: f64,
        threshold: f64,
        depth: usize,
    ) -> Option<Score> {
        let clue_count = self.constraints.clues.len();
        let mut shown = Clue::new(tile, 0, self.knowledge.unknown_neighbours(tile));
        let mut upper_bound = chance * self.strategy.upper_bound;
        let mut uncounted_chance = chance;
        let mut possible_numbers = 0;
        self.opened.push(tile);
        while usize::from(shown.mines) <= shown.tiles().len()
            && uncounted_chance > chance * NEGLIGIBLE_SHARE
            && upper_bound > threshold
        {
            if self.is_over_budget() {
                self.opened.pop();
                return None;
            }
            self.constraints.clues.extend([Clue::suppose_safe(tile), shown]);
            if let Ok(layouts) = self.counter.count(&self.constraints)
                && !layouts.is_zero()
            {
                // Replace the optimistic value of this outcome with its real one.
                let outcome_chance = layouts.fraction_of(self.baseline.layouts);
                upper_bound -= outcome_chance * self.strategy.upper_bound;
                upper_bound += self.outcome_value(outcome_chance, threshold - upper_bound, depth);
                uncounted_chance -= outcome_chance;
                possible_numbers += 1;
            }
            self.constraints.clues.truncate(clue_count);
            shown.mines += 1;
        }
        self.opened.pop();
        if upper_bound > threshold + TOLERANCE {
            Some(Score { value: upper_bound, possible_numbers })
        } else {
            None
        }
    }

    /// Returns the value of the position that was last counted, times its `chance`. A result that
    /// is not above `threshold` need not be accurate.
    fn outcome_value(&mut self, chance: f64, threshold: f64, depth: usize) -> f64 {
        self.counter.compute_risks();
        let evaluation =
            Evaluation::of(self.knowledge, self.counter, &self.opened, self.baseline.variance);
        let static_value =
            chance * evaluation::value(&evaluation.features(), &self.strategy.weights);
        let is_solved = evaluation.lowest_risk == 0.0;
        if depth == 0
            || is_solved
            || chance < MIN_CHANCE_TO_SEARCH
            || evaluation.useful_safe_tiles > MAX_SAFE_TILES_TO_SEARCH
        {
            return static_value;
        }

        if let Some(safe_tile) = evaluation.next_safe_tile {
            let score = self.score(safe_tile, chance, threshold, depth - 1);
            return score.map_or(threshold, |score| score.value);
        }

        // Another guess is needed. The value is a blend of the evaluation and the best such guess,
        // so `best` starts at the score which that guess needs for the blend to reach the threshold.
        let search_weight = self.strategy.search_weight;
        let static_part = static_value * (1.0 - search_weight);
        let mut best = ((threshold - static_part) / search_weight).max(0.0);
        for guess in self.next_guesses(evaluation.lowest_risk) {
            let safe_chance = chance * (1.0 - guess.risk);
            if let Some(score) = self.score(guess.tile, safe_chance, best, depth - 1) {
                best = score.value;
            }
        }
        static_part + best * search_weight
    }

    /// Returns the most promising guesses in the position that was last counted, best first.
    fn next_guesses(&mut self, lowest_risk: f64) -> Vec<NextGuess> {
        self.counter.work += self.knowledge.ids().len() / TILES_PER_UNIT_OF_WORK;
        let risk_limit = (lowest_risk + MAX_EXTRA_RISK).min(1.0);
        let mut guesses = Vec::new();
        for tile in self.knowledge.unknown_tiles() {
            let risk = self.counter.risk(tile);
            if risk > 0.0 && risk < risk_limit {
                let untouched = count_untouched_neighbours(self.knowledge, self.counter, tile);
                let penalty = self.strategy.untouched_penalty * untouched as f64;
                let rank = ((risk + penalty) * 1e9).round() as u64;
                guesses.push(NextGuess { tile, risk, rank });
            }
        }
        let wanted = self.strategy.next_guesses;
        if guesses.len() > wanted {
            guesses.select_nth_unstable_by_key(wanted, |guess| (guess.rank, guess.tile));
            guesses.truncate(wanted);
        }
        guesses.sort_by_key(|guess| (guess.rank, guess.tile));
        guesses
    }
}
