//! A set of the tiles that a search has numbered.

use std::ops::{BitAnd, BitOr, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Set([u128; 2]);

impl Set {
    pub(super) const CAPACITY: usize = 256;

    pub(super) fn of(tile: usize) -> Self {
        let mut set = Self::default();
        set.0[tile / 128] = 1 << (tile % 128);
        set
    }

    pub(super) fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones()) as usize
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == [0; 2]
    }

    pub(super) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(super) fn first(self) -> Option<usize> {
        let half = self.0.iter().position(|&bits| bits != 0)?;
        Some(half * 128 + self.0[half].trailing_zeros() as usize)
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.first().inspect(|&tile| self = self - Self::of(tile)))
    }
}

impl BitAnd for Set {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl BitOr for Set {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl Sub for Set {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }
}
