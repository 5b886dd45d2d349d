//! Tests of the game's page, in a simulated window.

mod accessible;
mod alone;
mod decks;
mod duels;
mod look;
mod pictures;
mod random_input;

use grid_core::{Journal, Simulation};

use super::CoupleConsole;

type Couple = Simulation<CoupleConsole>;

const SMALL: &str = "1 2/2 1, preview 2, pause 1";
const NO_PREVIEW: &str = "1 2 3/1 2 3, preview 0, pause 1";

fn play(game: &str) -> Couple {
    Couple::seated(&[], Journal::new(game.parse().unwrap()), 1)
}

/// Returns the first two rows of cards in the classic view, on one line.
fn cards(game: &mut Couple) -> String {
    let rows = game.rows();
    let cards = [2, 5].map(|y| rows[y].chars().take(30).collect::<String>()).join(" ");
    cards.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn shows(game: &mut Couple, text: &str) -> bool {
    game.rows().iter().any(|row| row.contains(text))
}
