//! What the player's saved games say about decks.

use std::cell::RefCell;
use std::collections::HashSet;

use grid_core::{Cancel, Journal, Store};

use crate::deck::DeckId;
use crate::game::{Game, kind};
use crate::learning::{Progress, results};

/// Works out the player's progress from every race with the deck called `deck_name`. `latest` is the
/// game just played, whose file may be missing or out of date.
pub(super) fn progress(
    deck_name: &str,
    latest: Option<&Journal<Game>>,
    store: &Store,
    cancel: &Cancel,
) -> Progress {
    let mut newest_first = Vec::new();
    if let Some(latest) = latest {
        newest_first.push(results(latest));
    }
    let is_wanted = |kind: &str| kind::deck_name(kind) == Some(deck_name) && kind::is_race(kind);
    for saved in store.games::<Game>(is_wanted) {
        if cancel.is_set() {
            break;
        }
        let is_latest = latest.is_some_and(|latest| latest.started() == saved.started());
        if !is_latest {
            newest_first.push(results(&saved));
        }
    }

    let mut progress = Progress::default();
    for game_results in newest_first.into_iter().rev() {
        if !game_results.is_empty() {
            progress.add_game(game_results);
        }
    }
    progress
}

/// Lists the decks that have been played and whose names pass `is_wanted`, the latest first. Each
/// name is listed once.
pub(super) fn played_decks(store: &Store, is_wanted: impl Fn(&str) -> bool) -> Vec<DeckId> {
    // Repeats are dropped by their kind, so that only one file is read for each deck.
    let seen_names = RefCell::new(HashSet::new());
    let is_first_with_its_deck = |kind: &str| match kind::deck_name(kind) {
        Some(name) => is_wanted(name) && seen_names.borrow_mut().insert(name.to_owned()),
        None => false,
    };
    let games = store.games::<Game>(is_first_with_its_deck);
    games.filter_map(|game| game.start().deck_id().cloned()).collect()
}
