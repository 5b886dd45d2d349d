//! The rules: turn two cards, and keep them if they match.
//!
//! [`Board`] holds them all. It knows nothing of files, clocks or the screen.

mod board;
mod cards;
mod faces;
mod knowledge;
mod names;
mod setup;
#[cfg(test)]
mod tests;

pub(crate) use board::{Board, Lapse, Mismatch};
pub(crate) use cards::{Cards, add_row, add_rows, check_size, sizes_within};
pub(crate) use faces::{Faces, Pair};
pub(crate) use knowledge::{Knowledge, SeenCard, UpCard};
pub(crate) use names::check_names;
pub(crate) use setup::{COMPUTER_SIDE, Level, MAX_PLAYERS, Players, Seconds, Setup};
