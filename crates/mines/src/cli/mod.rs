//! The command line.

mod analyze;
mod autoplay;
mod explain;
mod export;
mod generate;
mod learn;
mod review;
mod shape;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use grid_core::Flags;

use crate::console::Mines;
use shape::Shape;

const EXAMPLES: &str = "\
Examples:
  mines                             9x9 with 10 mines
  mines --level expert --no-guess   30x16 with 99, and never a coin toss
  mines --logic evil                no guess either, but it takes long reasoning
  mines --size 60x40 --mines 450    a field that scrolls
  mines --daily                     today's no-guess board
  mines --board 'o../.../.*.'       exactly this board
  mines learn                       lessons, from the rules to guessing well
  mines review game.avf             speed, guesses and luck
  mines autoplay --level expert     watch the solver play";

/// Minesweeper, with no-guess boards, exact odds and tips that teach
#[derive(Parser)]
#[command(name = "mines", version, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(flatten)]
    flags: Flags<Mines>,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    Learn(learn::LearnFrom),
    Analyze(analyze::Analyze),
    Generate(generate::Generate),
    Autoplay(autoplay::Autoplay),
    Review(review::ReviewFile),
    Export(export::Export),
    #[command(flatten)]
    Shared(grid_core::Subcommand),
}

pub(crate) fn run(Cli { flags, command }: Cli) -> Result<ExitCode> {
    let last_played = || flags.last_played();
    match command {
        None => return flags.play(),
        Some(Command::Shared(command)) => return command.run::<Cli, _>(&flags),
        Some(Command::Learn(learn)) => return learn.run(&flags),
        Some(Command::Autoplay(autoplay)) => return autoplay.run(&flags),
        Some(Command::Review(review)) => return review.run(flags.lang(), last_played),
        Some(Command::Analyze(analyze)) => analyze.run(flags.lang())?,
        Some(Command::Generate(generate)) => generate.run()?,
        Some(Command::Export(export)) => export.run(last_played)?,
    }
    Ok(ExitCode::SUCCESS)
}
