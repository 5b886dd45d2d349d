//! Zobrist hashing (Zobrist, 1970). Each tile has a random key for each cell, and the hash of a
//! position is the exclusive or of the keys of its tiles. A move replaces one key with another, so
//! two exclusive ors bring the hash up to date.

use grid_core::Dice;

use super::edge::Edge;
use super::position::Position;

pub(super) struct Zobrist {
    cells: usize,
    /// The key of a tile in a cell is at `tile * cells + cell`.
    keys: Vec<u64>,
}

impl Zobrist {
    pub(super) fn new(cells: usize, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let mut keys: Vec<u64> = (0..(cells - 1) * cells).map(|_| dice.next_u64()).collect();
        // The keys of the blank are 0, because the other tiles already say where it is.
        keys.resize(cells * cells, 0);
        Self { cells, keys }
    }

    /// Returns the hash of `position`, combined with that of the goal so that the goal's is 0.
    pub(super) fn hash(&self, position: &Position) -> u64 {
        let mut hash = 0;
        for (cell, &tile) in position.tiles.iter().enumerate() {
            let home = usize::from(tile);
            hash ^= self.key(home, cell) ^ self.key(home, home);
        }
        hash
    }

    /// Returns the bits of the hash that flip when `tile` moves along `edge`.
    #[inline(always)]
    pub(super) fn change(&self, tile: usize, edge: &Edge) -> u64 {
        self.key(tile, edge.from) ^ self.key(tile, edge.blank)
    }

    #[inline(always)]
    fn key(&self, tile: usize, cell: usize) -> u64 {
        self.keys[tile * self.cells + cell]
    }
}
