//! The memory game of pairs, with numbers or words, for up to four players or against the computer.
//!
//! | Module | What it holds |
//! |---|---|
//! | `deck` | Lists of pairs, built in or read from the player's files |
//! | `rules` | The board, and what a flip does to it |
//! | `solver` | The tip and the computer's play |
//! | `text` | The words on screen, in both languages |
//! | `game` | A board with its deck, as it is saved and counted in the records |
//! | `learning` | Which pairs the player knows, and so which to deal next |
//! | `options` | Every option and setting |
//! | `view` | The widget that draws a board and finds the card under a click |
//! | `console` | The page of the game: its keys, its pauses and the computer's turns |
//! | `pages` | The menu's pages about decks: their list, opening a file, its preview, and its words |
//! | `program` | The presets, and how a game is dealt |
//! | `cli` | The command line |

mod cli;
mod console;
mod deck;
mod game;
mod learning;
mod options;
mod pages;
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
    use grid_core::{Journal, Lang, Source};

    use crate::game::Game;
    use crate::reading::read_cards;

    /// Reads a saved game. That may fail, but it must not panic.
    pub fn saved_game(bytes: &[u8]) {
        let _ = Journal::<Game>::read(&Source::new("fuzz", bytes));
    }

    /// Reads a board. That may fail, but it must not panic.
    pub fn board(bytes: &[u8]) {
        let _ = read_cards(&Source::new("fuzz", bytes));
    }

    /// Reads a deck, with and without picking its columns, and picks a game's pairs from it.
    pub fn deck(bytes: &[u8]) {
        for columns in [None, Some("2,word".to_owned())] {
            let choices = crate::deck::Choices { columns, ..Default::default() };
            if let Ok(deck) = crate::deck::read(&Source::new("fuzz", bytes), &choices, Lang::En) {
                let order: Vec<usize> = (0..deck.pairs.len()).collect();
                assert_eq!(
                    crate::deck::pick_pairs(&deck.pairs, &order, 8).is_empty(),
                    order.is_empty()
                );
                for face in deck.pairs.iter().flatten() {
                    assert!(!face.contains(char::is_control));
                }
            }
        }
    }
}
