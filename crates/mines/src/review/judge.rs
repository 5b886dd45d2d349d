//! Follows a game move by move, and tells the guesses from the moves that were proved.

use grid_core::{Pos, Rules};

use super::Guess;
use crate::proof::distance;
use crate::rules::{Game, Move, Tile};
use crate::solver::{Notes, Solver, State};

/// The budget of one review, in the solver's units.
const MOST_WORK: usize = 300_000_000;

pub(super) struct Judge {
    game: Game,
    notes: Notes,
    solver: Solver,
    /// The work of going over the whole field for each count.
    overhead: usize,
    pub(super) unjudged: usize,
    /// Whether to look for the best guess where no tile was safe, which is the slow part.
    compares_guesses: bool,
}

impl Judge {
    pub(super) fn new(start: &Game, compares_guesses: bool) -> Self {
        let notes = Notes::new(&start.position());
        Self {
            game: start.clone(),
            notes,
            solver: Solver::default(),
            overhead: 0,
            unjudged: 0,
            compares_guesses,
        }
    }

    pub(super) fn play(&mut self, step: &Move) -> Option<Guess> {
        let targets = self.game.targets(step.act, step.pos);
        let is_first = self.notes.unknown == self.game.size().area();
        self.game.play(step);
        let guess = match self.game.blast() {
            // Every program spares the first tile, unless its board was given.
            None if is_first => None,
            blast => self.judge(targets.clone(), blast),
        };
        let (game, notes) = (&self.game, &mut self.notes);
        for target in targets {
            game.field()?.spread(target, |pos| {
                let is_new = notes.state(notes.id(pos)) != State::Open;
                let number = game.number(pos).filter(|_| is_new);
                number.inspect(|&number| notes.open(notes.id(pos), number)).is_some()
            });
        }
        guess
    }

    /// The notes are still those from before the move.
    fn judge(&mut self, mut targets: Vec<Pos>, blast: Option<Pos>) -> Option<Guess> {
        self.notes.settle().ok()?;
        targets.retain(|&pos| self.notes.state(self.notes.id(pos)) != State::Safe);
        if targets.is_empty() {
            return None;
        } else if blast.is_none() && self.solver.work() + self.overhead > MOST_WORK {
            self.unjudged += 1;
            return None;
        }
        self.overhead += 4 * self.game.size().area();
        let odds = self.solver.odds(&mut self.notes).ok()?;
        targets.retain(|&pos| odds.risks[pos] != Some(0.0));
        let pos = blast.or(targets.first().copied())?;
        let is_gone = |tile| self.game.tile(tile) == Tile::Open;
        let safe = odds.tiles_at(0.0).min_by_key(|&safe| (is_gone(safe), distance(safe, pos)));
        let better = safe.or_else(|| {
            self.compares_guesses.then(|| self.solver.best(&mut self.notes).ok()?)?
        });
        let better = better.filter(|&better| targets != [better]);
        Some(Guess {
            pos,
            risk: if targets.len() == 1 { odds.risks[pos]? } else { self.joint_risk(&targets) },
            exact: odds.exact,
            better: better.and_then(|better| Some((better, odds.risks[better]?))),
            fatal: blast.is_some(),
        })
    }

    /// The chance that a chord's tiles are not all safe.
    fn joint_risk(&mut self, targets: &[Pos]) -> f64 {
        let (mut notes, mut safety) = (self.notes.clone(), 1.0);
        for &pos in targets {
            let risk = self.solver.odds(&mut notes).ok().and_then(|odds| odds.risks[pos]);
            safety *= 1.0 - risk.unwrap_or(1.0);
            notes.mark(notes.id(pos), false);
        }
        1.0 - safety
    }
}
