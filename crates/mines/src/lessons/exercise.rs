//! A position with a task for the player, and the verdict on each answer.
//!
//! An answer is judged by the odds and not by the hidden mines, so a lucky guess is wrong.

use grid_core::{Outcome, Pos, Rules};

use super::{GuessIdea, Symmetry, Ways, fewest_clicks};
use crate::proof::squared_distance;
use crate::rules::{Game, Move, MoveKind, Tile};
use crate::solver::{Knowledge, Odds, Solver};

/// What the player is asked to do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Task {
    /// Open this tile of a board that is all covered, and then clear the board.
    FirstGame(Pos),
    /// Clear the board, with no guess.
    Clear,
    /// Open a tile that is sure to be safe, or flag one that is sure to be a mine.
    Settle,
    /// Open a tile that is sure to be safe, in a game of the player's that is changed in this way.
    /// Sure mines may be flagged first.
    OpenSafeTile(Symmetry),
    /// Open either of these two tiles, which are a coin toss.
    CoinToss([Pos; 2]),
    /// Open one of the `answers`, which are the best guesses by this `idea`.
    Guess { idea: GuessIdea, ways: Ways, answers: Vec<Pos> },
    /// Clear a board whose mines are shown, in this many more clicks. No fewer will do.
    FewestClicks(usize),
}

impl Task {
    /// Returns true if the task takes several moves, and ends when the board is cleared.
    pub(crate) fn is_whole_board(&self) -> bool {
        matches!(self, Self::FirstGame(_) | Self::Clear | Self::FewestClicks(_))
    }

    pub(crate) fn is_guess(&self) -> bool {
        matches!(self, Self::CoinToss(_) | Self::Guess { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Solved,
    /// The move is right, and there is more to do.
    RightSoFar,
    Wrong,
}

/// Why a move is neither right nor wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoAnswer {
    TileIsOpen,
    TileIsFlagged,
    /// It is a chord that would open nothing.
    IdleChord,
    /// It is a flag, and the task is to open a tile.
    MustOpen,
    /// The task is about the marked tiles only.
    NotMarked,
    /// The board is an example, or has been solved.
    NotAsked,
}

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub(crate) game: Game,
    pub(crate) task: Task,
    /// The tile that is selected at first.
    pub(crate) start: Pos,
    pub(crate) odds: Odds,
}

impl Exercise {
    /// Returns `None` if the game's numbers contradict each other.
    pub(super) fn new(game: Game, task: Task, start: Pos) -> Option<Self> {
        let odds = odds_of(&game)?;
        Some(Self { game, task, start, odds })
    }

    /// Makes an exercise that starts on an open tile near the middle. One press too many after the
    /// last explanation then does nothing, where on a covered tile it would be a wrong answer.
    pub(super) fn with_idle_start(game: Game, task: Task) -> Option<Self> {
        let middle = game.spec().middle();
        let is_idle = |&pos: &Pos| {
            game.tile(pos) == Tile::Open && game.targets(MoveKind::Chord, pos).is_empty()
        };
        let idle_tiles = game.size().positions().filter(is_idle);
        let start = idle_tiles.min_by_key(|&pos| squared_distance(pos, middle))?;
        Self::new(game, task, start)
    }

    /// Returns the tile that the first game begins with, until it has been opened.
    pub(crate) fn first_tile_to_open(&self) -> Option<Pos> {
        let Task::FirstGame(tile) = self.task else { return None };
        (self.game.tile(tile) != Tile::Open).then_some(tile)
    }

    /// Fails if `step` is no answer at all, as opening a flagged tile is not.
    pub(crate) fn check(&self, step: &Move) -> Result<(), NoAnswer> {
        let is_speed = matches!(self.task, Task::FewestClicks(_));
        match self.game.tile(step.pos) {
            Tile::Flagged => return Err(NoAnswer::TileIsFlagged),
            Tile::Open if self.game.targets(step.kind, step.pos).is_empty() => {
                let is_chord = is_speed && step.kind == MoveKind::Chord;
                return Err(if is_chord { NoAnswer::IdleChord } else { NoAnswer::TileIsOpen });
            }
            Tile::Covered if step.kind == MoveKind::Chord => return Err(NoAnswer::IdleChord),
            Tile::Open | Tile::Covered => {}
        }
        let first_tile = self.first_tile_to_open();
        if first_tile.is_some_and(|tile| tile != step.pos) {
            return Err(NoAnswer::NotMarked);
        }
        if (first_tile.is_some() || self.task.is_guess()) && step.kind == MoveKind::Flag {
            return Err(NoAnswer::MustOpen);
        }
        if let Task::Guess { idea: GuessIdea::Ways, ways, .. } = &self.task
            && ways.is_far(step.pos)
        {
            return Err(NoAnswer::NotMarked);
        }
        Ok(())
    }

    /// Judges a move, and plays it if it is right. Even the best guess may hit a mine, so a guess
    /// is never played.
    pub(crate) fn answer(&mut self, step: &Move) -> Result<Verdict, NoAnswer> {
        self.check(step)?;
        if !self.is_right(step) {
            return Ok(Verdict::Wrong);
        }
        if self.task.is_guess() {
            return Ok(Verdict::Solved);
        }
        self.game.play(step);
        if let Task::FewestClicks(clicks_left) = &mut self.task {
            *clicks_left -= 1;
        }
        if let Some(odds) = odds_of(&self.game) {
            self.odds = odds;
        }
        let has_more_to_do = match self.task {
            Task::OpenSafeTile(_) => step.kind == MoveKind::Flag,
            _ => self.task.is_whole_board() && self.game.outcome() == Outcome::Unfinished,
        };
        Ok(if has_more_to_do { Verdict::RightSoFar } else { Verdict::Solved })
    }

    fn is_right(&self, step: &Move) -> bool {
        match &self.task {
            Task::CoinToss(tiles) => tiles.contains(&step.pos),
            Task::Guess { answers, .. } => answers.contains(&step.pos),
            Task::FewestClicks(clicks_left) => {
                let is_right_kind = self.game.is_mine(step.pos) == (step.kind == MoveKind::Flag);
                let mut after = self.game.clone();
                after.play(step);
                is_right_kind && fewest_clicks(&after).len() < *clicks_left
            }
            _ if self.first_tile_to_open().is_some() => true,
            _ => match step.kind {
                MoveKind::Flag => self.odds.risks[step.pos] == Some(1.0),
                MoveKind::Open => self.odds.risks[step.pos] == Some(0.0),
                // Every flag in an exercise is right, so a chord is always safe.
                MoveKind::Chord | MoveKind::FlagChord => true,
            },
        }
    }
}

/// Returns the odds as the player could work them out, or `None` if the numbers are contradictory.
pub(super) fn odds_of(game: &Game) -> Option<Odds> {
    Solver::default().odds(&mut Knowledge::new(&game.position())).ok()
}
