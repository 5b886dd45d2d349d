//! The search for short solutions, and for the shortest where that is possible.
//!
//! [`solve`] first runs a beam search, which quickly finds a short solution. It then runs IDA*,
//! which either finds a shorter one or proves that there is none. If IDA* uses up its budget, a
//! wider beam gives the answer. Budgets count positions and never time, so the same board always
//! gets the same answer.
//!
//! | Modules | What they hold |
//! |---|---|
//! | `position`, `edge`, `zobrist` | The board, its moves and its hash, as the searches see them |
//! | `features`, `weights`, `scorer` | The score that tells a beam which positions to keep |
//! | `beam`, `beam_tree`, `strategy`, `widening` | Beam search |
//! | `ida_star`, `patterns` | IDA*, and the lower bounds that it prunes by |
//! | `slides` | Both searches again, for the fewest slides instead of the fewest moves |

mod beam;
mod beam_tree;
mod edge;
mod effort;
pub(crate) mod features;
mod ida_star;
mod metric;
pub(crate) mod patterns;
pub(crate) mod position;
mod progress;
mod scorer;
mod slides;
pub(crate) mod strategy;
#[cfg(test)]
mod tests;
pub(crate) mod weights;
mod widening;
mod zobrist;

use crate::method;
use crate::rules::{Board, Move};
pub(crate) use effort::Effort;
pub(crate) use metric::Metric;
use position::Position;
pub(crate) use progress::Progress;
use widening::{AMPLE_WIDTH, MIN_WIDTH, WideningBeams, affordable_width, width_for};

/// On a board of up to this many cells, [`Effort::Optimal`] searches for as long as it takes.
pub(crate) const MAX_CELLS_TO_PROVE: usize = slides::MAX_CELLS;

/// On a board of up to this many cells, proving the fewest slides takes only a moment.
const MAX_CELLS_TO_PROVE_SLIDES_QUICKLY: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    pub(crate) moves: Vec<Move>,
    /// True if it is proved that no solution is shorter.
    pub(crate) is_optimal: bool,
}

/// Finds as short a solution as `effort` allows. Another thread may follow it through `progress`.
pub(crate) fn solve(
    board: &Board,
    effort: Effort,
    metric: Metric,
    progress: &Progress,
) -> Solution {
    if board.is_solved() {
        return Solution { moves: Vec::new(), is_optimal: true };
    }
    let size = board.size();
    let is_small = size.area() <= MAX_CELLS_TO_PROVE;
    let Some(budget) = effort.budget(is_small) else { return solve_by_method(board, effort) };
    let first_width = if is_small {
        MIN_WIDTH
    } else {
        width_for(size, metric, budget.beam_positions.min(effort::QUICK_BEAM_POSITIONS))
    };
    let last_width = width_for(size, metric, budget.beam_positions);

    let position = Position::from_board(board);
    let mut beams = WideningBeams::new(&position, metric, progress);
    let mut moves = Vec::new();
    beams.improve(&mut moves, first_width);

    let can_prove_slides =
        size.area() <= MAX_CELLS_TO_PROVE_SLIDES_QUICKLY || (is_small && effort == Effort::Optimal);
    let is_proved = match metric {
        Metric::Moves => {
            let mut before_round = |moves: &mut Vec<Move>, visited: u64| {
                beams.improve(moves, affordable_width(size, visited));
            };
            let budget = budget.ida_star_positions;
            ida_star::make_optimal(&position, &mut moves, budget, progress, &mut before_round)
        }
        Metric::Slides if can_prove_slides => {
            beams.improve(&mut moves, last_width.min(AMPLE_WIDTH));
            beams.has_proof() || slides::ida_star::make_optimal(&position, &mut moves, progress)
        }
        Metric::Slides => false,
    };
    if !is_proved {
        beams.improve(&mut moves, last_width);
    }
    Solution { moves, is_optimal: is_proved || beams.has_proof() }
}

/// Solves `board` as a person would, which is quick but takes many more moves.
fn solve_by_method(board: &Board, effort: Effort) -> Solution {
    let mut moves = Vec::new();
    if effort == Effort::Steps {
        for (_step, step_moves) in method::solve_in_steps(&method::plan_stages(board), board) {
            moves.extend(step_moves);
        }
    } else {
        for (_stage, stage_moves) in method::solve(board) {
            moves.extend(stage_moves);
        }
    }
    Solution { moves, is_optimal: false }
}
