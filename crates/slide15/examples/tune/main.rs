//! Fits the solver's weights, and compares two strategies. `docs/slide15-solver.md` says how.
#![allow(dead_code, unused_imports, reason = "it uses only a part of the game's modules")]

mod compare;
mod fit;
#[path = "../../src/method/mod.rs"]
mod method;
mod regression;
#[path = "../../src/rules/mod.rs"]
mod rules;
#[path = "../../src/solver/mod.rs"]
mod solver;
#[path = "../../src/text"]
mod text {
    pub(crate) mod records;
}

use std::process::ExitCode;

/// Work on slide15's solver
#[derive(clap::Parser)]
#[command(name = "tune")]
enum Cli {
    /// Fit one set of weights to the solver's own play, and print it
    Fit(fit::Fit),
    /// Run two strategies on the same boards
    Compare(compare::Compare),
}

fn main() -> ExitCode {
    grid_core::main(|cli| {
        match cli {
            Cli::Fit(fit) => fit.run(),
            Cli::Compare(compare) => compare.run()?,
        }
        Ok(ExitCode::SUCCESS)
    })
}
