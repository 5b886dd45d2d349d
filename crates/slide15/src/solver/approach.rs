//! A short solution for any board, with no proof.

use grid_core::{Cancel, Pos, Rules};

use super::metric::Metric;
use super::position::Position;
use super::trail::Trail;
use super::weights::Weights;
use super::{beam, slides};
use crate::method::{self, Trick};
use crate::rules::Move;

/// How to run a beam.
#[derive(Clone)]
pub(crate) struct Strategy {
    pub(crate) metric: Metric,
    /// The positions that are kept at each depth.
    pub(crate) width: usize,
    pub(crate) weights: Weights,
}

impl Strategy {
    pub(crate) fn shipped(metric: Metric, cells: usize, width: usize) -> Self {
        Self { metric, width, weights: Weights::shipped(metric, cells) }
    }

    pub(crate) fn search(&self, start: &Position, cancel: &Cancel) -> Trail {
        match self.metric {
            Metric::Moves => beam::search(start, self.width, &self.weights, cancel),
            Metric::Slides => slides::beam::search(start, self.width, &self.weights, cancel),
        }
    }

    /// A solution, and whether the beam had room for everything, which proves it. Wherever the beam
    /// sticks, one line is solved by rote, which makes the board smaller.
    pub(crate) fn solve(&self, start: &Position, cancel: &Cancel) -> (Vec<Move>, bool) {
        let (trail, mut position) = (self.search(start, cancel), start.clone());
        let mut moves = trail.moves();
        position.play(&moves);
        let is_proved = position.is_solved() && trail.is_complete;
        // Patterns for a remainder would take longer to build than they save.
        let rest = Self::shipped(self.metric, usize::MAX, self.width);
        while !position.is_solved() {
            position = clear_line(position, &mut moves);
            if !position.is_solved() {
                let found = rest.search(&position, cancel).moves();
                position.play(&found);
                moves.extend(found);
            }
        }
        (without_returns(moves), is_proved)
    }
}

/// Brings home the top row or the left column, and returns the puzzle that is left.
fn clear_line(mut position: Position, moves: &mut Vec<Move>) -> Position {
    let (mut board, mut corner) = (position.board(), Pos::new(0, 0));
    for stage in method::course(&board) {
        let way = stage.way(&board);
        way.iter().for_each(|step| _ = board.play(step));
        position.play(&way);
        moves.extend(way);
        if let Trick::Pair(line) = stage.trick {
            corner = line.rest(corner);
            break;
        }
    }
    position.cropped(corner)
}

/// Without the moves that the next one takes back.
fn without_returns(moves: Vec<Move>) -> Vec<Move> {
    let mut direct: Vec<Move> = Vec::new();
    for step in moves {
        if direct.pop_if(|last| *last == step.reversed()).is_none() {
            direct.push(step);
        }
    }
    direct
}
