//! A pattern database (Culberson and Schaeffer) that gives a lower bound on the slides to the goal.
//!
//! One slide moves several tiles, so bounds for groups of tiles cannot be added up as they are for
//! moves. Instead the tiles are sorted into four classes, and a breadth-first search from the goal
//! solves the whole of the easier puzzle in which tiles of one class are alike.

use std::sync::OnceLock;

use grid_core::Size;

use super::MAX_CELLS;
use super::classes::{Axis, Scheme, Transposer};
use super::ranking::Ranking;
use crate::rules::Board;
use crate::solver::position::Position;

const UNREACHED: u8 = u8::MAX;

/// The shorter side of a board has at least 2 cells, which limits the longer side.
const MAX_SIDE: usize = MAX_CELLS / 2;

pub(super) struct Database {
    pub(super) ranking: Ranking,
    /// For each axis, how many more slides are needed after the best slide along that axis. The
    /// index into a table comes from [`Ranking::index`].
    tables: [Vec<u8>; 2],
}

impl Database {
    /// Returns the database for `size` and `scheme`. The first call for those computes it.
    pub(super) fn for_size(size: Size, scheme: Scheme) -> &'static Self {
        static CACHE: [[[OnceLock<Database>; 2]; MAX_SIDE]; MAX_SIDE] =
            [const { [const { [const { OnceLock::new() }; 2] }; MAX_SIDE] }; MAX_SIDE];
        let cached = &CACHE[size.width - 1][size.height - 1][scheme as usize];
        cached.get_or_init(|| Self::new(size, scheme))
    }

    pub(super) fn table(&self, axis: Axis) -> &[u8] {
        &self.tables[axis as usize]
    }

    /// A queue would take too much memory, so the search finds each layer by scanning the tables.
    fn new(size: Size, scheme: Scheme) -> Self {
        let goal = Position::from_board(&Board::solved(size));
        let ranking = Ranking::new(scheme.class_list(&goal, Axis::Rows), size.area() - 1);
        let [mut rows, mut columns] = Axis::BOTH.map(|axis| {
            let line_count = axis.orient_size(size).height;
            let mut table = vec![UNREACHED; line_count * ranking.list_count];
            table[ranking.index(scheme.class_list(&goal, axis), line_count - 1) as usize] = 0;
            table
        });
        let from_rows = Transposer::new(size, Axis::Rows);
        let from_columns = Transposer::new(size, Axis::Columns);
        for depth in 0.. {
            let row_count = expand_layer(&ranking, &from_rows, &rows, &mut columns, depth);
            let column_count = expand_layer(&ranking, &from_columns, &columns, &mut rows, depth);
            if row_count + column_count == 0 {
                break;
            }
        }
        Self { ranking, tables: [rows, columns] }
    }
}

/// Finds the entries of `table` that equal `depth`, and returns how many they are. The entries of
/// `other_table` that are one slide from those get `depth + 1`, unless they are lower already.
fn expand_layer(
    ranking: &Ranking,
    transposer: &Transposer,
    table: &[u8],
    other_table: &mut [u8],
    depth: u8,
) -> usize {
    let mut total = 0;
    let mut lists = Vec::new();
    let mut indices = Vec::new();
    for (line, entries_of_line) in table.chunks(ranking.list_count).enumerate() {
        for run in ranking.runs() {
            let entries = &entries_of_line[run.first_rank..][..run.low_halves.len()];
            if !entries.contains(&depth) {
                continue;
            }
            // To avoid a branch, every list is written, and the next overwrites an unwanted one.
            lists.resize(entries.len(), 0);
            let mut count = 0;
            for (&low_half, &entry) in run.low_halves.iter().zip(entries) {
                lists[count] = run.high_bits | u32::from(low_half);
                count += usize::from(entry == depth);
            }
            total += count;
            // The place that the blank slides to is its line along the other axis.
            for place in 0..transposer.line_length {
                indices.extend(
                    lists[..count]
                        .iter()
                        .map(|&list| ranking.index(transposer.transpose(list, line, place), place)),
                );
            }
            // These writes have a short loop of their own, so that their cache misses overlap.
            for index in indices.drain(..) {
                let entry = &mut other_table[index as usize];
                *entry = (*entry).min(depth + 1);
            }
        }
    }
    total
}
