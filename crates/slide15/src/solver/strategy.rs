//! Solves any board with a beam search, even if the beam gets stuck on the way.

use grid_core::{Cancel, Rules};

use super::beam_tree::BeamTree;
use super::metric::Metric;
use super::position::Position;
use super::weights::Weights;
use super::{beam, slides};
use crate::method::{self, StageKind};
use crate::rules::Move;

/// The parameters of a beam search.
#[derive(Clone)]
pub(crate) struct Strategy {
    pub(crate) metric: Metric,
    /// How many positions are kept at each depth.
    pub(crate) width: usize,
    pub(crate) weights: Weights,
}

pub(crate) struct BeamSolution {
    pub(crate) moves: Vec<Move>,
    /// True if the beam reached the goal without ever dropping a position for lack of room.
    pub(crate) is_exhaustive: bool,
}

impl Strategy {
    /// Makes a strategy with the built-in weights for a board of this many `cells`.
    pub(crate) fn shipped(metric: Metric, cells: usize, width: usize) -> Self {
        Self { metric, width, weights: Weights::shipped(metric, cells) }
    }

    /// Runs one beam until it reaches the goal, gets stuck or is cancelled.
    pub(crate) fn search(&self, start: &Position, cancel: &Cancel) -> BeamTree {
        match self.metric {
            Metric::Moves => beam::search(start, self.width, &self.weights, cancel),
            Metric::Slides => slides::beam::search(start, self.width, &self.weights, cancel),
        }
    }

    /// Finds a solution. Each time a beam stops short of the goal, one row or column is solved as a
    /// person would solve it, and a new beam starts on the smaller board that is left.
    pub(crate) fn solve(&self, start: &Position, cancel: &Cancel) -> BeamSolution {
        let tree = self.search(start, cancel);
        let mut moves = tree.best_moves();
        let mut position = start.clone();
        position.play(&moves);
        let is_exhaustive = position.is_solved() && tree.is_exhaustive;

        // Pattern databases for the smaller boards would take longer to build than they save.
        let fallback = Self { weights: Weights::without_patterns(self.metric), ..*self };
        while !position.is_solved() {
            position = solve_one_line(position, &mut moves);
            if !position.is_solved() {
                let more_moves = fallback.search(&position, cancel).best_moves();
                position.play(&more_moves);
                moves.extend(more_moves);
            }
        }
        BeamSolution { moves: without_reversals(moves), is_exhaustive }
    }
}

/// Solves the top row or the left column, and adds its moves to `moves`. Returns the smaller puzzle
/// that is left. A 2×2 has no such line, and is solved whole.
fn solve_one_line(mut position: Position, moves: &mut Vec<Move>) -> Position {
    let mut board = position.to_board();
    for stage in method::plan_stages(&board) {
        for step in stage.shortest_solution(&board) {
            board.play(&step);
            moves.push(step);
        }
        position = Position::from_board(&board);
        if let StageKind::Pair(line) = stage.kind {
            return position.without(line);
        }
    }
    position
}

/// Removes each move that the next one takes back, together with that next one.
fn without_reversals(moves: Vec<Move>) -> Vec<Move> {
    let mut kept = Vec::new();
    for step in moves {
        if kept.last() == Some(&step.reversed()) {
            kept.pop();
        } else {
            kept.push(step);
        }
    }
    kept
}
