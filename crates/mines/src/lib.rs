//! Minesweeper in a terminal, with no-guess boards, exact odds and tips that teach.

#![allow(deprecated, reason = "this game has not moved to `GameSpec` yet")]

mod autoplay;
mod cli;
mod console;
mod deal;
mod figures;
mod formats;
#[cfg(fuzzing)]
pub mod fuzz;
mod lessons;
mod mouse;
mod program;
mod proof;
mod review;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
mod text;
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub mod tuning;
mod view;

/// Runs the program on its command line, and returns its exit status.
pub fn main() -> std::process::ExitCode {
    grid_core::main(cli::run)
}
