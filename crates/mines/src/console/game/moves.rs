//! Turns the player's keys and clicks into moves. A move is always made on the selected tile.

use grid_core::{Mouse, Table};

use super::{Answer, MinesConsole};
use crate::deal::{self, DealError};
use crate::mouse::Click;
use crate::options::{LEFT_CLICK_CHORDS, QUESTION_MARKS};
use crate::rules::{Minefield, Move, MoveKind, PreparedMove, Tile};

impl MinesConsole {
    pub(super) fn on_mouse(&mut self, mouse: Mouse, table: &mut Table<Self>) {
        self.has_moved_selection = true;
        let Some(click) = self.board.on_mouse(mouse, table) else { return };
        if table.is_replay() || table.journal().is_over() {
            return;
        }
        match click {
            Click::Left if LEFT_CLICK_CHORDS.is_on(table.settings()) => self.open_or_chord(table),
            Click::Left => self.make_move(MoveKind::Open, table),
            Click::Right => self.cycle_flag(table),
            // This comes on the release, so a chord with both buttons still flags nothing.
            Click::RightOnOpen => self.make_move(MoveKind::FlagChord, table),
            Click::Chord => self.make_move(MoveKind::Chord, table),
        }
    }

    pub(super) fn open_or_chord(&mut self, table: &mut Table<Self>) {
        let kind = table.state().open_or_chord(self.board.selected());
        self.make_move(kind, table);
    }

    /// Goes from nothing to a flag, then to a question mark if those are on, and back to nothing.
    /// On a number it makes a flag chord, which is a wasted click unless the game allows those.
    pub(super) fn cycle_flag(&mut self, table: &mut Table<Self>) {
        let pos = self.board.selected();
        if table.state().tile(pos) == Tile::Open {
            self.make_move(MoveKind::FlagChord, table);
            return;
        }
        let had_question_mark = self.question_marks.remove(&pos);
        if had_question_mark {
            self.count_wasted_click();
            return;
        }
        if QUESTION_MARKS.is_on(table.settings()) && table.state().tile(pos) == Tile::Flagged {
            self.question_marks.insert(pos);
        }
        self.make_move(MoveKind::Flag, table);
    }

    /// Plays a move at once, unless it opens a no-guess game. In that case the mines are searched
    /// for on a thread, and [`MinesConsole::on_field`] plays the move.
    pub(super) fn make_move(&mut self, kind: MoveKind, table: &mut Table<Self>) {
        if table.is_replay() {
            return;
        }
        let pos = self.board.selected();
        // A first move that was undone is redone, so that its mines are not saved a second time.
        if let Some(undone) = table.journal().undone().first()
            && undone.field.is_some()
            && undone.kind == kind
            && undone.pos == pos
        {
            table.redo();
            return;
        }
        let game = table.state();
        match game.prepare_move(kind, pos) {
            PreparedMove::Ready(step) => self.play(step, table),
            PreparedMove::NeedsSearch { seed } => {
                let spec = game.spec();
                let logic = game.logic;
                table.wait_for(move |_, cancel| {
                    Answer::Field(deal::field(spec, logic, seed, pos, cancel))
                });
            }
        }
    }

    pub(super) fn on_field(
        &mut self,
        result: Result<Minefield, DealError>,
        table: &mut Table<Self>,
    ) {
        // Input has waited for the search, so the selection is still on the tile that was opened.
        let start = self.board.selected();
        match result {
            Ok(field) => {
                let mut step = Move::new(MoveKind::Open, start);
                step.field = Some(field.into());
                self.play(step, table);
            }
            Err(error) => self.failed_deal = Some(error),
        }
    }

    fn play(&mut self, step: Move, table: &mut Table<Self>) {
        let is_legal = table.play(Move { wasted: self.wasted_clicks, ..step });
        if is_legal {
            self.wasted_clicks = 0;
        } else {
            self.count_wasted_click();
        }
    }

    fn count_wasted_click(&mut self) {
        self.wasted_clicks = self.wasted_clicks.saturating_add(1);
    }
}
