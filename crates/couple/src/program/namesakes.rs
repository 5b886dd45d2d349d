//! Keeps the records of two lists apart when their files have the same name.
//!
//! A list is recognised by the pairs that were dealt from it, so it may be moved or edited. The second
//! list of a name gets the number 2, and so on.

use std::collections::BTreeMap;

use grid_core::Store;
use rustc_hash::FxHashSet;

use crate::deck::{Deck, DeckId, Pair};
use crate::game::{Game, kind};

/// A list is compared with no more than this many of the latest games of each number.
const GAMES_COMPARED: usize = 20;

/// What the saved games tell of one list.
struct PlayedList {
    /// The path at which it was last played.
    path: String,
    games: usize,
    pairs: Vec<Pair>,
}

/// Returns the number under which the records of `deck`, which was read from `id`, are kept.
pub(super) fn number_of(id: &DeckId, deck: &Deck, store: &Store) -> usize {
    if id.is_built_in() {
        return 1;
    }
    let lists = played_lists(id, store);
    // A list that is still where it was is likelier than one that has been moved there.
    let mut by_likelihood: Vec<(&usize, &PlayedList)> = lists.iter().collect();
    by_likelihood.sort_by_key(|(_, list)| list.path != id.name_or_path);
    for (&number, list) in by_likelihood {
        let (shared, played) = count_shared_pairs(&list.pairs, deck);
        let is_same =
            if list.path == id.name_or_path { 4 * shared >= played } else { 2 * shared > played };
        if is_same {
            return number;
        }
    }
    lists.keys().max().map_or(1, |last| last.saturating_add(1))
}

/// Returns true if the file of `deck` has more than half of `pairs`.
pub(super) fn has_most_of(deck: &Deck, pairs: &[Pair]) -> bool {
    let (shared, all) = count_shared_pairs(pairs, deck);
    2 * shared > all
}

/// Finds the lists that have been played under the name of `id`, by their numbers.
fn played_lists(id: &DeckId, store: &Store) -> BTreeMap<usize, PlayedList> {
    let name = id.name_in_records();
    let has_name = |kind: &str| kind::deck_name(kind).is_some_and(|key| key.starts_with(&name));
    let mut lists: BTreeMap<usize, PlayedList> = BTreeMap::new();
    for journal in store.games::<Game>(has_name) {
        let game = journal.start();
        let Some(played) = game.deck_id().filter(|played| played.name_in_records() == name) else {
            continue;
        };
        let path = played.name_or_path.clone();
        let list =
            lists.entry(played.number).or_insert(PlayedList { path, games: 0, pairs: Vec::new() });
        // An earlier release kept all lists of a name together, and then the latest keeps the number.
        if list.path == played.name_or_path && list.games < GAMES_COMPARED {
            list.games += 1;
            list.pairs.extend(game.board.pairs());
        }
    }
    lists
}

/// Counts the different pairs among `played` that are in the file of `deck`, and all of them.
fn count_shared_pairs(played: &[Pair], deck: &Deck) -> (usize, usize) {
    fn sorted([front, back]: &Pair) -> (&String, &String) {
        (front.min(back), front.max(back))
    }
    let played: FxHashSet<(&String, &String)> = played.iter().map(sorted).collect();
    let in_file = deck.pairs.iter().chain(&deck.left_out);
    (in_file.filter(|pair| played.contains(&sorted(pair))).count(), played.len())
}
