//! The command line.

mod analyze;
mod autoplay;
mod export;
mod generate;
mod review;
mod shape;

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use grid_core::{Options, Pos, Start};

use crate::console::Sweeper;
use crate::rules::{Board, Field, Game, Setup};
use crate::{deal, formats};
use shape::Shape;

const EXAMPLES: &str = "\
Examples:
  mines                             9x9 with 10 mines
  mines --level expert --no-guess   30x16 with 99, and never a coin toss
  mines --size 60x40 --mines 450    a field that scrolls
  mines --daily                     today's no-guess board
  mines --board 'o../.../.*.'       exactly this board
  mines review game.avf             speed, guesses and luck
  mines autoplay --level expert     watch the solver play";

/// Minesweeper, with no-guess boards, exact odds and tips that teach
#[derive(Parser)]
#[command(name = "mines", version, after_help = EXAMPLES)]
#[command(mut_group("Shape", |group| group.conflicts_with_all(["board", "resume"])))]
pub(crate) struct Cli {
    #[command(flatten)]
    shape: Shape,

    /// Deal only boards that can be cleared without a guess
    #[arg(long, conflicts_with_all = ["board", "resume"])]
    no_guess: bool,

    #[command(flatten)]
    options: Options,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    Analyze(analyze::Analyze),
    Generate(generate::Generate),
    Autoplay(autoplay::Autoplay),
    Review(review::ReviewFile),
    Export(export::Export),
    #[command(flatten)]
    Shared(grid_core::Command),
}

pub(crate) fn run(Cli { shape, no_guess, options, command }: Cli) -> Result<ExitCode> {
    let last_played = || anyhow::bail!("name a file");
    match command {
        Some(Command::Analyze(analyze)) => analyze.run(options.lang())?,
        Some(Command::Generate(generate)) => generate.run()?,
        Some(Command::Review(review)) => return review.run(options.lang(), last_played),
        Some(Command::Export(export)) => export.run(last_played)?,
        Some(Command::Autoplay(autoplay)) => return autoplay.run(options),
        Some(Command::Shared(command)) => {
            return command.run::<Cli, _>(&options, Sweeper::default());
        }
        None => {
            let setup = shape.setup()?;
            return options.play(Sweeper::default(), |start| first_game(setup, no_guess, start));
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn first_game(setup: Setup, no_guess: bool, start: Start) -> Result<Game> {
    match start {
        Start::Seed(seed) => Ok(Game::seeded(setup, no_guess, seed)),
        Start::Board(source) => formats::read_board(&source).map(Game::given),
        Start::Daily(seed) => {
            let field = no_guess_field(setup, seed, setup.middle())?;
            let mut game = Game::given(Board { field, start: Some(setup.middle()) });
            game.no_guess = true;
            Ok(game)
        }
    }
}

fn no_guess_field(setup: Setup, seed: u64, start: Pos) -> Result<Field> {
    deal::no_guess(setup, seed, start).with_context(|| {
        let Setup { size, mines } = setup;
        format!("found no {size} board with {mines} mines that needs no guess from {start}: try fewer mines")
    })
}
