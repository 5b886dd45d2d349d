//! The kind of a game, such as `30x16/99 no-guess`. Each kind has its own records.

use super::{Game, Logic};

/// The word that follows the field in the kind of a daily game.
pub(crate) const DAILY_WORD: &str = "daily";

pub(super) fn of_game(game: &Game) -> String {
    // Only a daily game both needs no guess and starts with a tile open.
    let is_daily = game.logic == Logic::NoGuess && game.start_tile().is_some();
    let word = if is_daily { Some(DAILY_WORD) } else { game.logic.word() };
    match word {
        Some(word) => format!("{} {word}", game.spec()),
        None => game.spec().to_string(),
    }
}
