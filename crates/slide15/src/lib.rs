//! The sliding puzzle, from 2×2 to 10×10, with a solver that coaches.

#![allow(deprecated, reason = "this game has not moved to `GameSpec` yet")]

mod cli;
mod console;
mod lessons;
mod method;
mod program;
mod reading;
mod rules;
mod solver;
mod text;
mod view;

/// Runs the program.
pub fn main() -> std::process::ExitCode {
    grid_core::main(cli::run)
}

/// The parsers, for cargo-fuzz.
#[cfg(fuzzing)]
pub mod fuzz {
    use grid_core::{Journal, Source};

    use crate::reading::Reader;
    use crate::rules::Board;

    /// Reads a saved game.
    pub fn saved_game(bytes: &[u8]) {
        _ = Journal::<Board>::read(&Source::new("fuzz", bytes));
    }

    /// Reads a board, which must then read back from its own text.
    pub fn board(bytes: &[u8]) {
        let size = Some(grid_core::Size::new(4, 3));
        if let Ok((_, board)) =
            (Reader { size, ..Reader::default() }).one(&Source::new("fuzz", bytes))
        {
            assert_eq!(board.to_string().parse().ok(), Some(board));
        }
    }
}
