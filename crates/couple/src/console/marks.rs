//! Decides which cards show. The rules have no clock, so this depends on the phase too.

use grid_core::{Grid, Pos, Table};

use super::{CoupleConsole, Phase, last_flip};
use crate::rules::Mismatch;
use crate::view::{CardState, Marks};

impl CoupleConsole {
    pub(super) fn marks(&self, table: &Table<Self>) -> Marks {
        let board = &table.state().board;
        let states = Grid::from_fn(board.cards.size(), |card| self.card_state(card, table));
        let tipped = self.tip.map(|tip| tip.cards()).unwrap_or_default();

        let mut in_focus = Vec::new();
        if self.phase == Phase::PersonsTurn {
            in_focus.push(self.widget.selected);
            in_focus.extend(board.up);
        } else {
            in_focus.extend(last_flip(table));
        }
        Marks { states, tipped, in_focus }
    }

    fn card_state(&self, card: Pos, table: &Table<Self>) -> CardState {
        let board = &table.state().board;
        let mismatch = self.visible_mismatch(table);
        if board.is_matched[card] {
            CardState::Matched
        } else if table.withholds_advice() {
            // The replay of an unfinished game must not give the player a second look.
            CardState::Hidden
        } else if board.up == Some(card) {
            CardState::Up
        } else if mismatch.is_some_and(|mismatch| mismatch.cards.contains(&card)) {
            CardState::Mismatched
        } else if board.setup.is_face_up || self.is_preview_visible(table) {
            CardState::Shown
        } else {
            CardState::Hidden
        }
    }

    /// A replay has no phases, so it shows the preview until the first flip.
    fn is_preview_visible(&self, table: &Table<Self>) -> bool {
        if table.is_replay() {
            table.state().board.setup.has_preview() && last_flip(table).is_none()
        } else {
            self.is_in_preview()
        }
    }

    /// Returns the mismatch that the last flip made, for as long as its cards show.
    pub(super) fn visible_mismatch(&self, table: &Table<Self>) -> Option<Mismatch> {
        let board = &table.state().board;
        let is_visible = if table.is_replay() {
            // While a replay is stepped through, its clock stands at the time of the last flip.
            table.clock() <= table.journal().time() + board.setup.pause.0
        } else {
            self.phase == Phase::Mismatch
        };
        if is_visible { board.mismatch } else { None }
    }
}
