//! The memory game of pairs, with numbers or words, for up to four players or against the computer.

#![allow(deprecated, reason = "this game has not moved to `GameSpec` yet")]

mod cli;
mod console;
mod deck;
mod learning;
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
    use grid_core::{Journal, Lang, Source};

    /// Reads a saved game.
    pub fn saved_game(bytes: &[u8]) {
        _ = Journal::<crate::rules::Game>::read(&Source::new("fuzz", bytes));
    }

    /// Reads a board.
    pub fn board(bytes: &[u8]) {
        _ = crate::rules::Cards::read(&Source::new("fuzz", bytes));
    }

    /// Reads a deck, with and without picking its columns, and draws a game's pairs from it.
    pub fn deck(bytes: &[u8]) {
        for columns in [None, Some("2,word")] {
            if let Ok(deck) = crate::deck::read(&Source::new("fuzz", bytes), columns, Lang::En) {
                let places: Vec<usize> = (0..deck.pairs.len()).collect();
                assert!(!crate::deck::draw(&deck.pairs, &places, 8).is_empty());
                assert!(!deck.pairs.concat().concat().contains(char::is_control));
            }
        }
    }
}
