//! A position with something to do in it, and the judge of what is done.

use grid_core::{Outcome, Pos, Rules};

use crate::rules::{Game, Move, MoveKind};
use crate::solver::{Notes, Odds, Solver};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// Clear the board, with no guess.
    Clear,
    /// Open a tile that is sure to be safe, or flag one that is sure to be a mine.
    Settle,
    /// Open a safe tile. Right flags may be placed on the way.
    Open,
    /// Open one of these, which are a coin toss.
    Toss(Vec<Pos>),
    /// Open one of these, which are the fair guesses.
    Guess(Vec<Pos>),
}

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub(crate) game: Game,
    pub(crate) task: Task,
    /// The tile that is selected at first.
    pub(crate) start: Pos,
    odds: Odds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    Solved,
    /// It is right, and there is more to do.
    Fine,
    /// It is wrong, on a tile with this risk.
    Wrong(f64),
}

fn odds_of(game: &Game) -> Option<Odds> {
    Solver::default().odds(&mut Notes::new(&game.position())).ok()
}

impl Exercise {
    pub(super) fn new(game: Game, task: Task, start: Pos) -> Option<Self> {
        Some(Self { odds: odds_of(&game)?, game, task, start })
    }

    /// Judges `act` at `pos`, and plays it if it is sure. `None` if it is no answer at all.
    pub(crate) fn answer(&mut self, act: MoveKind, pos: Pos) -> Option<Verdict> {
        let (targets, before) = (self.game.targets(act, pos), self.game.clone());
        let risk = targets
            .iter()
            .chain([&pos])
            .filter_map(|&tile| self.odds.risks[tile])
            .reduce(f64::max)?;
        let is_right = match (&self.task, act) {
            (Task::Toss(tiles) | Task::Guess(tiles), MoveKind::Open) => {
                return targets.first().map(|pos| {
                    if tiles.contains(pos) { Verdict::Solved } else { Verdict::Wrong(risk) }
                });
            }
            (Task::Toss(_) | Task::Guess(_), _) => return None,
            (_, MoveKind::Flag) if before.flags().contains(&pos) => return None,
            (_, MoveKind::Flag) => risk == 1.0,
            _ => targets.first().map(|_| risk == 0.0)?,
        };
        if !is_right {
            return Some(Verdict::Wrong(risk));
        }
        self.game.play(&Move::new(act, pos));
        Some(match (&self.task, act) {
            (Task::Clear, _) if self.game.outcome() == Outcome::Unfinished => {
                self.odds = odds_of(&self.game)?;
                Verdict::Fine
            }
            (Task::Open, MoveKind::Flag) => Verdict::Fine,
            _ => Verdict::Solved,
        })
    }
}
