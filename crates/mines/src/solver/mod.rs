//! The solver: each tile's chance of being a mine, and the best tile to open.
//!
//! It is given only the open numbers and the number of mines, so it cannot see a hidden mine. It
//! works in three stages, each of which costs more than the one before:
//!
//! 1. [`knowledge`] makes the cheap deductions, from one number or a pair of numbers.
//! 2. [`counting`] counts the *layouts*, which are the ways to place the mines that fit every
//!    number. That gives exact odds. Past its budget, [`belief_propagation`] estimates them.
//! 3. [`guess`] chooses a tile when none is safe. It searches a few moves ahead, and judges the
//!    positions that it reaches by their [`evaluation`].
//!
//! Budgets count work and not time, so that every machine gives the same answers.
//! `docs/mines-solver.md` has the budgets and the win rates.

mod belief_propagation;
mod clue;
mod counting;
pub(crate) mod evaluation;
mod guess;
mod knowledge;
mod minimal_proof;

use grid_core::{Grid, Pos};

pub(crate) use crate::rules::Position;
use counting::{Constraints, CountError, Counter};
pub(crate) use guess::Strategy;
pub(crate) use guess::chain::is_even_chance;
pub(crate) use knowledge::{Knowledge, TileId, TileState};

/// The work that may go into the odds of one position, over all of its attempts at a count.
const MAX_WORK_FOR_ODDS: usize = 3 * counting::MAX_WORK;

/// The reason that no layout fits a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contradiction {
    /// The number on this tile cannot be satisfied.
    Number(Pos),
    /// The numbers can be satisfied, but not with the position's number of mines.
    MineCount,
}

/// Each covered tile's *risk*, which is its chance of being a mine.
#[derive(Clone, Debug)]
pub(crate) struct Odds {
    /// A risk is exactly 0 or 1 only if that is proved. An open tile has none.
    pub(crate) risks: Grid<Option<f64>>,
    /// False if counting ran out of budget, so that the risks between 0 and 1 are estimates.
    pub(crate) exact: bool,
}

impl Odds {
    /// Returns the covered tiles that are proved safe, in reading order.
    pub(crate) fn safe_tiles(&self) -> impl Iterator<Item = Pos> {
        self.tiles_with_risk(0.0)
    }

    /// Returns the tiles that are proved to be mines, in reading order.
    pub(crate) fn mine_tiles(&self) -> impl Iterator<Item = Pos> {
        self.tiles_with_risk(1.0)
    }

    /// Returns the tiles that have exactly this risk, in reading order.
    pub(crate) fn tiles_with_risk(&self, wanted: f64) -> impl Iterator<Item = Pos> {
        self.risks.iter().filter(move |(_, risk)| **risk == Some(wanted)).map(|(pos, _)| pos)
    }

    /// Returns the first tile with the lowest risk, or `None` if only mines are left.
    fn safest_tile(&self) -> Option<Pos> {
        let mut safest = None;
        let mut lowest_risk = 1.0;
        for (pos, &risk) in self.risks.iter() {
            if let Some(risk) = risk
                && risk < lowest_risk
            {
                safest = Some(pos);
                lowest_risk = risk;
            }
        }
        safest
    }
}

/// The odds of a position, with the guess to make in it.
#[derive(Clone, Debug)]
pub(crate) struct OddsAndGuess {
    pub(crate) odds: Odds,
    /// The best guess, if no tile is safe.
    pub(crate) best: Option<Pos>,
}

/// Whether a count took every clue into account.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coverage {
    AllClues,
    /// Some clues were left out to stay within the budget.
    SomeClues,
}

/// The solver. Reuse one for many positions, since it keeps its buffers.
#[derive(Default)]
pub(crate) struct Solver {
    counter: Counter,
    strategy: Strategy,
}

impl Solver {
    /// Returns a solver that guesses by `strategy` in place of the default one.
    #[cfg(any(test, feature = "tuning"))]
    pub(crate) fn with_strategy(strategy: Strategy) -> Self {
        Self { counter: Counter::default(), strategy }
    }

    /// Returns the odds, and marks in `knowledge` every tile that they prove.
    pub(crate) fn odds(&mut self, knowledge: &mut Knowledge) -> Result<Odds, Contradiction> {
        let coverage = self.mark_certain_tiles(knowledge)?;
        let estimates = match coverage {
            Coverage::AllClues => None,
            Coverage::SomeClues => Some(belief_propagation::estimate_risks(knowledge)),
        };
        let risks = Grid::from_fn(knowledge.size(), |pos| {
            let tile = knowledge.id(pos);
            match knowledge.state(tile) {
                TileState::Unknown => match &estimates {
                    Some(estimates) => Some(estimates[tile]),
                    None => Some(self.counter.risk(tile)),
                },
                TileState::Safe => Some(0.0),
                TileState::Mine => Some(1.0),
                TileState::Open | TileState::Border => None,
            }
        });
        Ok(Odds { risks, exact: coverage == Coverage::AllClues })
    }

    /// Returns a safe tile if there is one, and otherwise the best guess. Returns `None` if only
    /// mines are left.
    pub(crate) fn best_tile(
        &mut self,
        knowledge: &mut Knowledge,
    ) -> Result<Option<Pos>, Contradiction> {
        if let Some(safe) = knowledge.deduce_safe_tile()? {
            return Ok(Some(knowledge.pos(safe)));
        }
        let coverage = self.mark_certain_tiles(knowledge)?;
        if let Some(safe) = knowledge.safe_tile() {
            return Ok(Some(knowledge.pos(safe)));
        }
        if coverage == Coverage::AllClues
            && knowledge.unknown_count > 0
            && let Some(guess) = guess::best_guess(knowledge, &mut self.counter, &self.strategy)
        {
            return Ok(Some(knowledge.pos(guess)));
        }
        Ok(self.odds(knowledge)?.safest_tile())
    }

    /// Returns the tiles of the coin toss that `pos` is part of, if it is part of one. A coin toss,
    /// or 50/50, is a group of tiles with two layouts that nothing else can tell apart. `pos` must
    /// have an even chance, and `knowledge` must have every certain mine marked.
    pub(crate) fn coin_toss(&mut self, knowledge: &Knowledge, pos: Pos) -> Option<Vec<Pos>> {
        let tiles = guess::chain::coin_toss_at(knowledge, &mut self.counter, knowledge.id(pos))?;
        Some(tiles.into_iter().map(|tile| knowledge.pos(tile)).collect())
    }

    /// Returns the counting that this solver has done so far, in the units of the budgets.
    pub(crate) fn work(&self) -> usize {
        self.counter.work
    }

    /// Marks in `knowledge` every tile that counting proves to be safe or a mine.
    pub(crate) fn mark_certain_tiles(
        &mut self,
        knowledge: &mut Knowledge,
    ) -> Result<Coverage, Contradiction> {
        knowledge.deduce_all()?;
        let coverage = self.count_within_budget(knowledge)?;
        self.counter.compute_risks();
        if self.counter.group_risks().any(|group| is_certain(group.risk)) {
            for tile in knowledge.ids() {
                let risk = self.counter.risk(tile);
                if is_certain(risk) {
                    let is_mine = risk == 1.0;
                    knowledge.mark(tile, is_mine);
                }
            }
        }
        knowledge.deduce_all()?;
        Ok(coverage)
    }

    /// Counts the layouts, and leaves out the clues that are too costly to count. Fewer clues allow
    /// more layouts, so whatever the remaining clues prove is still true.
    fn count_within_budget(&mut self, knowledge: &Knowledge) -> Result<Coverage, Contradiction> {
        let mut constraints = Constraints::of(knowledge);
        let mut coverage = Coverage::AllClues;
        let work_limit = self.counter.work + MAX_WORK_FOR_ODDS;
        loop {
            match self.counter.count(&constraints) {
                Ok(layouts) if layouts.is_zero() => return Err(Contradiction::MineCount),
                Ok(_) => return Ok(coverage),
                Err(CountError::Unsatisfiable { clue }) => {
                    let pos = knowledge.pos(constraints.clues[clue].at);
                    return Err(Contradiction::Number(pos));
                }
                Err(CountError::OverBudget { clue }) => {
                    coverage = Coverage::SomeClues;
                    if self.counter.work > work_limit {
                        constraints.clues.clear();
                    } else {
                        self.counter.remove_component(&mut constraints.clues, clue);
                    }
                }
            }
        }
    }
}

fn is_certain(risk: f64) -> bool {
    risk == 0.0 || risk == 1.0
}
