//! The command line.

mod solve;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Args, Parser, Subcommand};
use grid_core::{Dice, Options, Size, Start, View};

use crate::console::Slide15;
use crate::rules::{Board, check_size};

const USUAL_SIZE: Size = Size::new(5, 5);

const EXAMPLES: &str = "\
Examples:
  slide15                               the original: 24 tiles on a 5x5 board
  slide15 --size 4 --view large         the 15-puzzle, large and in colour
  slide15 --daily --invert              today's deal; the keys move the tile
  slide15 --board '8 2 0/4 6 1/3 7 5'   exactly this board
  slide15 solve '8 2 0/4 6 1/3 7 5'     its solution
  slide15 stats                         your records";

const SOLVE_EXAMPLES: &str = "\
Examples:
  slide15 solve '8 2 0/4 6 1/3 7 5'      a letter is the way a tile goes; R2 is RR
  slide15 solve boards.txt --json        with each length, and whether it is shortest
  slide15 generate --size 4 --count 9 | slide15 solve --effort optimal";

const GENERATE_EXAMPLES: &str = "\
Examples:
  slide15 generate --size 4 --count 12   twelve 15-puzzles
  slide15 generate --seed 7              the board that 'slide15 --seed 7' deals";

/// Slide the tiles until the numbers are in order
#[derive(Parser)]
#[command(name = "slide15", version, after_help = EXAMPLES)]
pub(crate) struct Cli {
    /// From 2x2 to 10x10; 4 is the 15-puzzle [default: 5x5]
    #[arg(long, value_name = "WxH", value_parser = size, conflicts_with_all = ["board", "resume"])]
    size: Option<Size>,

    /// Let the keys move the tile, and not the blank
    #[arg(long)]
    invert: bool,

    /// The view to start in
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    view: View,

    #[command(flatten)]
    options: Options,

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
    #[command(flatten)]
    Shared(grid_core::Command),
}

#[derive(Args)]
struct Generate {
    /// From 2x2 to 10x10 [default: 5x5]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Size>,

    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,

    /// Print the deals of this seed and those after it [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn size(text: &str) -> Result<Size> {
    check_size(text.parse()?)
}

pub(crate) fn run(cli: Cli) -> Result<ExitCode> {
    let console = Slide15::new(cli.view, cli.invert);
    match cli.command {
        None => cli.options.play(console, |start| first_board(start, cli.size)),
        Some(Command::Shared(command)) => command.run::<Cli, _>(&cli.options, console),
        Some(Command::Solve(flags)) => flags.run(),
        Some(Command::Generate(flags)) => generate(&flags),
    }
}

fn first_board(start: Start, size: Option<Size>) -> Result<Board> {
    match start {
        Start::Seed(seed) | Start::Daily(seed) => Ok(Board::deal(size.unwrap_or(USUAL_SIZE), seed)),
        Start::Board(source) => {
            let (board, name) = (Board::read(&source)?, source.name());
            ensure!(!board.is_solved(), "{name}: this board is already solved: give a mixed one");
            Ok(board)
        }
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
