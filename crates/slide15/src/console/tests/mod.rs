//! Tests that play the game in a simulated window, and the helpers that they share.

mod accessible;
mod large_window;
mod playing;
mod results;
mod tips;

use grid_core::{Journal, Simulation};

use super::Slide15;

type Game = Simulation<Slide15>;

/// A 3×3 board whose shortest solution has 24 moves.
const BOARD: &str = "8 2 0/4 6 1/3 7 5";

const CLASSIC: &[(&str, &str)] = &[("view", "classic")];
const LARGE: &[(&str, &str)] = &[("view", "large")];

/// Starts a game on `board`, with `settings` given as pairs of a name and a value.
fn start_on(board: &str, settings: &[(&str, &str)]) -> Game {
    Simulation::seated(settings, Journal::new(board.parse().unwrap()), 0)
}

/// Returns true if `text` is somewhere on the screen.
pub(crate) fn shows(game: &mut Game, text: &str) -> bool {
    game.rows().iter().any(|row| row.contains(text))
}

/// Counts the moves that have been made and not taken back.
fn move_count(game: &Game) -> usize {
    game.journal().line().len()
}
