//! Follows a game move by move, and tells the guesses from the moves that were provably safe.
//!
//! The method is a replay with a solver beside it, which sees only the numbers that the player had
//! opened, and ignores the flags. Each move is first checked against the cheap deductions from one
//! number or a pair, which account for most moves. Only the rest need the exact odds. A move is a
//! guess if those give any tile that it opened a risk above 0.

use grid_core::{Pos, Rules};

use super::guess::{Alternative, Guess};
use crate::proof::squared_distance;
use crate::rules::{Game, Move, Tile};
use crate::solver::{Knowledge, Odds, Solver, TileState};

/// The budget of one review, in the solver's units of work. Beyond it, only a move that loses the
/// game is given exact odds.
const MAX_WORK: usize = 300_000_000;

/// Working out the odds also goes over the whole field, at this much work for each tile.
const WORK_PER_TILE: usize = 4;

/// What the judge looks for as a better move than a guess.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Alternatives {
    SafeTileOnly,
    /// If no tile was safe, the judge searches for the best guess, which is slow.
    SafeTileOrBestGuess,
}

pub(super) struct Judge {
    game: Game,
    /// What follows from the numbers that are open.
    knowledge: Knowledge,
    solver: Solver,
    alternatives: Alternatives,
    /// The work of going over the field, which the solver does not count itself.
    extra_work: usize,
    /// The number of moves that may have been guesses, but came after the budget was spent.
    pub(super) unjudged_moves: usize,
}

impl Judge {
    pub(super) fn new(start: &Game, alternatives: Alternatives) -> Self {
        Self {
            game: start.clone(),
            knowledge: Knowledge::new(&start.position()),
            solver: Solver::default(),
            alternatives,
            extra_work: 0,
            unjudged_moves: 0,
        }
    }

    /// Plays the game's next move, and describes it if it was a guess.
    pub(super) fn play(&mut self, step: &Move) -> Option<Guess> {
        let targets = self.game.targets(step.kind, step.pos);
        let is_first_tile = self.knowledge.unknown_count == self.game.size().area();
        self.game.play(step);
        // Every program keeps the first tile safe, so it is no guess. Only on a board that was
        // given in advance can it be a mine.
        let is_free_move = is_first_tile && self.game.exploded_mine().is_none();
        let guess = if is_free_move { None } else { self.judge_last_move(targets.clone()) };
        for target in targets {
            record_numbers_opened_from(target, &self.game, &mut self.knowledge);
        }
        guess
    }

    /// Judges the move that opened `targets`. The game has played it, but `knowledge` lacks it.
    fn judge_last_move(&mut self, mut targets: Vec<Pos>) -> Option<Guess> {
        self.knowledge.deduce_all().ok()?;
        targets.retain(|&pos| self.knowledge.state(self.knowledge.id(pos)) != TileState::Safe);
        if targets.is_empty() {
            return None;
        }
        let mine_hit = self.game.exploded_mine();
        if mine_hit.is_none() && self.solver.work() + self.extra_work > MAX_WORK {
            self.unjudged_moves += 1;
            return None;
        }

        self.extra_work += WORK_PER_TILE * self.game.size().area();
        let odds = self.solver.odds(&mut self.knowledge).ok()?;
        targets.retain(|&pos| odds.risks[pos] != Some(0.0));
        let pos = mine_hit.or(targets.first().copied())?;
        let alternative = self.find_alternative(&odds, pos, &targets);
        let risk = if targets.len() == 1 { odds.risks[pos]? } else { self.joint_risk(&targets) };
        Some(Guess { pos, risk, is_exact: odds.exact, alternative, is_fatal: mine_hit.is_some() })
    }

    /// Finds a better move than the guess at `guessed`, which risked opening `targets`.
    fn find_alternative(
        &mut self,
        odds: &Odds,
        guessed: Pos,
        targets: &[Pos],
    ) -> Option<Alternative> {
        // The nearest safe tile is shown, preferring one that the guess has not since uncovered.
        let safe_tile = odds.safe_tiles().min_by_key(|&tile| {
            let is_uncovered = self.game.tile(tile) == Tile::Open;
            (is_uncovered, squared_distance(tile, guessed))
        });
        let pos = match (safe_tile, self.alternatives) {
            (Some(safe_tile), _) => safe_tile,
            (None, Alternatives::SafeTileOnly) => return None,
            (None, Alternatives::SafeTileOrBestGuess) => {
                self.solver.best_tile(&mut self.knowledge).ok().flatten()?
            }
        };
        if targets == [pos] {
            return None;
        }
        Some(Alternative { pos, risk: odds.risks[pos]? })
    }

    /// Returns the chance that at least one of a chord's tiles is a mine. Each tile's risk is
    /// worked out on the condition that the tiles before it are safe.
    fn joint_risk(&mut self, targets: &[Pos]) -> f64 {
        let mut knowledge = self.knowledge.clone();
        let mut chance_all_safe = 1.0;
        for &pos in targets {
            let risk = match self.solver.odds(&mut knowledge) {
                Ok(odds) => odds.risks[pos].unwrap_or(1.0),
                Err(_) => 1.0,
            };
            chance_all_safe *= 1.0 - risk;
            knowledge.mark_safe(knowledge.id(pos));
        }
        1.0 - chance_all_safe
    }
}

/// Records the number that `game` shows at `target`, and all the others that opened with it.
pub(super) fn record_numbers_opened_from(target: Pos, game: &Game, knowledge: &mut Knowledge) {
    let Some(field) = game.field() else { return };
    field.flood_fill(target, |pos| {
        let id = knowledge.id(pos);
        if knowledge.state(id) == TileState::Open {
            return false;
        }
        let Some(number) = game.number(pos) else { return false };
        knowledge.open(id, number);
        true
    });
}
