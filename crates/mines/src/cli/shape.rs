//! The flags that choose a size and a number of mines.

use anyhow::Result;
use grid_core::{Size, usage_error};

use crate::rules::Setup;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Level {
    /// 9x9 with 10 mines
    Beginner,
    /// 16x16 with 40 mines
    Intermediate,
    /// 30x16 with 99 mines
    Expert,
}

#[derive(Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct Shape {
    /// One of the three usual fields [default: beginner]
    #[arg(long, ignore_case = true, conflicts_with_all = ["size", "mines"])]
    level: Option<Level>,

    /// A field of your own, up to 255x255
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,

    /// Its number of mines [default: a level's, or else 1 tile in 6]
    #[arg(long, value_name = "N")]
    mines: Option<usize>,
}

impl Shape {
    pub(super) fn setup(&self) -> Result<Setup> {
        let levels = [Setup::BEGINNER, Setup::INTERMEDIATE, Setup::EXPERT];
        let size = self.size.unwrap_or(levels[self.level.unwrap_or(Level::Beginner) as usize].size);
        let level = levels.into_iter().find(|level| level.size == size);
        let usual = level.map_or((size.area() / 6).max(1), |level| level.mines);
        Setup::new(size, self.mines.unwrap_or(usual)).map_err(usage_error)
    }
}
