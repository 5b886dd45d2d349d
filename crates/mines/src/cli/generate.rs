//! `mines generate`: deals boards, and prints them as text or MBF.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use grid_core::{Cancel, Dice, Lang, Pos, Size, usage_error};

use super::FieldArgs;
use super::output::write_output;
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

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Generate {
    #[command(flatten)]
    shape: FieldArgs,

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
        let spec = self.shape.spec(self.logic)?;
        let logic = Logic::new(self.no_guess, self.logic);
        let start = self.start.unwrap_or(spec.middle());
        check_start(start, spec.size)?;
        let is_binary = self.format == Format::Mbf;
        if is_binary && self.count != 1 {
            let message = "an MBF file holds one board: leave out --count, or use --format text";
            return Err(usage_error(message));
        }

        let first_seed = self.seed.unwrap_or_else(Dice::fresh_seed);
        write_output(self.output.as_deref(), is_binary, |out| {
            for index in 0..self.count {
                let seed = first_seed.wrapping_add(index);
                let field =
                    deal::field(spec, logic, seed, start, &Cancel::default()).map_err(|why| {
                        let start = start.to_string();
                        anyhow!(text::dealing::refusal(Lang::En, spec, logic, Some(&start), why))
                    })?;
                match self.format {
                    Format::Text => writeln!(out, "{}\n", board::write(&field, Some(start), '\n'))?,
                    Format::Mbf => out.write_all(&mbf::write(&field))?,
                }
            }
            Ok(())
        })
    }
}

fn check_start(start: Pos, size: Size) -> Result<()> {
    if size.contains(start) {
        return Ok(());
    }
    let last = Pos::new(size.width - 1, size.height - 1);
    Err(usage_error(format!("--start {start} is outside a {size} field, which is 0,0 to {last}")))
}
