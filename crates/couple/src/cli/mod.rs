//! The command line.

mod deck;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use grid_core::{Flags, Subcommand};

use crate::console::CoupleConsole;
use deck::DeckCommand;

const EXAMPLES: &str = "\
Examples:
  couple                             the original; m opens the menu
  couple --deck pictures             pictures, for a child who cannot read
  couple --deck words.csv            your own list of words, such as dog,개
  couple --deck korean --face-up     a vocabulary race against the clock
  couple --names Mum,Dad,Me          three players
  couple --size 6 --view large       36 cards, large and in colour
  couple --preview 0 --pause 0.5     no preview, and a brisker pace
  couple --vs perfect                a duel with the computer
  couple --board \"1 2/2 1\"           exactly this board
  couple stats                       your records and lapses";

/// Find the pairs in as few attempts as you can
#[derive(Parser)]
#[command(name = "couple", version, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(flatten)]
    flags: Flags<CoupleConsole>,

    #[command(subcommand)]
    command: Option<Command>,
}

// Building the arguments of every subcommand would delay the first frame of a game.
#[derive(clap::Subcommand)]
#[command(defer = true)]
enum Command {
    /// Show a deck as it is read, and how well you know its words
    Deck(DeckCommand),
    #[command(flatten)]
    Shared(Subcommand),
}

/// Runs the subcommand, or plays the game if there is none.
pub(crate) fn run(cli: Cli) -> Result<ExitCode> {
    let flags = cli.flags;
    match cli.command {
        Some(Command::Deck(command)) => {
            command.run(&flags)?;
            Ok(ExitCode::SUCCESS)
        }
        Some(Command::Shared(command)) => command.run::<Cli, _>(&flags),
        None => flags.play(),
    }
}
