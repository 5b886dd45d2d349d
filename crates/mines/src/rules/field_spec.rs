//! The size of a field and its number of mines.

use std::fmt;

use anyhow::{Result, ensure};
use grid_core::{Pos, Size};

use super::Grade;

/// The most tiles along a side. Other programs store a side in one byte.
pub(crate) const MAX_SIDE: usize = 255;

/// A size that belongs to no level has one mine for this many tiles.
const DEFAULT_TILES_PER_MINE: usize = 6;

/// A standard field. The variants' comments are shown by `--help`.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(crate) enum Level {
    /// 9x9 with 10 mines
    Beginner,
    /// 16x16 with 40 mines
    Intermediate,
    /// 30x16 with 99 mines
    Expert,
}

impl Level {
    fn spec(self) -> FieldSpec {
        match self {
            Self::Beginner => FieldSpec::BEGINNER,
            Self::Intermediate => FieldSpec::INTERMEDIATE,
            Self::Expert => FieldSpec::EXPERT,
        }
    }
}

/// The size of a field and its number of mines, written as `30x16/99`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FieldSpec {
    pub(crate) size: Size,
    pub(crate) mines: usize,
}

impl FieldSpec {
    pub(crate) const BEGINNER: Self = Self { size: Size::new(9, 9), mines: 10 };
    pub(crate) const INTERMEDIATE: Self = Self { size: Size::new(16, 16), mines: 40 };
    pub(crate) const EXPERT: Self = Self { size: Size::new(30, 16), mines: 99 };
    /// The default field for [`Grade::Evil`].
    pub(crate) const EVIL: Self = Self { size: Size::new(30, 20), mines: 130 };

    /// Fails if such a field cannot be played.
    pub(crate) fn new(size: Size, mines: usize) -> Result<Self> {
        Self::check_size(size)?;
        let most = size.area() - 1;
        ensure!((1..=most).contains(&mines), "a {size} field takes 1 to {most} mines, not {mines}");
        Ok(Self { size, mines })
    }

    pub(crate) fn check_size(size: Size) -> Result<()> {
        ensure!(
            size.area() >= 2 && Size::new(MAX_SIDE, MAX_SIDE).holds(size),
            "a field cannot be {size}: each side is 1 to {MAX_SIDE}, with at least 2 tiles in all"
        );
        Ok(())
    }

    /// Returns the field that these options ask for, with the default number of mines for its size.
    /// A size overrides a level, and is not checked.
    pub(crate) fn from_options(
        level: Option<Level>,
        size: Option<Size>,
        grade: Option<Grade>,
    ) -> Self {
        let default = if grade == Some(Grade::Evil) { Self::EVIL } else { Self::BEGINNER };
        let Some(size) = size else {
            return level.map_or(default, Level::spec);
        };
        for standard in [Self::BEGINNER, Self::INTERMEDIATE, Self::EXPERT, default] {
            if standard.size == size {
                return standard;
            }
        }
        Self { size, mines: (size.area() / DEFAULT_TILES_PER_MINE).max(1) }
    }

    /// Returns the number of tiles that are not mines.
    pub(crate) fn safe_tiles(self) -> usize {
        self.size.area() - self.mines
    }

    pub(crate) fn middle(self) -> Pos {
        Pos::new(self.size.width / 2, self.size.height / 2)
    }
}

impl fmt::Display for FieldSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.size, self.mines)
    }
}
