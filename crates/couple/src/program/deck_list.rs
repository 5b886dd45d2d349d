//! The menu's list of decks.

use std::path::Path;

use grid_core::{Lang, ListItem, Store};

use super::saved_games::played_decks;
use crate::deck::{self, DeckId, built_in};
use crate::options::options_for_deck;
use crate::text;

/// The most decks that are listed only because they have been played before.
const MAX_PLAYED_DECKS: usize = 20;

/// Lists the built-in decks, those in the player's folder, and then others that have been played.
pub(super) fn items(store: &Store, lang: Lang) -> Vec<ListItem> {
    let folder = store.folder().map(deck::folder);
    let mut decks = Vec::new();
    for name in built_in::NAMES {
        decks.push(DeckId { name_or_path: name.to_owned(), columns: None });
    }
    if let Some(folder) = &folder {
        for path in deck::files_in(folder) {
            if let Some(path) = path.to_str() {
                decks.push(DeckId { name_or_path: path.to_owned(), columns: None });
            }
        }
    }
    let mut played = played_decks(store, |name| !built_in::NAMES.contains(&name));
    played.retain(|id| id.can_reload() && !decks.contains(id));
    played.truncate(MAX_PLAYED_DECKS);
    decks.extend(played);

    let mut items: Vec<ListItem> = decks.iter().map(|id| item_for(id, lang)).collect();
    if let Some(folder) = &folder {
        items.push(ListItem::remark(text::menu::where_to_put_decks(lang, &short_path(folder))));
    }
    items
}

/// Makes the row for a deck, with a sample of its pairs or the reason why it cannot be read.
fn item_for(id: &DeckId, lang: Lang) -> ListItem {
    let title = text::deck_title(lang, &id.records_key()).to_owned();
    let note = match id.load(lang) {
        Ok(deck) => text::menu::deck_sample(lang, &deck.pairs),
        Err(error) => error.root_cause().to_string(),
    };
    ListItem::new(title, note, options_for_deck(id))
}

/// Writes `path`, with `~` for the home folder on Unix.
fn short_path(path: &Path) -> String {
    if cfg!(unix)
        && let Some(home) = std::env::home_dir()
        && let Ok(within_home) = path.strip_prefix(home)
    {
        return format!("~/{}", within_home.display());
    }
    path.display().to_string()
}
