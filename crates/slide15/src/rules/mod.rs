//! The rules of the puzzle: the board, its moves, and their text forms.

mod board;
mod check;
mod goal;
mod moves;
mod notation;
#[cfg(test)]
mod tests;

pub(crate) use board::{BLANK, Board, MAX_CELLS, MAX_SIDE, distance, kind_of};
pub(crate) use check::{BadTile, check_size, find_bad_tile, read_size};
pub(crate) use goal::Goal;
pub(crate) use moves::{Move, count_slides};
pub(crate) use notation::format_moves;
