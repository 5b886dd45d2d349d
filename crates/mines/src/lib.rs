//! Minesweeper in a terminal, with no-guess boards, exact odds and tips that teach.
//!
//! Start with `rules`, which is the game itself. `options` declares every option and setting,
//! `program` hands the game to `grid-core`, `console` turns input into moves, and `view` draws.

mod autoplay;
mod cli;
mod console;
mod deal;
mod explanation;
mod figures;
mod formats;
#[cfg(feature = "fuzzing")]
pub mod fuzz;
mod insights;
mod lessons;
mod library;
mod mouse;
mod options;
mod pages;
mod program;
mod proof;
mod puzzles;
mod review;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
mod text;
#[cfg(any(test, feature = "tuning"))]
#[doc(hidden)]
pub mod tuning;
mod view;

/// Runs the program on its command line, and returns its exit status.
pub fn main() -> std::process::ExitCode {
    grid_core::main(cli::run)
}
