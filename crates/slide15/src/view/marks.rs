//! What a console adds to the board.

use grid_core::{Dir, Hints, Pos};

use crate::method::Stage;

/// What a tip marks on the board.
#[derive(Clone, Copy, Default)]
pub(crate) struct Marks<'a> {
    /// The tile to slide next, and the way of the key that does it.
    pub(crate) next: Option<(Pos, Dir)>,
    pub(crate) stage: Option<&'a Stage>,
}

impl Marks<'_> {
    pub(super) fn has(&self, tile: u8) -> bool {
        self.stage.is_some_and(|stage| stage.tiles.contains(&tile))
    }
}

/// What stands under the board.
#[derive(Default)]
pub(crate) struct Caption {
    pub(crate) headline: String,
    pub(crate) detail: String,
    pub(crate) keys: Hints,
}
