//! What a page adds to the board: marks on the tiles, and a caption below them.

use grid_core::{Dir, Hints, Pos};

use crate::method::Step;

/// What a tip marks on the board.
#[derive(Default)]
pub(crate) struct Marks<'a> {
    pub(crate) next_move: Option<NextMove>,
    /// The step that the player is on. Its tile, its cell and its tiles to keep are marked.
    pub(crate) step: Option<&'a Step>,
    /// The cells that the blank should go through next.
    pub(crate) way: Vec<Pos>,
}

/// The move that a tip recommends, as the player sees it.
#[derive(Clone, Copy)]
pub(crate) struct NextMove {
    /// The cell of the tile to slide.
    pub(crate) cell: Pos,
    /// The direction of the key to press.
    pub(crate) key_dir: Dir,
}

impl Marks<'_> {
    /// Returns true if `tile` is the one that the step brings.
    pub(super) fn is_steps_tile(&self, tile: u8) -> bool {
        self.step.is_some_and(|step| step.tile == tile)
    }

    /// Returns true if the tile on `cell` is the one to slide next.
    pub(super) fn is_next(&self, cell: Pos) -> bool {
        self.next_move.is_some_and(|next_move| next_move.cell == cell)
    }
}

/// The text below the board.
#[derive(Default)]
pub(crate) struct Caption {
    pub(crate) headline: String,
    /// The lines below the headline. The large view has room for only the first.
    pub(crate) details: Vec<String>,
    pub(crate) hints: Hints,
}
