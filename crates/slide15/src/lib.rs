//! The sliding puzzle, from 2×2 to 10×10, with a solver that coaches.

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

    use crate::rules::Board;

    /// Reads a saved game.
    pub fn saved_game(bytes: &[u8]) {
        _ = Journal::<Board>::read(&Source::new("fuzz", bytes));
    }

    /// Reads a board, which must then read back from its own text.
    pub fn board(bytes: &[u8]) {
        if let Ok(board) = Board::read(&Source::new("fuzz", bytes)) {
            assert_eq!(board.to_string().parse().ok(), Some(board));
        }
    }
}
