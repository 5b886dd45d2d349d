//! Minesweeper in a terminal, with no-guess boards, exact odds and tips that teach.

mod cli;
mod console;
mod deal;
mod formats;
mod rules;
mod text;

/// Runs the program on its command line, and returns its exit status.
pub fn main() -> std::process::ExitCode {
    grid_core::main(cli::run)
}
