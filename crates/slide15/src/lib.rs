//! The sliding puzzle, from 2×2 to 10×10, with a solver that coaches.
//!
//! | Module | What it holds |
//! |---|---|
//! | `rules` | The board and its moves |
//! | `reading` | The parser of boards that people have written |
//! | `solver` | The search for short solutions |
//! | `method` | The way people solve, stage by stage |
//! | `text` | The words on screen, in both languages |
//! | `options` | Every option and setting |
//! | `view` | The widget that draws a board and turns input into moves |
//! | `console` | The page of the game, and that of its review |
//! | `lessons` | The table of lessons, and their page |
//! | `program` | The presets, and how a game is dealt |
//! | `cli` | The subcommands |

mod cli;
mod console;
mod lessons;
mod method;
mod options;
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
#[cfg(feature = "fuzzing")]
pub mod fuzz {
    use grid_core::{Journal, Size, Source};

    use crate::reading::Reader;
    use crate::rules::Board;

    /// Reads a saved game. That may fail, but it must not panic.
    pub fn saved_game(bytes: &[u8]) {
        let _ = Journal::<Board>::read(&Source::new("fuzz", bytes));
    }

    /// Reads a board, which must then read back from its own text.
    pub fn board(bytes: &[u8]) {
        let reader = Reader { size: Some(Size::new(4, 3)), ..Reader::default() };
        if let Ok(board) = reader.read_one(&Source::new("fuzz", bytes)) {
            assert_eq!(board.to_string().parse().ok(), Some(board));
        }
    }
}
