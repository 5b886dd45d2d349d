//! The flags of a subcommand that choose a size and a number of mines.

use anyhow::Result;
use grid_core::{Size, usage_error};

use crate::rules::{FieldSpec, Grade, Level};

#[derive(Debug, clap::Args)]
pub(super) struct FieldArgs {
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

impl FieldArgs {
    /// Returns the size and the number of mines that the flags choose. `grade` affects the defaults.
    pub(super) fn spec(&self, grade: Option<Grade>) -> Result<FieldSpec> {
        let default = FieldSpec::from_options(self.level, self.size, grade);
        let mines = self.mines.unwrap_or(default.mines);
        FieldSpec::new(default.size, mines).map_err(usage_error)
    }
}
