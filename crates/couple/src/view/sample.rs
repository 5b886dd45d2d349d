//! The picture of a game that stands beside the menu.

use grid_core::{Grid, Lang, Pos, Rect, Screen, View};

use super::scene::{CardState, Marks, Notes, Scene};
use super::{card, deck_layout, large};
use crate::game::Game;

/// Draws the cards of `game`, which has just been dealt, after about half of its pairs are found.
pub(crate) fn draw(mut game: Game, lang: Lang, screen: &mut Screen) {
    let size = game.board.cards.size();
    let sides = game.board.setup.players.sides();
    let firsts: Vec<Pos> = game.board.cards.first_of_each_pair().step_by(2).collect();
    for (index, card) in firsts.into_iter().enumerate() {
        game.board.side_to_move = index % sides;
        game.board.flip(card);
        game.board.flip(game.board.cards.partner(card));
    }

    let board = &game.board;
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
        is_large_window: true,
    };
    let mut cards = match &board.faces {
        Some(faces) if board.has_words() => {
            deck_layout::size_cards(size, faces.texts(), scene.room, View::Large)
        }
        _ => large::largest_cards(size, scene.room, scene.has_pictures),
    };
    cards.corner = Rect::new(Pos::default(), scene.room).centred(cards.size()).corner;
    card::draw_all(&scene, &cards, screen);
}
