//! A position with a task for the player, and the verdict on each answer.
//!
//! An answer is judged by the odds and not by the hidden mines, so a lucky guess is wrong.

use grid_core::{Outcome, Pos, Rules};

use crate::rules::{Game, Move, MoveKind, Tile};
use crate::solver::{Knowledge, Odds, Solver};

/// What the player is asked to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// Clear the board, with no guess.
    Clear,
    /// Open a tile that is sure to be safe, or flag one that is sure to be a mine.
    Settle,
    /// Open a tile that is sure to be safe. Sure mines may be flagged on the way.
    OpenSafeTile,
    /// Open one of these tiles, each of which is part of a coin toss.
    CoinToss(Vec<Pos>),
    /// Open one of these tiles, none of which is clearly riskier than the safest.
    Guess(Vec<Pos>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    Solved,
    /// The move is right, and there is more to do.
    RightSoFar,
    /// The move is wrong. The value is its tile's chance of being a mine.
    Wrong(f64),
}

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub(crate) game: Game,
    pub(crate) task: Task,
    /// The tile that is selected at first.
    pub(crate) start: Pos,
    odds: Odds,
}

impl Exercise {
    /// Returns `None` if the game's numbers contradict each other.
    pub(super) fn new(game: Game, task: Task, start: Pos) -> Option<Self> {
        let odds = odds_of(&game)?;
        Some(Self { game, task, start, odds })
    }

    /// Judges a move, and plays it if it is right and no guess. Returns `None` for a move that is
    /// no answer at all, such as opening a flagged tile.
    pub(crate) fn answer(&mut self, kind: MoveKind, pos: Pos) -> Option<Verdict> {
        let risk = self.risk_of_move(kind, pos)?;
        if let Task::CoinToss(right_tiles) | Task::Guess(right_tiles) = &self.task {
            return match kind {
                MoveKind::Open if right_tiles.contains(&pos) => Some(Verdict::Solved),
                MoveKind::Open => Some(Verdict::Wrong(risk)),
                MoveKind::Flag | MoveKind::Chord => None,
            };
        }

        let is_right = if kind == MoveKind::Flag { risk == 1.0 } else { risk == 0.0 };
        if !is_right {
            return Some(Verdict::Wrong(risk));
        }
        self.game.play(&Move::new(kind, pos));
        match self.task {
            Task::Clear if self.game.outcome() == Outcome::Unfinished => {
                self.odds = odds_of(&self.game)?;
                Some(Verdict::RightSoFar)
            }
            Task::OpenSafeTile if kind == MoveKind::Flag => Some(Verdict::RightSoFar),
            _ => Some(Verdict::Solved),
        }
    }

    /// Returns the highest risk among the tiles that a move would flag or open, or `None` if there
    /// are no such tiles.
    fn risk_of_move(&self, kind: MoveKind, pos: Pos) -> Option<f64> {
        let mut tiles = self.game.targets(kind, pos);
        let places_a_flag = kind == MoveKind::Flag && self.game.tile(pos) != Tile::Flagged;
        if places_a_flag {
            tiles.push(pos);
        }
        tiles.into_iter().filter_map(|tile| self.odds.risks[tile]).reduce(f64::max)
    }
}

/// Returns the odds as the player could work them out, or `None` if the numbers are contradictory.
pub(super) fn odds_of(game: &Game) -> Option<Odds> {
    Solver::default().odds(&mut Knowledge::new(&game.position())).ok()
}
