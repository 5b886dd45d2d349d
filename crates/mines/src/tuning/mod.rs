//! The `tune` example, a tool for developers that is part of no game.
//!
//! It plays seeded Expert games that begin in a safe corner.

mod compare;
mod fit;
mod regression;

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
