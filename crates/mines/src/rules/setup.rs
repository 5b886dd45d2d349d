//! The size of a field and its number of mines.

use std::fmt;

use anyhow::{Result, ensure};
use grid_core::Size;

use super::Grade;

/// The longest side, which is also the most that an MBF file can state.
pub(crate) const LONGEST_SIDE: usize = 255;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(crate) enum Level {
    /// 9x9 with 10 mines
    Beginner,
    /// 16x16 with 40 mines
    Intermediate,
    /// 30x16 with 99 mines
    Expert,
}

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
    pub(crate) const EVIL: Self = Self { size: Size::new(30, 20), mines: 130 };

    /// The field for these choices, with the usual number of mines. Its size is not checked.
    pub(crate) fn usual(level: Option<Level>, size: Option<Size>, grade: Option<Grade>) -> Self {
        let levels = [Self::BEGINNER, Self::INTERMEDIATE, Self::EXPERT];
        let plain = if grade == Some(Grade::Evil) { Self::EVIL } else { Self::BEGINNER };
        let size = size.unwrap_or(level.map_or(plain, |level| levels[level as usize]).size);
        let known = levels.into_iter().chain([plain]).find(|known| known.size == size);
        known.unwrap_or(Self { size, mines: (size.area() / 6).max(1) })
    }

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
