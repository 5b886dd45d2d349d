//! Scores a guess by what may follow it.
//!
//! This is a depth-limited *expectimax search*. For each number that the tile may show, the layouts
//! are counted again with that number as a clue. The outcome is judged by its
//! [evaluation](crate::solver::evaluation), or by searching on from it: through a safe tile if there
//! is one, and otherwise through a few next guesses. The score is the sum of the outcomes' values,
//! each times its chance. David Hill's JSMinesweeper likewise scores a guess by this move and the next.
//!
//! The search prunes. It assumes an optimistic value for the outcomes that it has not counted yet,
//! and gives a guess up once even that cannot beat a `threshold`. Chances and values are all
//! relative to the position before the first guess, so that they can be compared at any depth.

use super::Strategy;
use super::candidates::count_untouched_neighbours;
use crate::solver::clue::Clue;
use crate::solver::counting::{BigFloat, Constraints, Counter};
use crate::solver::evaluation::PositionFeatures;
use crate::solver::{Knowledge, TileId};

/// Once the numbers that are left have less than this share of a tile's chance, they are not
/// counted. They are taken to be as good as the last one that was.
const NEGLIGIBLE_SHARE: f64 = 0.01;

/// With more useful safe tiles than this, one more number changes too little to be searched.
const MAX_SAFE_TILES_TO_SEARCH: usize = 4;

/// A next guess that is this much riskier than the safest is not tried.
const MAX_EXTRA_RISK: f64 = 0.08;

/// Numbers that differ by less than this are taken as equal, so that rounding decides nothing.
const TOLERANCE: f64 = 1e-9;

/// Describing a tile and running the network on it cost about this many units of work.
const WORK_PER_NEAR_TILE: usize = 25;

/// A tile to open, somewhere in the search.
#[derive(Clone, Copy)]
struct Branch {
    tile: TileId,
    /// The chance that play gets this far and the tile is safe.
    chance: f64,
    /// The value that is assumed for each outcome until it is counted.
    optimistic_value: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Score {
    pub(super) value: f64,
    /// True if the tile can show only one number.
    pub(super) tells_nothing: bool,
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
    counter: &'a mut Counter,
    /// The tiles that the search supposes to be open.
    opened: Vec<TileId>,
    work_limit: usize,
    /// The share of a value that comes from the evaluation. See [`Strategy::caution`].
    trust: f64,

    // These are of the position before the first guess.
    layouts: BigFloat,
    log_win_chance: f64,
    lowest_risk: f64,
}

impl<'a> Lookahead<'a> {
    /// Prepares to search until `counter` has done `work_limit`. Returns `None` if the layouts are
    /// too costly to count.
    pub(super) fn new(
        knowledge: &'a Knowledge,
        strategy: &'a Strategy,
        counter: &'a mut Counter,
        trust: f64,
        work_limit: usize,
    ) -> Option<Self> {
        let constraints = Constraints::of(knowledge);
        let layouts = counter.count(&constraints).ok()?;
        counter.compute_risks();
        let features = PositionFeatures::of(knowledge, counter, &[]);
        Some(Self {
            knowledge,
            strategy,
            constraints,
            counter,
            opened: Vec::new(),
            work_limit,
            trust,
            layouts,
            log_win_chance: features.log_win_chance(&strategy.weights),
            lowest_risk: features.lowest_risk,
        })
    }

    pub(super) fn is_over_budget(&self) -> bool {
        self.counter.work > self.work_limit
    }

    /// Scores a guess at `tile` by a search that is `depth` moves deep, the guess included. Returns
    /// `None` if the score is not above `threshold`, or the budget runs out.
    pub(super) fn score_guess(
        &mut self,
        tile: TileId,
        safety: f64,
        threshold: f64,
        depth: usize,
    ) -> Option<Score> {
        let optimistic_value = self.optimistic_value(1.0, self.lowest_risk);
        self.score(Branch { tile, chance: safety, optimistic_value }, threshold, depth)
    }

    /// Returns what an outcome is assumed to be worth, after a position of this value. Surviving
    /// the next move takes its risk out of the chance of winning.
    fn optimistic_value(&self, value: f64, next_risk: f64) -> f64 {
        self.strategy.optimism * value / (1.0 - next_risk).powf(self.trust)
    }

    fn score(&mut self, branch: Branch, threshold: f64, depth: usize) -> Option<Score> {
        let clue_count = self.constraints.clues.len();
        self.opened.push(branch.tile);
        self.constraints.clues.push(Clue::suppose_safe(branch.tile));
        let score = self.sum_outcomes(branch, threshold, depth);
        self.constraints.clues.truncate(clue_count);
        self.opened.pop();
        score.filter(|score| score.value > threshold + TOLERANCE)
    }

    /// Adds up the outcomes of a tile that is already supposed to be safe.
    fn sum_outcomes(&mut self, branch: Branch, threshold: f64, depth: usize) -> Option<Score> {
        let mut shown = Clue::new(branch.tile, 0, self.knowledge.unknown_neighbours(branch.tile));
        let mut score = Score { value: 0.0, tells_nothing: false };
        let mut uncounted = branch.chance;
        let mut last_value = 0.0;
        while usize::from(shown.mines) <= shown.tiles().len()
            && uncounted > branch.chance * NEGLIGIBLE_SHARE
        {
            let upper_bound = score.value + uncounted * branch.optimistic_value;
            if upper_bound <= threshold || self.is_over_budget() {
                return None;
            }
            self.constraints.clues.push(shown);
            if let Ok(layouts) = self.counter.count(&self.constraints)
                && !layouts.is_zero()
            {
                let chance = layouts.fraction_of(self.layouts);
                uncounted -= chance;
                let from_other_outcomes = score.value + uncounted * branch.optimistic_value;
                let value =
                    self.outcome_value(chance, threshold - from_other_outcomes, depth - 1)?;
                score.value += value;
                score.tells_nothing = chance > branch.chance - TOLERANCE;
                last_value = value / chance.max(TOLERANCE);
            }
            self.constraints.clues.pop();
            shown.mines += 1;
        }
        score.value += uncounted * last_value;
        Some(score)
    }

    /// Returns the value of the position that was last counted, times its `chance`. It may return
    /// `None` if that is not above `threshold`.
    fn outcome_value(&mut self, chance: f64, threshold: f64, depth: usize) -> Option<f64> {
        self.counter.compute_risks();
        let features = PositionFeatures::of(self.knowledge, self.counter, &self.opened);
        let near_tiles: usize = features.regions.iter().map(|region| region.tiles.len()).sum();
        self.counter.work += self.knowledge.ids().len() / 2 + near_tiles * WORK_PER_NEAR_TILE;
        let gain = features.log_win_chance(&self.strategy.weights) - self.log_win_chance;
        let value = (self.trust * gain).exp();
        if depth == 0
            || features.regions.is_empty()
            || chance < self.strategy.min_chance
            || features.useful_safe_tiles > MAX_SAFE_TILES_TO_SEARCH
        {
            return Some(chance * value);
        }

        if let Some(tile) = features.next_safe_tile {
            let optimistic_value = self.optimistic_value(value, 0.0);
            let score = self.score(Branch { tile, chance, optimistic_value }, threshold, depth)?;
            return Some(score.value);
        }

        let optimistic_value = self.optimistic_value(value, features.lowest_risk);
        let mut best = None;
        for NextGuess { tile, risk, .. } in self.next_guesses(features.lowest_risk) {
            let branch = Branch { tile, chance: chance * (1.0 - risk), optimistic_value };
            if let Some(score) = self.score(branch, best.unwrap_or(threshold), depth) {
                best = Some(score.value);
            }
        }
        best
    }

    /// Returns the most promising guesses in the position that was last counted, best first.
    fn next_guesses(&self, lowest_risk: f64) -> Vec<NextGuess> {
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
