//! A bit set of tiles, which is cheap to copy and to compare.

use std::ops::{BitAnd, BitOr, Sub};

const WORD_BITS: usize = u128::BITS as usize;

/// A set of tile indices below [`TileSet::CAPACITY`]. `&`, `|` and `-` give the intersection, the
/// union and the difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct TileSet([u128; 2]);

impl TileSet {
    pub(super) const CAPACITY: usize = 2 * WORD_BITS;
    pub(super) const EMPTY: Self = Self([0; 2]);

    pub(super) fn single(tile: usize) -> Self {
        let mut set = Self::EMPTY;
        set.0[tile / WORD_BITS] = 1 << (tile % WORD_BITS);
        set
    }

    pub(super) fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones()) as usize
    }

    pub(super) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub(super) fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Returns the lowest index in the set.
    pub(super) fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        Some(word * WORD_BITS + self.0[word].trailing_zeros() as usize)
    }

    /// Lists the indices, lowest first.
    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let tile = rest.first()?;
            rest = rest - Self::single(tile);
            Some(tile)
        })
    }
}

impl BitAnd for TileSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl BitOr for TileSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl Sub for TileSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }
}
