//! The kind of a game, such as `30x16/99 no-guess`. Each kind has its own records.

use super::{FirstTileRule, Game, Logic};

/// The word that follows the field in the kind of a daily game.
pub(crate) const DAILY_WORD: &str = "daily";
pub(crate) const FIRST_SAFE_WORD: &str = "first-safe";
pub(crate) const FLAG_CHORDS_WORD: &str = "flag-chords";

pub(super) fn of_game(game: &Game) -> String {
    // Only a daily game both needs no guess and starts with a tile open.
    let is_daily = game.logic == Logic::NoGuess && game.start_tile().is_some();
    let logic_word = if is_daily { Some(DAILY_WORD) } else { game.logic.word() };
    let mut kind = game.spec().to_string();
    for word in logic_word.into_iter().chain(game.racing_words()) {
        kind.push(' ');
        kind.push_str(word);
    }
    kind
}

impl Game {
    /// Names the rules for racing that this game is played by, as its kind and its file have them.
    pub(crate) fn racing_words(&self) -> Vec<&'static str> {
        let mut words = Vec::new();
        if self.first_tile_rule == FirstTileRule::Safe {
            words.push(FIRST_SAFE_WORD);
        }
        if self.has_flag_chords {
            words.push(FLAG_CHORDS_WORD);
        }
        words
    }
}
