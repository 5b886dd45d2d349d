//! Play at the player's own pace, for someone who cannot see. Whatever would end after a time waits
//! for a key: the preview, a mismatch, and each attempt of the computer.

use grid_core::{ActionId, Table};

use super::{CoupleConsole, Phase, controls};
use crate::text;

impl CoupleConsole {
    /// Notes in a game that has not begun whether it waits for keys, which gives it its own records.
    pub(super) fn set_pace(table: &mut Table<Self>) {
        if table.journal().start().board.setup.is_self_paced != table.is_accessible() {
            let mut start = table.journal().start().clone();
            start.board.setup.is_self_paced = table.is_accessible();
            table.amend_start(start);
        }
    }

    /// Enters `phase`, and stays there until a key is pressed.
    pub(super) fn wait_for_key(&mut self, phase: Phase, table: &mut Table<Self>) {
        self.phase = phase;
        self.awaits_key = true;
        // The game began against the clock, and must not set such a record with all the time it wants.
        if !table.state().board.setup.is_self_paced {
            table.record_aid();
        }
    }

    /// Takes a key while the game is waiting for one. Returns true if the key is used up by that.
    pub(super) fn go_on(&mut self, action: ActionId, table: &mut Table<Self>) -> bool {
        let is_flip = matches!(action, controls::FLIP | controls::SKIP);
        // The preview is read card by card, so moving about does not end it.
        if self.is_in_preview() && !is_flip {
            self.move_selection(action, table);
            return true;
        }
        self.awaits_key = false;
        let was_mismatch = matches!(self.phase, Phase::Mismatch);
        let was_computers_turn = matches!(self.phase, Phase::ComputersTurn(_));
        if !was_computers_turn {
            self.start_turn(table);
        }
        // One key both hides a mismatch and lets the computer answer it.
        if let Phase::ComputersTurn(level) = self.phase {
            self.awaits_key = false;
            self.flip_for_computer(level, table);
            return true;
        }
        // Otherwise the player would believe that this key had turned a card up.
        if is_flip && was_mismatch {
            table.announce(table.lang().of(text::spoken::TURNED_BACK).to_owned());
        }
        is_flip
    }
}
