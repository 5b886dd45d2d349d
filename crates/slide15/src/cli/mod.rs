//! The command line. The flags for playing are made from the declarations in `options`.

mod generate;
mod parts;
mod pending;
mod review;
mod solve;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use grid_core::{Flags, GameSpec, Learn};

use crate::console::Slide15;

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
  slide15 solve board.txt --effort steps a tile at a time, as the lessons teach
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
    Generate(generate::Generate),
    /// Print a game's solution, and each stage's time and moves
    Review(review::Review),
    Learn(Learn),
    #[command(flatten)]
    Shared(grid_core::Subcommand),
}

/// Runs the subcommand, or plays if there is none.
pub(crate) fn run(Cli { flags, command }: Cli) -> Result<ExitCode> {
    let Some(command) = command else { return flags.play() };
    match command {
        Command::Solve(solve) => solve.run(|| flags.lang()),
        Command::Generate(generate) => generate.run(),
        Command::Review(review) => review.run(&flags),
        Command::Learn(learn) => learn.run(&flags, Slide15::open_lesson),
        Command::Shared(shared) => shared.run::<Cli, _>(&flags),
    }
}
