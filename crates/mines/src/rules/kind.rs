//! What records are kept apart by: the field, and what is promised of it.

use grid_core::{Lang, tr};

use super::{Game, Logic, MineSource};

const DAILY: &str = "daily";

pub(super) fn of(game: &Game) -> String {
    // Only a daily both starts open and promises to need no guess.
    let is_daily =
        game.logic == Logic::NoGuess && matches!(game.mine_source, MineSource::Given(Some(_)));
    let word = if is_daily { Some(DAILY) } else { game.logic.word() };
    word.map_or(game.setup.to_string(), |word| format!("{} {word}", game.setup))
}

pub(super) fn name(kind: &str, lang: Lang) -> String {
    let (setup, word) = kind.split_once(' ').unwrap_or((kind, ""));
    let promise = match Logic::of_word(word) {
        Some(logic) => lang.of(logic.name()),
        None if word == DAILY => lang.pick("오늘의 판", DAILY),
        None => word,
    };
    let setup = setup.split_once('/').map_or(setup.to_owned(), |(size, mines)| {
        tr!(lang, "{size} 지뢰 {mines}", "{size}/{mines}")
    });
    format!("{setup} {promise}").trim_end().to_owned()
}
