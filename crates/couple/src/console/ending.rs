//! The end of any game but a classic one, which shows its result and waits for the player.

use std::time::Duration;

use grid_core::{ActionId, Dir, Table};

use super::{CoupleConsole, Phase, controls, notes};
use crate::learning::{self, Counts, Day, day_of, progress_from_saved_games};
use crate::rules::{COMPUTER_SIDE, Players};
use crate::text;
use crate::view::{BoardWidget, EndPage};

/// For this long a key or a click is still taken to have been meant for the cards.
const TIME_TO_STOP: Duration = Duration::from_millis(400);

/// How a deck stands after a game.
pub(crate) struct DeckCounts {
    counts: Counts,
    today: Day,
}

impl CoupleConsole {
    /// Celebrates, unless the computer has won.
    pub(super) fn show_result(&mut self, table: &mut Table<Self>) {
        self.phase = Phase::Result { since: table.now() };
        let board = &table.state().board;
        let is_against_computer = matches!(board.setup.players, Players::Computer(_));
        if !is_against_computer || board.leader() != Some(COMPUTER_SIDE) {
            table.celebrate();
        }
        if BoardWidget::needs_end_page(table) {
            self.open_end_page(table);
        }
    }

    /// Shows the page, and has a thread count the words that are still due.
    fn open_end_page(&mut self, table: &mut Table<Self>) {
        let lang = table.lang();
        let journal = table.journal().clone();
        let board = &journal.state().board;
        let mut remarks = Vec::new();
        let is_study = board.setup.is_race();
        if !is_study {
            remarks.push(lang.of(text::study::ONLY_RACES_COUNT).to_owned());
        }
        self.end_page = Some(EndPage {
            result: notes::result(&journal, lang),
            mistakes: learning::mistakes(&journal),
            remarks,
            next_keys: [table.key_for(ActionId::NEXT), table.key_for(controls::FLIP)],
            has_buttons: false,
            scroll: 0,
        });
        if !table.is_accessible() {
            table.wake_in(TIME_TO_STOP);
        }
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

    pub(super) fn show_buttons(&mut self) {
        if let Some(page) = &mut self.end_page {
            page.has_buttons = true;
        }
    }

    pub(super) fn show_counts(&mut self, deck: &DeckCounts, table: &Table<Self>) {
        if let Some(page) = &mut self.end_page {
            page.remarks.insert(0, text::study::still_due(table.lang(), deck.counts, deck.today));
        }
    }

    /// Deals the next game, or scrolls the page. The result has been on the screen `since` that time.
    pub(super) fn act_on_result(
        &mut self,
        action: ActionId,
        since: Duration,
        table: &mut Table<Self>,
    ) {
        if action == controls::FLIP && table.now() >= since + TIME_TO_STOP {
            table.deal();
        }
        let Some(page) = &mut self.end_page else { return };
        let max_scroll = page.max_scroll(table.room(), table.lang());
        match action.dir() {
            Some(Dir::Up) => page.scroll = page.scroll.min(max_scroll).saturating_sub(1),
            Some(Dir::Down) => page.scroll = max_scroll.min(page.scroll + 1),
            _ => {}
        }
    }
}
