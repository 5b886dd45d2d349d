//! The size of a field and its number of mines.

use std::fmt;

use anyhow::{Result, ensure};
use grid_core::Size;

/// The longest side, which is also the most that an MBF file can state.
pub(crate) const LONGEST_SIDE: usize = 255;

/// A size and a number of mines that can be played. Written `30x16/99`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) size: Size,
    pub(crate) mines: usize,
}

impl Setup {
    pub(crate) const BEGINNER: Self = Self { size: Size::new(9, 9), mines: 10 };
    pub(crate) const INTERMEDIATE: Self = Self { size: Size::new(16, 16), mines: 40 };
    pub(crate) const EXPERT: Self = Self { size: Size::new(30, 16), mines: 99 };

    pub(crate) fn new(size: Size, mines: usize) -> Result<Self> {
        Self::check_size(size)?;
        let most = size.area() - 1;
        ensure!((1..=most).contains(&mines), "a {size} field takes 1 to {most} mines, not {mines}");
        Ok(Self { size, mines })
    }

    pub(crate) fn check_size(size: Size) -> Result<()> {
        ensure!(
            size.area() >= 2 && Size::new(LONGEST_SIDE, LONGEST_SIDE).holds(size),
            "a field cannot be {size}: each side is 1 to {LONGEST_SIDE}, with at least 2 tiles in all"
        );
        Ok(())
    }

    pub(crate) fn safe_tiles(self) -> usize {
        self.size.area() - self.mines
    }

    pub(crate) fn middle(self) -> grid_core::Pos {
        grid_core::Pos::new(self.size.width / 2, self.size.height / 2)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.size, self.mines)
    }
}
