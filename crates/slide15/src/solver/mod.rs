//! Short solutions by beam search, and the shortest by exhaustive search where that is possible.
//!
//! Effort counts positions and never time, so the same board always gets the same answer.

mod beam;
mod estimate;
mod patterns;
mod position;
mod proof;
mod rows;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicU64;

use grid_core::Cancel;

use crate::rules::{Board, Move};
use position::Position;

/// Up to this many cells, `optimal` searches for as long as it takes.
pub(crate) const MOST_CELLS_TO_PROVE: usize = 16;

const NARROWEST: usize = 150;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Effort {
    /// Row by row, as people do: over twice as long
    Rows,
    /// For when even a tenth of a second would be felt.
    #[value(skip)]
    Glance,
    /// Close to the shortest, in about 0.1 s on a 5x5
    #[default]
    Quick,
    /// Closer still, in about a second
    Deep,
    /// The shortest, with proof: up to 16 cells, or larger boards that are nearly solved
    Optimal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    pub(crate) moves: Vec<Move>,
    /// Whether it is proved that none is shorter.
    pub(crate) optimal: bool,
}

/// Lets another thread follow a search, and stop it.
#[derive(Default)]
pub(crate) struct Watch {
    /// Once it is set, the solution is any that is at hand.
    pub(crate) cancel: Cancel,
    /// The length below which a proof has ruled out every solution.
    pub(crate) at_least: AtomicU64,
    pub(crate) visited: AtomicU64,
}

impl Watch {
    pub(crate) fn until(cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..Self::default() }
    }
}

pub(crate) fn solve(board: &Board, effort: Effort, watch: &Watch) -> Solution {
    let (position, cells) = (Position::of(board), board.size().area());
    if position.is_solved() {
        return Solution { moves: Vec::new(), optimal: true };
    }
    let small = cells <= MOST_CELLS_TO_PROVE;
    // The width of the beam on a 5×5, and the positions that a proof may visit.
    let (width, budget) = match effort {
        Effort::Rows => return Solution { moves: approach(&position, 0, watch), optimal: false },
        Effort::Glance => (800, if small { 200_000 } else { 10_000 }),
        Effort::Quick => (5_000, if small { 1_500_000 } else { 30_000 }),
        Effort::Deep => (65_000, if small { 15_000_000 } else { 300_000 }),
        Effort::Optimal => (0, if small { u64::MAX } else { 10_000_000 }),
    };
    // A larger board takes more moves, and each costs more.
    let width = width * 75 / (cells.max(25) + 50);
    let mut tried = if small { NARROWEST } else { width.max(NARROWEST) };
    let mut moves = approach(&position, tried, watch);
    let mut widen = |moves: &mut Vec<Move>, width: usize| {
        if width >= 2 * tried {
            tried = width;
            let found = approach(&position, width, watch);
            if found.len() < moves.len() {
                *moves = found;
            }
        }
    };
    // A beam this wide costs little beside the proof's next round. Wider ones seldom help.
    let optimal = proof::shorten(&position, &mut moves, budget, watch, |moves, visited| {
        widen(moves, (visited / 400).min(3_000) as usize);
    });
    if !optimal {
        widen(&mut moves, width);
    }
    Solution { moves, optimal }
}

/// Follows a beam. Wherever that sticks, one line is solved by rote, which makes the board smaller.
fn approach(start: &Position, width: usize, watch: &Watch) -> Vec<Move> {
    let (mut position, mut moves) = (start.clone(), Vec::new());
    while !position.is_solved() {
        if width > 0 {
            // Tables for a remainder would take longer to build than they save.
            let found = beam::search(&position, width, position.size == start.size, &watch.cancel);
            position.play(&found);
            moves.extend(found);
        }
        position = rows::clear_line(position, &mut moves);
    }
    let mut direct: Vec<Move> = Vec::new();
    for step in moves {
        if direct.pop_if(|last| *last == step.reversed()).is_none() {
            direct.push(step);
        }
    }
    direct
}
