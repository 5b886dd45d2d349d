//! `mines generate`: boards, as text or MBF.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use grid_core::{Cancel, Dice, Lang, Pos, usage_error};

use super::Shape;
use super::export::writer;
use crate::formats::{board, mbf};
use crate::rules::{Grade, Logic};
use crate::{deal, text};

const EXAMPLES: &str = "\
Examples:
  mines generate --level expert --no-guess --count 10
  mines generate --seed 7 --start 0,0 > board.txt
  mines generate --level expert --format mbf --output board.mbf";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Rows of '.' safe, '*' mine and 'o' the start
    Text,
    /// One binary board, which cannot mark its start
    Mbf,
}

/// Print boards
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Generate {
    #[command(flatten)]
    shape: Shape,

    /// Only boards that can be cleared from their start without a guess
    #[arg(long)]
    no_guess: bool,

    /// Only such boards that need this much reasoning; evil's usual field is 30x20 with 130 mines
    #[arg(long, ignore_case = true, value_name = "GRADE")]
    logic: Option<Grade>,

    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,

    /// The first board's seed; the next has N+1, and so on [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The tile that starts open, from 0,0 at the top left [default: the middle]
    #[arg(long, value_name = "X,Y")]
    start: Option<Pos>,

    /// How to write them
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    /// Write to this file [default: standard output]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Generate {
    pub(super) fn run(&self) -> Result<()> {
        let (setup, logic) = (self.shape.setup(self.logic)?, Logic::new(self.no_guess, self.logic));
        let (size, start) = (setup.size, self.start.unwrap_or(setup.middle()));
        let last = Pos::new(size.width - 1, size.height - 1);
        ensure!(
            size.contains(start),
            usage_error(format!(
                "--start {start} is outside a {size} field, which is 0,0 to {last}"
            ))
        );
        if self.format == Format::Mbf {
            let one = "an MBF file holds one board: leave out --count, or use --format text";
            ensure!(self.count == 1, usage_error(one));
        }
        let first = self.seed.unwrap_or_else(Dice::fresh_seed);
        let mut out = BufWriter::new(writer(self.output.as_deref(), self.format == Format::Mbf)?);
        for seed in (0..self.count).map(|board| first.wrapping_add(board)) {
            let field = deal::field(setup, logic, seed, start, &Cancel::default())
                .map_err(|why| anyhow!(text::refusal(Lang::En, setup, logic, Some(start), why)))?;
            match self.format {
                Format::Text => writeln!(out, "{}\n", board::write(&field, Some(start), '\n'))?,
                Format::Mbf => out.write_all(&mbf::write(&field))?,
            }
        }
        Ok(out.flush()?)
    }
}
