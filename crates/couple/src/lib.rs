//! The memory game of pairs, for one player, two, or one against the computer.

mod cli;
mod console;
mod program;
mod rules;
mod solver;
mod text;

/// Runs the program.
pub fn main() -> std::process::ExitCode {
    grid_core::main(cli::run)
}

/// The parsers, for cargo-fuzz.
#[cfg(fuzzing)]
pub mod fuzz {
    use grid_core::{Journal, Source};

    /// Reads a saved game.
    pub fn saved_game(bytes: &[u8]) {
        _ = Journal::<crate::rules::Game>::read(&Source::new("fuzz", bytes));
    }

    /// Reads a board.
    pub fn board(bytes: &[u8]) {
        _ = crate::rules::Cards::read(&Source::new("fuzz", bytes));
    }
}
