//! The end of a game of words, which waits for the player to read what went wrong.

use std::time::Duration;

use grid_core::{ActionId, Dir, Table};

use super::{CoupleConsole, Phase, controls};
use crate::learning::{self, Counts, Day, day_of, progress_from_saved_games};
use crate::text;
use crate::view::EndPage;

/// For this long a key or a click is still taken to have been meant for the cards.
const TIME_TO_STOP: Duration = Duration::from_millis(400);

/// How a deck stands after a game.
pub(crate) struct DeckCounts {
    counts: Counts,
    today: Day,
}

impl CoupleConsole {
    /// Shows the page, and has a thread count the words that are still due.
    pub(super) fn open_end_page(&mut self, table: &mut Table<Self>) {
        let lang = table.lang();
        let journal = table.journal().clone();
        let board = &journal.state().board;
        let mut remarks = Vec::new();
        let is_study = board.setup.is_race();
        if !is_study {
            remarks.push(lang.of(text::study::ONLY_RACES_COUNT).to_owned());
        }
        self.end_page = Some(EndPage {
            result: board.setup.is_duel().then(|| text::duel::result(lang, board)),
            mistakes: learning::mistakes(&journal),
            remarks,
            flip_key: table.key_for(controls::FLIP),
            scroll: 0,
        });
        self.phase = Phase::EndPage { since: table.now() };
        if !is_study {
            return;
        }
        table.wait_for(move |store, cancel| {
            let id = journal.start().deck_id().filter(|id| id.can_reload())?;
            let pairs = id.open(store, lang).ok()?.deck.pairs;
            let today = day_of(journal.started());
            let counts =
                progress_from_saved_games(Some(&journal), store, cancel).counts(&pairs, today);
            Some(DeckCounts { counts, today })
        });
    }

    pub(super) fn show_counts(&mut self, deck: &DeckCounts, table: &Table<Self>) {
        if let Some(page) = &mut self.end_page {
            page.remarks.insert(0, text::study::still_due(table.lang(), deck.counts, deck.today));
        }
    }

    /// Scrolls the page or leaves it. It has been on the screen `since` that time.
    pub(super) fn act_on_end_page(
        &mut self,
        action: ActionId,
        since: Duration,
        table: &mut Table<Self>,
    ) {
        let Some(page) = &mut self.end_page else { return };
        let max_scroll = page.max_scroll(table.room(), table.lang());
        match action.dir() {
            Some(Dir::Up) => page.scroll = page.scroll.min(max_scroll).saturating_sub(1),
            Some(Dir::Down) => page.scroll = max_scroll.min(page.scroll + 1),
            None if action == controls::FLIP && table.now() >= since + TIME_TO_STOP => table.deal(),
            _ => {}
        }
    }
}
