//! The page that lists each word of a deck, with how well it is known and when it comes back.

use grid_core::{
    Cancel, GamePage, PageAction, PageContent, PageRequest, PageRow, RowInput, Style, wrap,
};

use super::deck_list::{all_decks, played_decks, title_among};
use super::step;
use crate::deck::built_in;
use crate::deck::{DeckId, Pair, tidy};
use crate::learning::{Progress, day_of, progress_from_saved_games};
use crate::text;

const DECK_ROW: usize = 0;
const SEARCH_ROW: usize = 1;

/// The deck that is shown to a player who has played none.
const FIRST_DECK: &str = "korean";

pub(super) struct WordsPage {
    /// The deck that was last chosen, as the player named it.
    last_chosen: Option<DeckId>,
    /// It is `None` until the page is first described.
    loaded: Option<Loaded>,
    search: String,
}

/// What has been read from the disk.
struct Loaded {
    progress: Progress,
    decks: Vec<DeckId>,
    shown: DeckId,
    /// The pairs of the deck that is shown, or why it cannot be read.
    pairs: Result<Vec<Pair>, String>,
}

impl WordsPage {
    pub(super) fn new(last_chosen: Option<DeckId>) -> Self {
        Self { last_chosen, loaded: None, search: String::new() }
    }
}

impl Loaded {
    fn new(last_chosen: Option<&DeckId>, request: &PageRequest) -> Self {
        let store = request.store;
        let found = last_chosen.and_then(|named| named.find(store, request.lang).ok());
        let mut wanted = found.into_iter().chain(played_decks(store)).filter(DeckId::can_reload);
        let wanted = wanted.next().unwrap_or(DeckId::named(FIRST_DECK));

        let mut decks = all_decks(store);
        let listed = decks.iter().find(|id| id.name_or_path == wanted.name_or_path).cloned();
        let shown = listed.unwrap_or_else(|| {
            decks.push(wanted.whole());
            wanted.whole()
        });
        let progress = progress_from_saved_games(None, store, &Cancel::default());
        Self { progress, pairs: read_pairs(&shown, request), decks, shown }
    }
}

fn read_pairs(id: &DeckId, request: &PageRequest) -> Result<Vec<Pair>, String> {
    match id.open(request.store, request.lang) {
        Ok(opened) => Ok(opened.deck.pairs),
        Err(error) => Err(error.root_cause().to_string()),
    }
}

impl GamePage for WordsPage {
    fn content(&mut self, request: &PageRequest) -> PageContent {
        let lang = request.lang;
        let today = day_of(request.date);
        let loaded =
            self.loaded.get_or_insert_with(|| Loaded::new(self.last_chosen.as_ref(), request));
        let mut rows = text::study::top_rows(
            lang,
            title_among(&loaded.decks, &loaded.shown, lang),
            &self.search,
        );

        let search = tidy(&self.search).to_lowercase();
        for pair in loaded.pairs.iter().flatten() {
            let standing = loaded.progress.standing(pair, today);
            let mut label = text::pair(pair);
            if request.is_accessible && loaded.shown.name_or_path == built_in::ANIMALS {
                label = text::spoken::animal_name(lang, &label).to_owned();
            }
            let mut row = PageRow::new(label, text::study::standing(lang, standing, today));
            let state = text::study::state(lang, standing.state);
            if state == search || row.label.to_lowercase().contains(&search) {
                row.help = text::study::meaning(lang, standing.state).to_owned();
                // The row may have cut a long pair short, but a voice has said all of it.
                if !request.is_accessible {
                    row.help = format!("{}  {}", row.label, row.help);
                }
                row.starts_group = rows.len() == SEARCH_ROW + 1;
                rows.push(row);
            }
        }

        let summary = match &loaded.pairs {
            Ok(pairs) => text::study::counts(lang, loaded.progress.counts(pairs, today)),
            Err(cause) => cause.clone(),
        };
        let lines = wrap(&summary, request.room.width);
        PageContent {
            title: lang.of(text::menu::WORDS).to_owned(),
            lines: lines.into_iter().map(|line| (line, Style::PLAIN.bold())).collect(),
            rows,
            search_row: Some(SEARCH_ROW),
            ..PageContent::default()
        }
    }

    fn respond(&mut self, row: usize, input: RowInput, request: &PageRequest) -> PageAction {
        if let RowInput::Searched(text) | RowInput::Entered(text) = input {
            self.search = text;
        } else if row == DECK_ROW
            && let Some(loaded) = &mut self.loaded
        {
            loaded.shown = step(&loaded.decks, &loaded.shown, &input);
            loaded.pairs = read_pairs(&loaded.shown, request);
        }
        PageAction::Stay
    }
}
