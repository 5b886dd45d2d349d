//! The command line.

mod shape;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use grid_core::{Options, Start};

use crate::console::Sweeper;
use crate::formats;
use crate::rules::Game;
use shape::Shape;

const EXAMPLES: &str = "\
Examples:
  mines                             9x9 with 10 mines
  mines --level expert              30x16 with 99";

/// Minesweeper, with no-guess boards, exact odds and tips that teach
#[derive(Parser)]
#[command(name = "mines", version, after_help = EXAMPLES)]
#[command(mut_group("Shape", |group| group.conflicts_with_all(["board", "resume"])))]
pub(crate) struct Cli {
    #[command(flatten)]
    shape: Shape,

    #[command(flatten)]
    options: Options,

    #[command(subcommand)]
    command: Option<grid_core::Command>,
}

pub(crate) fn run(Cli { shape, options, command }: Cli) -> Result<ExitCode> {
    if let Some(command) = command {
        return command.run::<Cli, _>(&options, Sweeper::default());
    }
    let setup = shape.setup()?;
    options.play(Sweeper::default(), |start| match start {
        Start::Seed(seed) | Start::Daily(seed) => Ok(Game::seeded(setup, false, seed)),
        Start::Board(source) => formats::read_board(&source).map(Game::given),
    })
}
