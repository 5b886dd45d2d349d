//! The `tune` example. It plays seeded Expert games from a safe corner, and is part of no game.

mod compare;
mod fit;

use std::process::ExitCode;

use anyhow::Result;

/// Fits the weights of the solver of mines, and compares strategies
#[derive(clap::Parser)]
#[command(name = "tune")]
pub struct Tune {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Fit(fit::Fit),
    Compare(compare::Compare),
}

pub fn run(tune: Tune) -> Result<ExitCode> {
    match tune.command {
        Command::Fit(fit) => fit.run(),
        Command::Compare(compare) => compare.run()?,
    }
    Ok(ExitCode::SUCCESS)
}
