//! The command line.

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use grid_core::{Flags, Subcommand};

use crate::console::CoupleConsole;

const EXAMPLES: &str = "\
Examples:
  couple                             the original; m opens the menu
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
    command: Option<Subcommand>,
}

pub(crate) fn run(Cli { flags, command }: Cli) -> Result<ExitCode> {
    match command {
        Some(command) => command.run::<Cli, _>(&flags),
        None => flags.play(),
    }
}
