//! Iterative-deepening A*, or IDA* (Korf, 1985), which finds a solution with the fewest moves.
//!
//! Each round is a depth-first search for a solution of a given length, the bound. It turns back
//! wherever the pattern databases say that more moves are needed than are left. A round that finds
//! nothing proves that there is no such solution, and the next round has a higher bound. So the
//! first solution that is found is a shortest one. This file runs the rounds, and `search` does one.

mod search;

use grid_core::Dir;
use rayon::prelude::*;

use super::patterns::{self, Patterns};
use super::position::{Position, cell_moved_by};
use super::progress::Progress;
use crate::rules::{MAX_CELLS, Move};
use search::Search;

/// Each round visits about five times as many positions as all the rounds before it. So after this
/// many, the next round would take longer than it takes to compute the large pattern databases.
pub(super) const LONG_SEARCH: u64 = 40_000_000;

/// A board of up to this many cells can have large pattern databases.
const SMALL_CELLS: usize = 16;
/// Such a board has at most this many groups, over both orientations.
const SMALL_GROUPS: usize = 6;

/// A long round is shared among the cores by its first moves. This many give about a hundred parts.
const OPENING_LENGTH: usize = 6;

/// Replaces the solution `best` with a shortest one, or proves that it is one already. Returns false
/// if the search is cancelled, or visits more than `budget` positions first.
///
/// If `best` is already a shortest solution, the last and longest round is not needed. So
/// `before_round` may try to shorten it, and is told how many positions have been visited so far.
pub(super) fn make_optimal(
    start: &Position,
    best: &mut Vec<Move>,
    budget: u64,
    progress: &Progress,
    before_round: &mut dyn FnMut(&mut Vec<Move>, u64),
) -> bool {
    // Nodes are copied often, so each size of board gets the smallest node that holds it.
    let run = if start.tiles.len() <= SMALL_CELLS {
        run_rounds::<SMALL_CELLS, SMALL_GROUPS>
    } else if start.tiles.len() <= patterns::MAX_CELLS {
        run_rounds::<{ patterns::MAX_CELLS }, { patterns::MAX_GROUPS }>
    } else {
        run_rounds::<MAX_CELLS, MAX_CELLS>
    };
    run(start, best, budget, progress, before_round)
}

fn run_rounds<const CELLS: usize, const GROUPS: usize>(
    start: &Position,
    best: &mut Vec<Move>,
    budget: u64,
    progress: &Progress,
    before_round: &mut dyn FnMut(&mut Vec<Move>, u64),
) -> bool {
    let patterns = Patterns::for_size(start.size);
    let mut search = Search::<CELLS, GROUPS>::new(start, patterns, budget, progress);
    let [direct_bound, mirrored_bound] = patterns.decrease_along(start, best);
    let mut bound = direct_bound.max(mirrored_bound) as usize;
    while bound < best.len() {
        progress.set_lower_bound(bound);
        let visited = progress.visited();
        before_round(best, visited);
        if bound == best.len() {
            break;
        }
        let found = if CELLS == SMALL_CELLS && visited > LONG_SEARCH && bound > OPENING_LENGTH {
            run_parallel_round(start, best, bound, budget, progress)
        } else {
            search.run_round(best, &[], bound)
        };
        match found {
            Some(moves) => *best = moves,
            None if progress.must_stop(budget) => return false,
            // The solutions of a board, and its bounds, are either all even or all odd.
            None => bound += 2,
        }
    }
    true
}

/// Looks for a solution of `bound` moves on all cores, with the large pattern databases.
fn run_parallel_round(
    start: &Position,
    any_solution: &[Move],
    bound: usize,
    budget: u64,
    progress: &Progress,
) -> Option<Vec<Move>> {
    let patterns = Patterns::large_for_size(start.size);
    all_openings(start).par_iter().find_map_first(|opening| {
        let mut search =
            Search::<SMALL_CELLS, SMALL_GROUPS>::new(start, patterns, budget, progress);
        search.run_round(any_solution, &opening.moves, bound)
    })
}

/// The first moves of a solution.
struct Opening {
    moves: Vec<Move>,
    /// The cell of the blank after the moves.
    blank: usize,
}

/// Lists the ways to make [`OPENING_LENGTH`] moves, none of which takes back the one before it.
fn all_openings(start: &Position) -> Vec<Opening> {
    let mut openings = vec![Opening { moves: Vec::new(), blank: start.blank_cell() }];
    for depth in 0..OPENING_LENGTH {
        // On a symmetric board, the openings that start sideways only mirror the others.
        let dirs: &[Dir] =
            if depth == 0 && start.is_symmetric() { &[Dir::Up, Dir::Down] } else { &Dir::ALL };
        let mut longer_openings = Vec::new();
        for opening in &openings {
            for &dir in dirs {
                let step = Move(dir);
                if opening.moves.last() != Some(&step.reversed())
                    && let Some(blank) = cell_moved_by(start.size, opening.blank, step)
                {
                    let mut moves = opening.moves.clone();
                    moves.push(step);
                    longer_openings.push(Opening { moves, blank });
                }
            }
        }
        openings = longer_openings;
    }
    openings
}
