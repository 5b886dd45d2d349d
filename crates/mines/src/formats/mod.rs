//! The files that are read and written, each known by its content and not by its name.

pub(crate) mod board;
pub(crate) mod mbf;

use anyhow::Result;
use grid_core::{Journal, Source};

use crate::rules::{Board, Game};

pub(crate) fn read_game(source: &Source) -> Result<Journal<Game>> {
    Journal::read(source)
}

pub(crate) fn read_board(source: &Source) -> Result<Board> {
    board::read(source)
}
