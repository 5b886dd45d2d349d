//! The picture of a game that stands beside the menu.

use grid_core::{Grid, Lang, Pos, Rect, Screen, View};

use super::scene::{CardState, Marks, Notes, Scene};
use super::{card, deck_layout, large};
use crate::game::Game;

/// Fills `screen` with the cards of `game`.
pub(crate) fn draw(game: &Game, lang: Lang, screen: &mut Screen) {
    let board = &game.board;
    let size = board.cards.size();
    let unmatched = if board.setup.is_face_up { CardState::Shown } else { CardState::Hidden };
    let state_of = |card: Pos| if board.is_matched[card] { CardState::Matched } else { unmatched };
    let marks =
        Marks { states: Grid::from_fn(size, state_of), tipped: Vec::new(), in_focus: Vec::new() };
    let scene = Scene {
        board,
        marks: &marks,
        notes: &Notes::default(),
        selected: None,
        room: screen.size(),
        lang,
        has_pictures: game.has_pictures(),
        has_animals: game.has_animals(),
        is_large_window: true,
    };
    let mut cards = match &board.faces {
        Some(faces) if board.has_words() => {
            let mut cards = deck_layout::size_cards(size, faces.texts(), scene.room, View::Large);
            // The place is narrow, so the cards would otherwise be far taller than they are wide.
            cards.card_size.height = cards.card_size.height.min(cards.card_size.width / 2).max(1);
            cards
        }
        _ => large::largest_cards(size, scene.room, scene.has_pictures),
    };
    cards.corner = Rect::new(Pos::default(), scene.room).centred(cards.size()).corner;
    card::draw_all(&scene, &cards, screen);
}
