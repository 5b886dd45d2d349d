//! The lines under the records of a deck.

use std::time::SystemTime;

use grid_core::{Cancel, Lang, Store};

use crate::deck::Pair;
use crate::game::{Game, kind};
use crate::learning::{day_of, progress_from_saved_games};
use crate::text;

const MAX_HARD_PAIRS: usize = 3;

/// Says how much of the deck in `kind` is known, and which of its pairs are the hardest.
pub(super) fn lines(kind: &str, store: &Store, lang: Lang, cancel: &Cancel) -> Vec<String> {
    let Some(deck_name) = kind::deck_name(kind) else { return Vec::new() };
    let pairs = pairs_of(deck_name, store, lang);
    let progress = progress_from_saved_games(None, store, cancel);
    let counts = progress.counts(&pairs, day_of(SystemTime::now()));
    if counts.new == pairs.len() {
        return Vec::new();
    }

    let to_try_again = counts.learning + counts.resting;
    let mut lines = vec![text::records::known_pairs(lang, counts.known, to_try_again, pairs.len())];
    let mut hardest = Vec::new();
    for hard in progress.hardest(&pairs).into_iter().take(MAX_HARD_PAIRS) {
        hardest.push(text::records::hard_pair(lang, hard.pair, hard.misses));
    }
    if !hardest.is_empty() {
        lines.push(text::records::hardest_pairs(lang, &hardest));
    }
    lines
}

/// Lists the pairs of the deck that was last played under this name. If its file is gone or now holds
/// another list, the pairs that were dealt are all that is known of it.
fn pairs_of(deck_name: &str, store: &Store, lang: Lang) -> Vec<Pair> {
    let games = || store.games::<Game>(|kind| kind::deck_name(kind) == Some(deck_name));
    if let Some(latest) = games().next()
        && let Some(id) = latest.start().deck_id()
        && id.can_reload()
        && let Ok(opened) = id.whole().open(store, lang)
        && super::namesakes::number_of(id, &opened.deck, store) == id.number
    {
        return opened.deck.pairs;
    }
    let mut pairs = Vec::new();
    for game in games() {
        for mut pair in game.start().board.pairs() {
            pair.sort();
            pairs.push(pair);
        }
    }
    pairs.sort();
    pairs.dedup();
    pairs
}
