//! What the box at the end of a game says.

use grid_core::{Lang, Outcome, Rules};

use crate::review::Review;
use crate::rules::Game;
use crate::text;
use crate::view::panel::Ending;

/// The review may still be on its way.
pub(super) fn ending(game: &Game, review: Option<&Review>, lang: Lang) -> Ending {
    let is_won = game.outcome() == Outcome::Won;
    let verdict =
        review.and_then(Review::fatal_guess).map(|guess| text::review::verdict(lang, guess));
    let (title, message) =
        if is_won { text::victory(lang) } else { (text::defeat(lang), text::thinking(lang)) };
    let figures = review.map(|review| text::review::figures(lang, review)).unwrap_or_default();
    Ending { is_won, title, message: verdict.unwrap_or(message.to_owned()), figures }
}
