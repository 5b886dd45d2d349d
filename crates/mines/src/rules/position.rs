//! A position, which is all that a player may know of a game.

use grid_core::{Grid, Size};

/// What a player sees, without the flags, which can be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    /// The number on each open tile, 0 to 8.
    pub(crate) numbers: Grid<Option<u8>>,
    /// The number of mines in the whole field.
    pub(crate) mines: usize,
}

impl Position {
    /// Returns the position in which no tile is open.
    pub(crate) fn covered(size: Size, mines: usize) -> Self {
        Self { numbers: Grid::filled(size, None), mines }
    }
}
