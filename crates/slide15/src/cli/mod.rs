//! The command line.

mod pending;
mod review;
mod solve;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use grid_core::{Dice, Flags, Learn, Program, Size};

use crate::console::Slide15;
use crate::program::USUAL_SIZE;
use crate::rules::{Board, read_size};

const EXAMPLES: &str = "\
Examples:
  slide15                               the original: 24 tiles on a 5x5 board
  slide15 --size 4 --view large         the 15-puzzle, large and in colour
  slide15 --daily --invert              today's deal; the keys move the tile
  slide15 --board \"8 2 0/4 6 1/3 7 5\"   exactly this board
  slide15 solve \"8 2 0/4 6 1/3 7 5\"     its solution
  slide15 learn                         lessons, from one tile to a whole 5x5
  slide15 stats                         your records";

const SOLVE_EXAMPLES: &str = "\
Examples:
  slide15 solve \"8 2 0/4 6 1/3 7 5\"      a letter is the way a tile goes; R2 is RR
  slide15 solve boards.txt --json        with each length, and whether it is shortest
  slide15 solve --size 3 \"R D\"           the board that these moves scramble
  slide15 solve board.txt --effort human stage by stage, as people solve
  slide15 generate --size 4 --count 9 | slide15 solve --effort optimal";

const GENERATE_EXAMPLES: &str = "\
Examples:
  slide15 generate --size 4 --count 12   twelve 15-puzzles
  slide15 generate --seed 7              the board that \"slide15 --seed 7\" deals";

/// Slide the tiles until the numbers are in order
#[derive(Parser)]
#[command(name = "slide15", version, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(flatten)]
    flags: Flags<Slide15>,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print a solution for each board
    #[command(after_help = SOLVE_EXAMPLES)]
    Solve(solve::Solve),
    /// Print random boards, one per line
    #[command(after_help = GENERATE_EXAMPLES)]
    Generate(Generate),
    /// Print a game's solution, and each stage's time and moves
    Review(review::Review),
    Learn(Learn),
    #[command(flatten)]
    Shared(grid_core::Subcommand),
}

#[derive(Args)]
struct Generate {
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

pub(crate) fn run(Cli { flags, command }: Cli) -> Result<ExitCode> {
    match command {
        None => flags.play(),
        Some(Command::Shared(command)) => command.run::<Cli, _>(&flags),
        Some(Command::Solve(solve)) => solve.run(|| flags.lang()),
        Some(Command::Review(review)) => review.run(&flags),
        Some(Command::Learn(learn)) => learn.run(&flags, Slide15::lesson),
        Some(Command::Generate(wanted)) => generate(&wanted),
    }
}

fn generate(flags: &Generate) -> Result<ExitCode> {
    let first = flags.seed.unwrap_or_else(Dice::fresh_seed);
    let mut out = BufWriter::new(io::stdout().lock());
    for seed in (0..flags.count).map(|number| first.wrapping_add(number)) {
        writeln!(out, "{}", Board::deal(flags.size.unwrap_or(USUAL_SIZE), seed))?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
