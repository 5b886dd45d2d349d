//! The two conventions for where the blank is on a solved board.
//!
//! The rest of the program knows only [`Goal::Last`]. A board for [`Goal::First`] is converted to
//! one for that goal by rotating it 180 degrees and numbering its tiles from the other end. Each
//! conversion here is its own inverse, so it also turns a result back into the player's terms.

use grid_core::{Grid, Pos, Size};

use super::board::BLANK;
use super::moves::Move;

/// Where the blank is on a solved board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Goal {
    /// At the bottom right: 1 2 3/4 5 0
    #[default]
    Last,
    /// At the top left, as in research papers: 0 1 2/3 4 5
    First,
}

impl Goal {
    /// Converts a move between this goal and [`Goal::Last`].
    pub(crate) fn convert_move(self, step: Move) -> Move {
        if self == Self::First { step.reversed() } else { step }
    }

    /// Converts the number of a tile between this goal and [`Goal::Last`].
    pub(crate) fn convert_tile(self, size: Size, tile: u8) -> u8 {
        if self == Self::First && tile != BLANK { size.area() as u8 - tile } else { tile }
    }

    /// Converts a cell between this goal and [`Goal::Last`].
    pub(crate) fn convert_cell(self, size: Size, cell: Pos) -> Pos {
        if self == Self::First { size.pos(size.area() - 1 - size.index(cell)) } else { cell }
    }

    /// Converts a whole board between this goal and [`Goal::Last`].
    pub(super) fn convert_grid(self, mut tiles: Grid<u8>) -> Grid<u8> {
        if self == Self::First {
            let size = tiles.size();
            tiles.cells_mut().reverse();
            for tile in tiles.cells_mut() {
                *tile = self.convert_tile(size, *tile);
            }
        }
        tiles
    }
}
