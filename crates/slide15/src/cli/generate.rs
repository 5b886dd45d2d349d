//! The `generate` subcommand.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use grid_core::{Dice, Size};

use crate::options::DEFAULT_SIZE;
use crate::rules::{Board, read_size};

#[derive(clap::Args)]
pub(super) struct Generate {
    /// From 2x2 to 10x10 [default: 5x5]
    #[arg(long, value_name = "WxH", value_parser = read_size)]
    size: Option<Size>,

    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,

    /// Print the deals of this seed and those after it [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Generate {
    pub(super) fn run(&self) -> Result<ExitCode> {
        let size = self.size.unwrap_or(DEFAULT_SIZE);
        let first_seed = self.seed.unwrap_or_else(Dice::fresh_seed);
        let mut out = BufWriter::new(io::stdout().lock());
        for offset in 0..self.count {
            let board = Board::deal(size, first_seed.wrapping_add(offset));
            writeln!(out, "{board}")?;
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}
