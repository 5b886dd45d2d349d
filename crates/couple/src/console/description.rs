//! Describes the game in words, for a player who cannot see it.

use grid_core::{DescribedBoard, DescribedCell, Description, Grid, Pos, Table, width};

use super::{CoupleConsole, Phase, controls};
use crate::text::{self, spoken};
use crate::view::{CardState, Marks};

/// The most columns that a card takes, with the space after it. Its words are never cut.
const MAX_CELL_WIDTH: usize = 10;

impl CoupleConsole {
    pub(super) fn describe(&self, table: &Table<Self>, description: &mut Description) {
        let lang = table.lang();
        let board = &table.state().board;
        let marks = self.marks(table);
        let notes = self.notes(table);
        description.title = spoken::title(lang, table.state());
        description.board = Some(self.describe_cards(&marks, table));

        if self.is_in_preview() {
            description.notes.push(lang.of(spoken::PREVIEW).to_owned());
        }
        if let Some(message) = notes.message {
            let places = spoken::places(lang, &marks.tipped);
            description.notes.push(format!("{}\n{places}", message.replace('\n', " ")));
        }
        if let Some(page) = &self.end_page {
            description
                .notes
                .extend(page.lines(usize::MAX, lang).into_iter().map(|(line, _)| line));
            description.notes.extend(page.remarks.iter().cloned());
        } else if let Some(ending) = notes.ending {
            description.notes.push(ending);
            description.notes.extend(notes.last_score);
        }
        // While a mismatch shows, one turn has ended and the next has not begun.
        if let Some(side) = notes.side_to_move.filter(|_| self.phase != Phase::Mismatch) {
            description.notes.push(text::duel::whose_turn(lang, board, side));
        }

        description.state.push(text::game::cards_left(lang, board.cards_left()));
        description.state.push(text::game::attempts(lang, board.attempts));
        if board.setup.is_duel() {
            for (side, &score) in board.scores().iter().enumerate() {
                let name = text::duel::side_name(lang, board, side);
                description.state.push(format!("{name}: {}", text::pairs(lang, score)));
            }
        }
        if !table.is_replay() {
            self.describe_keys(table, description);
        }
    }

    fn describe_cards(&self, marks: &Marks, table: &Table<Self>) -> DescribedBoard {
        let lang = table.lang();
        let game = table.state();
        let size = game.board.cards.size();
        let cell_at = |card: Pos| {
            let face = spoken::face(lang, game, card);
            let (symbol, words) = match marks.states[card] {
                CardState::Hidden => (".".to_owned(), lang.of(spoken::FACE_DOWN).to_owned()),
                CardState::Shown | CardState::Mismatched => (face.clone(), face),
                CardState::Up => (face.clone(), format!("{face}, {}", lang.of(spoken::CHOSEN))),
                CardState::Matched => {
                    ("-".to_owned(), format!("{}, {face}", lang.of(spoken::MATCHED)))
                }
            };
            DescribedCell { symbol, words }
        };
        let widest_face = size.positions().map(|card| width(&spoken::face(lang, game, card))).max();
        DescribedBoard {
            cells: Grid::from_fn(size, cell_at),
            cell_width: MAX_CELL_WIDTH.min(widest_face.unwrap_or(0) + 1),
            selected: self.widget.selected,
            detail: String::new(),
        }
    }

    fn describe_keys(&self, table: &Table<Self>, description: &mut Description) {
        let lang = table.lang();
        let setup = table.state().board.setup;
        let hint = |label| table.action_hints(&[(controls::FLIP, lang.of(label))]).text();
        match self.phase {
            Phase::Preview { .. } => description.prompt = hint(spoken::HIDE_PREVIEW),
            // A lone player's next key is a move anyway, so only a duel needs to be told.
            Phase::Mismatch | Phase::ComputersTurn(_) if setup.is_duel() => {
                description.next_step = hint(spoken::GO_ON);
            }
            _ => {}
        }
        if self.phase == Phase::PersonsTurn {
            let hints = table.action_hints(&[
                (
                    controls::FLIP,
                    lang.of(if setup.is_face_up { spoken::PICK } else { spoken::FLIP }),
                ),
                (controls::JUMP, lang.of(spoken::JUMP)),
                (controls::TIP, lang.of(spoken::TIP)),
            ]);
            description.keys.push(format!("{}  {}", lang.of(spoken::ARROWS_MOVE), hints.text()));
        }
    }
}
