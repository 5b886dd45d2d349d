//! A clue, which is what an open number says about the unknown tiles around it.

use super::TileId;

/// The statement that up to eight tiles hold exactly `mines` mines among them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clue {
    /// The tile whose number makes the statement.
    pub(crate) at: TileId,
    pub(crate) mines: u8,
    /// Only the first `len` are in use. An array spares an allocation for each clue.
    tiles: [TileId; 8],
    len: usize,
}

impl Clue {
    /// Makes a clue about the first eight of `tiles`.
    pub(super) fn new(at: TileId, mines: u8, tiles: impl IntoIterator<Item = TileId>) -> Self {
        let mut clue = Self { at, mines, tiles: [0; 8], len: 0 };
        for (slot, tile) in clue.tiles.iter_mut().zip(tiles) {
            *slot = tile;
            clue.len += 1;
        }
        clue
    }

    /// Returns a clue which supposes that `tile` is safe.
    pub(super) fn suppose_safe(tile: TileId) -> Self {
        Self::new(tile, 0, [tile])
    }

    /// Returns a clue which supposes that `tile` is a mine.
    pub(super) fn suppose_mine(tile: TileId) -> Self {
        Self::new(tile, 1, [tile])
    }

    pub(crate) fn tiles(&self) -> &[TileId] {
        &self.tiles[..self.len]
    }
}
