//! Where the blank ends.

use grid_core::{Grid, Size};

use super::board::{BLANK, Move};

/// A board for [`Goal::First`] is kept turned half round, with its tiles numbered from the other
/// end, which makes it one for [`Goal::Last`]. Each turn here is its own way back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Goal {
    /// At the bottom right: 1 2 3/4 5 0
    #[default]
    Last,
    /// At the top left, as in research papers: 0 1 2/3 4 5
    First,
}

impl Goal {
    pub(crate) fn step(self, step: Move) -> Move {
        if self == Self::First { step.reversed() } else { step }
    }

    pub(crate) fn tile(self, size: Size, tile: u8) -> u8 {
        if self == Self::First && tile != BLANK { size.area() as u8 - tile } else { tile }
    }

    pub(super) fn tiles(self, mut tiles: Grid<u8>) -> Grid<u8> {
        let size = tiles.size();
        if self == Self::First {
            tiles.cells_mut().reverse();
            tiles.cells_mut().iter_mut().for_each(|tile| *tile = self.tile(size, *tile));
        }
        tiles
    }
}
