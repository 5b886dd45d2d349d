//! Plays a position to its end with the shipped strategy, on one layout of its mines.
//!
//! A bare win or loss is mostly luck. So the luck of each guess is subtracted as a *control variate*,
//! and an endgame counts as its exact chance of winning. Neither changes the average result.

use rustc_hash::FxHashMap;

use crate::rules::Minefield;
use crate::solver::{Knowledge, Solver, TileId};

#[derive(Clone, Copy)]
enum Decision {
    Guess(TileId),
    /// The rest of the game is played perfectly, and won with this chance.
    Endgame(f64),
}

/// Everything that a decision depends on.
#[derive(PartialEq, Eq, Hash)]
struct PositionKey {
    unknown_tiles: Vec<TileId>,
    clues: Vec<(TileId, u8)>,
    mines_left: isize,
}

#[derive(Default)]
pub(super) struct Player {
    pub(super) solver: Solver,
    /// Rollouts from one position reach the same later ones again and again.
    decisions: FxHashMap<PositionKey, Decision>,
}

impl Player {
    /// Opens `first` and plays on. Returns a result whose average over the layouts is the chance of
    /// winning, or `None` if some position is too costly to count.
    pub(super) fn play(
        &mut self,
        knowledge: &Knowledge,
        field: &Minefield,
        first: TileId,
    ) -> Option<f64> {
        let mut knowledge = knowledge.clone();
        let mut guess = first;
        let mut luck = 0.0;
        loop {
            let number = field.number(knowledge.pos(guess));
            luck += self.solver.luck(&knowledge, guess, number)?;
            let Some(number) = number else { return Some(-luck) };
            knowledge.open(guess, number);
            self.open_safe_tiles(&mut knowledge, field)?;
            match self.decide(&mut knowledge)? {
                Decision::Guess(tile) => guess = tile,
                Decision::Endgame(win_chance) => return Some(win_chance - luck),
            }
        }
    }

    fn open_safe_tiles(&mut self, knowledge: &mut Knowledge, field: &Minefield) -> Option<()> {
        loop {
            if knowledge.deduce_safe_tile().ok()?.is_none() {
                self.solver.mark_certain_tiles(knowledge).ok()?;
            }
            let Some(tile) = knowledge.safe_tile() else { return Some(()) };
            knowledge.open(tile, field.number(knowledge.pos(tile))?);
        }
    }

    fn decide(&mut self, knowledge: &mut Knowledge) -> Option<Decision> {
        if knowledge.unknown_count == 0 {
            return Some(Decision::Endgame(1.0));
        }
        let key = PositionKey {
            unknown_tiles: knowledge.unknown_tiles().collect(),
            clues: knowledge.clues().map(|clue| (clue.at, clue.mines)).collect(),
            mines_left: knowledge.mines_left,
        };
        if let Some(&decision) = self.decisions.get(&key) {
            return Some(decision);
        }
        let decision = match self.solver.exact_win_chance(knowledge) {
            Some(win_chance) => Decision::Endgame(win_chance),
            None => {
                let pos = self.solver.best_tile(knowledge).ok()??;
                Decision::Guess(knowledge.id(pos))
            }
        };
        self.decisions.insert(key, decision);
        Some(decision)
    }
}
