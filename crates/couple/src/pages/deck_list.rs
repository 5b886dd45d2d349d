//! The menu's list of decks.

use std::cell::RefCell;
use std::collections::HashSet;

use grid_core::{Lang, ListItem, OptionValues, Params, Store, typed_path};

use super::browser;
use super::words::WordsPage;
use crate::deck::{self, DeckId, built_in, pictures, remembered};
use crate::game::{Game, kind};
use crate::options::{GameParams, options_for_deck};
use crate::text::{self, menu};

/// The most files that are listed only because they have been opened or played before.
const MAX_EARLIER_FILES: usize = 20;

/// Makes the rows: those that open a file and show the words, and then one for each deck.
pub(crate) fn items(store: &Store, lang: Lang) -> Vec<ListItem> {
    let words = |words| lang.of(words).to_owned();
    let mut items = vec![
        ListItem::page('o', words(menu::OPEN_FILE), words(menu::OPEN_FILE_NOTE), |options| {
            Box::new(browser::page(params_of(options)))
        }),
        ListItem::page('l', words(menu::WORDS), words(menu::WORDS_NOTE), |options| {
            Box::new(WordsPage::new(params_of(options).deck))
        }),
    ];
    let decks = all_decks(store);
    for id in &decks {
        let note = match id.open(store, lang) {
            Ok(opened) if id.name_or_path == built_in::ANIMALS => {
                menu::emoji_sample(lang, &opened.deck.pairs)
            }
            Ok(opened) if id.name_or_path == pictures::NAME => {
                menu::picture_sample(lang, &opened.deck.pairs)
            }
            Ok(opened) => menu::deck_sample(lang, &opened.deck.pairs),
            Err(error) => error.root_cause().to_string(),
        };
        items.push(ListItem::new(title_among(&decks, id, lang), note, options_for_deck(id)));
    }
    if let Some(folder) = store.folder().map(deck::folder)
        && folder.is_dir()
    {
        items.push(ListItem::remark(menu::where_to_put_decks(lang, &typed_path::shorten(&folder))));
    }
    items
}

fn params_of(options: &OptionValues) -> GameParams {
    GameParams::decode(options).unwrap_or_default()
}

/// Lists the built-in decks, those in the player's folder, and then the files of earlier games. The
/// pictures come last, so that the player's files keep the digits that they have always had.
pub(super) fn all_decks(store: &Store) -> Vec<DeckId> {
    let mut decks: Vec<DeckId> = built_in::NAMES.into_iter().map(DeckId::named).collect();
    decks.retain(|id| id.name_or_path != pictures::NAME);
    if let Some(folder) = store.folder() {
        let files = deck::files_in(&deck::folder(folder));
        decks.extend(files.iter().filter_map(|path| path.to_str()).map(DeckId::named));
    }

    let previewed = remembered::files(store);
    let mut earlier: Vec<DeckId> = previewed.iter().map(|path| DeckId::named(path)).collect();
    for played in played_decks(store) {
        if !previewed.contains(&played.name_or_path) {
            earlier.push(DeckId { number: 1, ..played.whole() });
        }
    }
    let most_decks = decks.len() + MAX_EARLIER_FILES;
    for id in earlier {
        if decks.len() < most_decks && !id.is_built_in() && id.can_reload() && !decks.contains(&id)
        {
            decks.push(id);
        }
    }
    decks.push(DeckId::named(pictures::NAME));
    decks
}

/// Lists the decks that have been played, the latest first.
pub(super) fn played_decks(store: &Store) -> Vec<DeckId> {
    // Repeats are dropped by their kind, so that only one file is read for each deck.
    let seen_names = RefCell::new(HashSet::new());
    let is_first_with_its_deck = |kind: &str| {
        kind::deck_name(kind).is_some_and(|name| seen_names.borrow_mut().insert(name.to_owned()))
    };
    let games = store.games::<Game>(is_first_with_its_deck);
    games.filter_map(|game| game.start().deck_id().cloned()).collect()
}

/// Names a deck. A file whose name another of `decks` has too is named with its folder.
pub(super) fn title_among(decks: &[DeckId], id: &DeckId, lang: Lang) -> String {
    let name = id.name_in_records();
    if decks.iter().filter(|other| other.name_in_records() == name).count() > 1
        && let Some(folder) = id.name_or_path.rsplit(['/', '\\']).nth(1)
    {
        return format!("{folder}/{name}");
    }
    text::deck_title(lang, &name).to_owned()
}
