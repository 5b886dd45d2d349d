//! The one form of statement that proofs use: at least so many of these tiles are mines, or are safe.

use super::tile_set::TileSet;

/// States that at least `least` of `tiles` are of one *kind*: mines if `are_mines`, and otherwise
/// safe tiles.
#[derive(Clone, Copy, Debug)]
pub(super) struct Claim {
    pub(super) tiles: TileSet,
    pub(super) are_mines: bool,
    pub(super) least: usize,
}

impl Claim {
    /// Returns what this claim still says about those of its tiles that are in `tiles`. Each tile
    /// that is left out might be one of the `least`, so it lowers the bound by one.
    pub(super) fn within(self, tiles: TileSet) -> Self {
        let left_out = (self.tiles - tiles).len();
        Self { tiles: self.tiles & tiles, least: self.least.saturating_sub(left_out), ..self }
    }

    /// Returns true if `other` follows from this claim alone.
    pub(super) fn implies(self, other: Self) -> bool {
        self.are_mines == other.are_mines && self.within(other.tiles).least >= other.least
    }

    /// Returns true if the claim says that all of its tiles are of its kind.
    pub(super) fn settles_tiles(self) -> bool {
        self.least == self.tiles.len()
    }
}
