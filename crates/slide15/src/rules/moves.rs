//! A move, and the ways of counting moves.

use grid_core::Dir;

/// One tile slides in this direction into the blank, so the blank goes the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move(pub(crate) Dir);

impl Move {
    /// Returns the move that takes the blank in the direction `dir`.
    pub(crate) fn of_blank(dir: Dir) -> Self {
        Self(dir.opposite())
    }

    /// Returns the move that takes this one back.
    pub(crate) fn reversed(self) -> Self {
        Self(self.0.opposite())
    }
}

/// Counts the slides in `moves`. A slide is a run of tiles that go in the same direction.
pub(crate) fn count_slides(moves: &[Move]) -> usize {
    moves.chunk_by(Move::eq).count()
}
