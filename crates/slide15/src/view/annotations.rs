//! What a page adds to the board: marks on the tiles, and a caption below them.

use grid_core::{Dir, Hints, Pos};

/// What a tip marks on the board.
#[derive(Clone, Copy, Default)]
pub(crate) struct Marks<'a> {
    pub(crate) next_move: Option<NextMove>,
    /// The tiles of the stage that the player is on. They are highlighted, and so are their homes.
    pub(crate) stage_tiles: &'a [u8],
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
