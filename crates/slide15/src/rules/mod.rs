//! The board and its moves.

mod board;
mod check;
mod goal;
mod notation;
#[cfg(test)]
mod tests;

pub(crate) use board::{BLANK, Board, LONGEST_SIDE, MOST_CELLS, Move, distance, slides};
pub(crate) use check::{check_size, check_tiles, read_size};
pub(crate) use goal::Goal;
pub(crate) use notation::spell;
