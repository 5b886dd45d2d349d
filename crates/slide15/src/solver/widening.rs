//! Runs ever wider beams on one position, and chooses their widths.

use grid_core::Size;

use super::effort::DEEP_BEAM_POSITIONS;
use super::metric::Metric;
use super::position::Position;
use super::progress::Progress;
use super::strategy::Strategy;
use super::{ida_star, patterns};
use crate::rules::Move;

/// On a 4×4, a beam this wide takes a millisecond or two and comes within a few moves of the best.
pub(super) const MIN_WIDTH: usize = 150;

/// A beam this wide finds a shortest solution of most 4×4 boards.
pub(super) const AMPLE_WIDTH: usize = 3_000;

/// Widening a beam on a 4×4 by one takes as long as IDA* takes to visit this many positions. The
/// beam is about 50 moves deep, and each of its positions costs as much as 8 of IDA*'s.
const COST_OF_WIDTH: u64 = 400;

/// A smaller board gets the same width as one with this side, and so takes less time.
const REFERENCE_SIDE: usize = 5;

/// Returns the width at which a beam keeps about `positions` in all. So it takes about as long on
/// any board from 5×5 up.
pub(super) fn width_for(size: Size, metric: Metric, positions: usize) -> usize {
    let cells = size.area().max(REFERENCE_SIDE * REFERENCE_SIDE);
    let sum_of_sides = (size.width + size.height).max(2 * REFERENCE_SIDE);
    // A tile starts a third of each side from home, and travels about 4/3 as far as that.
    let expected_depth = cells * sum_of_sides * 4 / 9;
    let positions = match metric {
        // A position has about `sum_of_sides / 2` slides to try, but only 2 moves.
        Metric::Slides => positions * 4 / sum_of_sides,
        // Reading the pattern databases makes each position take half as long again.
        Metric::Moves if size.area() <= patterns::MAX_CELLS => positions * 2 / 3,
        Metric::Moves => positions,
    };
    (positions / expected_depth).max(MIN_WIDTH)
}

/// Returns the width of a beam that takes as long as IDA* took to visit `visited` positions. Such
/// a beam is worth running, because a shorter solution saves IDA* its last and longest round.
pub(super) fn affordable_width(size: Size, visited: u64) -> usize {
    let max_width = if visited > ida_star::LONG_SEARCH {
        width_for(size, Metric::Moves, DEEP_BEAM_POSITIONS)
    } else {
        AMPLE_WIDTH
    };
    max_width.min((visited / COST_OF_WIDTH) as usize)
}

/// Remembers which beams have run on a position, so that none is run in vain.
pub(super) struct WideningBeams<'a> {
    position: &'a Position,
    metric: Metric,
    progress: &'a Progress,
    last_width: usize,
    has_proof: bool,
}

impl<'a> WideningBeams<'a> {
    pub(super) fn new(position: &'a Position, metric: Metric, progress: &'a Progress) -> Self {
        Self { position, metric, progress, last_width: 0, has_proof: false }
    }

    /// Returns true if a beam has proved its solution to be a shortest one.
    pub(super) fn has_proof(&self) -> bool {
        self.has_proof
    }

    /// Runs a beam, and replaces `best` with its solution if `best` is longer or empty.
    pub(super) fn improve(&mut self, best: &mut Vec<Move>, width: usize) {
        // A beam that is not twice as wide as the last would most likely find the same solution.
        if self.has_proof || width < 2 * self.last_width {
            return;
        }
        self.last_width = width;
        let strategy = Strategy::shipped(self.metric, self.position.tiles.len(), width);
        let found = strategy.solve(self.position, &self.progress.cancel);
        // The beam over moves tells positions apart by too few bits of their hash to prove anything.
        self.has_proof = found.is_exhaustive && self.metric == Metric::Slides;
        if best.is_empty() || self.metric.length(&found.moves) < self.metric.length(best) {
            self.progress.set_best(&found.moves);
            *best = found.moves;
        }
    }
}
