//! The board widget, which draws the cards and keeps track of the selected one.

use std::time::Duration;

use grid_core::{Button, Console, Dir, Mouse, Pos, Screen, Size, Table, View, width};

use super::deck_layout::DeckLayout;
use super::end_page::{self, EndPage};
use super::large::LargeLayout;
use super::scene::{Marks, Notes, Scene};
use super::{classic, deck_view, large, side_panel};
use crate::game::Game;
use crate::rules::Board;

/// Two clicks on one card within this time are a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// Draws the board in the view that suits it, and turns keys and clicks into a selected card.
#[derive(Default)]
pub(crate) struct BoardWidget {
    pub(crate) selected: Pos,
    last_click: Option<Click>,
}

#[derive(Clone, Copy)]
struct Click {
    card: Pos,
    time: Duration,
}

/// The screen that a board is drawn on, with the places of its parts.
enum Layout {
    Classic,
    Large(LargeLayout),
    Deck(DeckLayout),
}

impl Layout {
    fn of<C: Console<Rules = Game>>(table: &Table<C>) -> Self {
        let board = &table.state().board;
        let size = board.cards.size();
        let view = View::of(table);
        let has_pictures = table.state().has_pictures();
        match &board.faces {
            Some(faces) if !has_pictures && (board.has_words() || !are_symbols(faces.texts())) => {
                Self::Deck(DeckLayout::new(size, faces.texts(), table.room(), view))
            }
            None if view == View::Classic => Self::Classic,
            faces => Self::Large(LargeLayout::new(size, table.room(), faces.is_some())),
        }
    }
}

/// Returns true if each of `faces` is one letter or one emoji, which fits on a card as a picture does.
fn are_symbols(faces: &[String]) -> bool {
    faces.iter().all(|face| width(face) <= 2)
}

impl BoardWidget {
    /// Selects the next card in `dir`, unless the selection is at the edge of `board`.
    pub(crate) fn move_selection(&mut self, dir: Dir, board: &Board) {
        if let Some(next) = board.cards.size().step(self.selected, dir) {
            self.selected = next;
        }
    }

    /// Selects the next card that can be turned, in reading order. The search wraps around.
    pub(crate) fn jump(&mut self, board: &Board) {
        for card in board.cards.size().positions_after(self.selected) {
            if !board.is_matched[card] && board.up != Some(card) {
                self.selected = card;
                return;
            }
        }
    }

    /// Selects the card under a left click and returns it.
    ///
    /// The second click of a double click is ignored. It would otherwise wait until a mismatch had
    /// been hidden, and then turn the card again.
    pub(crate) fn handle_mouse<C: Console<Rules = Game>>(
        &mut self,
        mouse: Mouse,
        table: &Table<C>,
    ) -> Option<Pos> {
        if mouse.button != Button::Left || !mouse.down {
            return None;
        }
        let card = match Layout::of(table) {
            Layout::Classic => classic::card_at(mouse.pos, table.state().board.cards.size())?,
            Layout::Large(layout) => layout.cards.card_at(mouse.pos)?,
            Layout::Deck(layout) => layout.cards.card_at(mouse.pos)?,
        };
        let is_double_click = self
            .last_click
            .is_some_and(|last| last.card == card && mouse.time < last.time + DOUBLE_CLICK);
        self.last_click = Some(Click { card, time: mouse.time });
        if is_double_click {
            return None;
        }
        self.selected = card;
        Some(card)
    }

    /// Returns true if the board is the original game's, which has no room to show a result.
    pub(crate) fn is_classic<C: Console<Rules = Game>>(table: &Table<C>) -> bool {
        matches!(Layout::of(table), Layout::Classic)
    }

    /// Returns true if the cards already fill the window, with the panel beside them.
    pub(crate) fn has_side_panel<C: Console<Rules = Game>>(table: &Table<C>) -> bool {
        matches!(Layout::of(table), Layout::Large(_))
    }

    /// Returns true if the text is above and below the cards, so that the result needs a page.
    pub(crate) fn needs_end_page<C: Console<Rules = Game>>(table: &Table<C>) -> bool {
        matches!(Layout::of(table), Layout::Deck(_))
    }

    /// Returns the smallest room in which `board` can be drawn.
    pub(crate) fn needs(board: &Board) -> Size {
        let size = board.cards.size();
        // The large view fits wherever the classic one does.
        if board.faces.is_some() { DeckLayout::min_room(size) } else { classic::min_room(size) }
    }

    pub(crate) fn draw<C: Console<Rules = Game>>(
        &self,
        marks: &Marks,
        notes: &Notes,
        end_page: Option<&EndPage>,
        table: &Table<C>,
        screen: &mut Screen,
    ) {
        let scene = Scene {
            board: &table.state().board,
            marks,
            notes,
            selected: Some(self.selected),
            room: table.room(),
            lang: table.lang(),
            has_pictures: table.state().has_pictures(),
            has_animals: table.state().has_animals(),
            is_large_window: table.is_large_window(),
        };
        if let Some(page) = end_page {
            let (corner, size) = end_page::place(scene.room);
            deck_view::draw_header(&scene, corner, size.width, screen);
            let place_for_buttons = page.draw(&scene, screen);
            if page.has_buttons {
                table.draw_ending_buttons(place_for_buttons, screen);
            }
            return;
        }
        match Layout::of(table) {
            Layout::Classic => classic::draw(&scene, screen),
            Layout::Large(layout) => {
                large::draw(&scene, &layout, screen);
                if table.journal().is_over() {
                    table.draw_ending_buttons(side_panel::place_for_buttons(layout.panel), screen);
                }
            }
            Layout::Deck(layout) => deck_view::draw(&scene, &layout, screen),
        }
    }
}
