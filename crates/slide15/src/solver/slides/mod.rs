//! The searches for the fewest slides. A slide moves one or more tiles of a line at once, so slides
//! along a row and slides along a column take turns in any good solution.

pub(super) mod beam;
mod classes;
mod database;
pub(super) mod ida_star;
mod ranking;

/// IDA* over slides works on boards of up to this many cells.
pub(super) const MAX_CELLS: usize = 16;
