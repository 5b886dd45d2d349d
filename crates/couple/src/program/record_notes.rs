//! The lines under the records of a deck.

use grid_core::{Cancel, Lang, Store};

use super::saved_games;
use crate::deck::Pair;
use crate::game::kind;
use crate::text;

const MAX_HARD_PAIRS: usize = 3;

/// Says how much of the deck in `kind` is known, and which of its pairs are the hardest.
pub(super) fn lines(kind: &str, store: &Store, lang: Lang, cancel: &Cancel) -> Vec<String> {
    let Some(deck_name) = kind::deck_name(kind) else { return Vec::new() };
    let progress = saved_games::progress(deck_name, None, store, cancel);
    let tested_pairs = progress.tested_pairs();
    if tested_pairs.is_empty() {
        return Vec::new();
    }
    // If the deck's file is gone, the pairs that were tested are all that is known of it.
    let pairs = load_pairs(deck_name, store, lang).unwrap_or(tested_pairs);

    let counts = progress.counts(&pairs);
    let mut lines =
        vec![text::records::known_pairs(lang, counts.known, counts.missed, pairs.len())];
    let mut hardest = Vec::new();
    for hard in progress.hardest(&pairs).into_iter().take(MAX_HARD_PAIRS) {
        hardest.push(text::records::hard_pair(lang, hard.pair, hard.misses));
    }
    if !hardest.is_empty() {
        lines.push(text::records::hardest_pairs(lang, &hardest));
    }
    lines
}

/// Loads the deck that was last played under this name, if that is still possible.
fn load_pairs(deck_name: &str, store: &Store, lang: Lang) -> Option<Vec<Pair>> {
    let id = saved_games::played_decks(store, |name| name == deck_name).pop()?;
    if !id.can_reload() {
        return None;
    }
    let deck = id.load(lang).ok()?;
    Some(deck.pairs)
}
