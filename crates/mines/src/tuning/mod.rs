//! The `tune` example, a tool for developers that is part of no game.

mod changes;
mod compare;
mod estimate;
mod fit;
mod losses;
mod rollouts;
mod series;
mod stage;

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
    Losses(losses::Losses),
    Rollouts(rollouts::Rollouts),
}

pub fn run(tune: Tune) -> Result<ExitCode> {
    match tune.command {
        Command::Fit(fit) => fit.run()?,
        Command::Compare(compare) => compare.run()?,
        Command::Losses(losses) => losses.run()?,
        Command::Rollouts(rollouts) => rollouts.run()?,
    }
    Ok(ExitCode::SUCCESS)
}
