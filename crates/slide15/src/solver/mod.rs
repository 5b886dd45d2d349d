//! Short solutions by beam search, and the shortest by exhaustive search where that is possible.
//!
//! Effort counts positions and never time, so the same board always gets the same answer.

pub(crate) mod approach;
mod beam;
mod estimate;
pub(crate) mod features;
mod metric;
pub(crate) mod patterns;
pub(crate) mod position;
mod proof;
mod slides;
#[cfg(test)]
mod tests;
mod trail;
mod watch;
pub(crate) mod weights;

use grid_core::Size;

use crate::method;
use crate::rules::{Board, Move};
use approach::Strategy;
pub(crate) use metric::Metric;
use position::Position;
pub(crate) use watch::Watch;

/// Up to this many cells, `optimal` searches for as long as it takes.
pub(crate) const MOST_CELLS_TO_PROVE: usize = slides::proof::MOST_CELLS;

/// Up to this many cells, the fewest slides are proved in a moment.
const TINY: usize = 9;

/// A beam this wide takes a millisecond or two on a 4×4, and comes within a few moves.
const NARROWEST: usize = 150;

/// What widening a 4×4's beam by one costs, in a proof's positions: it is about 50 moves deep, and
/// each of its positions takes as long as 8 of the proof's.
const COST_OF_WIDTH: u64 = 400;

/// A beam this wide has a shortest solution of most 4×4 boards, so a wider one is tried only when
/// a proof runs long.
const AMPLE: usize = 3_000;

/// The positions that a beam keeps in about 0.1 s, and in about 5 s.
const QUICK: usize = 500_000;
const DEEP: usize = 20_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Effort {
    /// Stage by stage, as people solve and as the tips teach
    Human,
    /// The same, without naming the stages
    Rows,
    /// For when even a tenth of a second would be felt.
    #[value(skip)]
    Glance,
    /// Close to the shortest, in about 0.1 s
    #[default]
    Quick,
    /// Closer still, in several seconds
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

pub(crate) fn solve(board: &Board, effort: Effort, metric: Metric, watch: &Watch) -> Solution {
    let (position, size) = (Position::of(board), board.size());
    let small = size.area() <= MOST_CELLS_TO_PROVE;
    // The positions that the widest beam may keep, and those that a proof may visit. On a small
    // board the proof may take about as long as that beam. On a large one it can succeed only
    // near the goal, so it gets little.
    let (kept, budget) = match effort {
        _ if board.is_solved() => return Solution { moves: Vec::new(), optimal: true },
        Effort::Human | Effort::Rows => return Solution { moves: by_rote(board), optimal: false },
        Effort::Glance => (QUICK / 6, if small { 200_000 } else { 10_000 }),
        Effort::Quick => (QUICK, if small { 1_500_000 } else { 30_000 }),
        Effort::Deep => (DEEP, if small { 15_000_000 } else { 300_000 }),
        Effort::Optimal => (QUICK, if small { u64::MAX } else { 10_000_000 }),
    };
    let widest = width(size, metric, kept);
    let mut beams = Beams { position: &position, metric, watch, width: 0, is_proved: false };
    let mut moves = Vec::new();
    beams.widen(&mut moves, if small { NARROWEST } else { width(size, metric, kept.min(QUICK)) });
    let optimal = match metric {
        Metric::Moves => proof::shorten(&position, &mut moves, budget, watch, |moves, visited| {
            // Each beam costs what the proof has cost so far, and may save its longest round.
            let affordable = (visited / COST_OF_WIDTH) as usize;
            let most = if visited > proof::LONG { width(size, metric, DEEP) } else { AMPLE };
            beams.widen(moves, affordable.min(most));
        }),
        Metric::Slides if size.area() <= TINY || (small && effort == Effort::Optimal) => {
            beams.widen(&mut moves, widest.min(AMPLE));
            beams.is_proved || slides::proof::shorten(&position, &mut moves, watch)
        }
        Metric::Slides => false,
    };
    if !optimal {
        beams.widen(&mut moves, widest);
    }
    Solution { moves, optimal: optimal || beams.is_proved }
}

/// The width at which a beam keeps about `kept` positions in all, and so takes about as long on
/// any board from 5×5 up.
fn width(size: Size, metric: Metric, kept: usize) -> usize {
    let sides = (size.width + size.height).max(10);
    // A tile is a third of each side from home, and goes about 4/3 as far as that.
    let depth = size.area().max(25) * sides * 4 / 9;
    let kept = match metric {
        // A position has about `sides / 2` slides to try, where it has 2 moves.
        Metric::Slides => kept * 4 / sides,
        // Looking up the patterns makes a position half as dear again.
        Metric::Moves if size.area() <= patterns::MOST_CELLS => kept * 2 / 3,
        Metric::Moves => kept,
    };
    (kept / depth).max(NARROWEST)
}

/// Ever wider beams on one position.
struct Beams<'a> {
    position: &'a Position,
    metric: Metric,
    watch: &'a Watch,
    /// The widest so far.
    width: usize,
    is_proved: bool,
}

impl Beams<'_> {
    /// Makes `best` what a beam of `width` finds, if that is shorter. One that is not twice as
    /// wide as the last would most likely find the same, and is not run.
    fn widen(&mut self, best: &mut Vec<Move>, width: usize) {
        if width >= 2 * self.width && !self.is_proved {
            let strategy = Strategy::shipped(self.metric, self.position.tiles.len(), width);
            let (found, is_complete) = strategy.solve(self.position, &self.watch.cancel);
            // The beam over moves knows a position by too few bits to prove anything.
            (self.width, self.is_proved) = (width, is_complete && self.metric == Metric::Slides);
            if best.is_empty() || self.metric.length(&found) < self.metric.length(best) {
                self.watch.found(&found);
                *best = found;
            }
        }
    }
}

fn by_rote(board: &Board) -> Vec<Move> {
    method::solve(board).into_iter().flat_map(|(_, way)| way).collect()
}
