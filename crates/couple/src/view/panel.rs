//! The text beside the classic board.

use grid_core::{Pos, Rect, Screen, Size, Style, width, wrap};

use super::players;
use super::scene::Scene;
use crate::text;

pub(super) const SIZE: Size = Size::new(38, 20);

// These four rows are those of the original game.
const TITLE_ROW: usize = 2;
const KEYS_ROW: usize = 4;
const ATTEMPTS_ROW: usize = 6;
const CARDS_LEFT_ROW: usize = 8;

/// This row says whose turn it is, or holds a lone player's timer.
const STATUS_ROW: usize = 10;
const DUEL_TIMER_ROW: usize = 0;
const FIRST_SCORE_ROW: usize = 12;
/// A lone player's score takes up to this many rows.
const LONE_SCORE_ROWS: usize = 2;

/// Draws the panel with its top left at `corner`.
pub(super) fn draw(scene: &Scene, corner: Pos, screen: &mut Screen) {
    let Scene { board, notes, lang, .. } = *scene;
    let turn_style = notes.side_to_move.map(|side| players::side_style(side, screen));
    let mut put = |row: usize, line: &str, style: Style| {
        screen.gotoxy(corner.x, corner.y + row).paint(line, style);
    };
    put(TITLE_ROW, text::game::title(lang), Style::PLAIN);
    put(KEYS_ROW, &notes.keys, Style::PLAIN);
    put(ATTEMPTS_ROW, &text::game::original_attempts(lang, board.attempts), Style::PLAIN);
    put(CARDS_LEFT_ROW, &text::game::original_cards_left(lang, board.cards_left()), Style::PLAIN);

    if let Some(timer) = &notes.timer {
        let row = if board.setup.is_duel() { DUEL_TIMER_ROW } else { STATUS_ROW };
        put(row, timer, Style::PLAIN.bold());
    }
    if let Some(side) = notes.side_to_move {
        let turn = text::duel::whose_turn(lang, board, side);
        put(STATUS_ROW, &format!(" {turn} "), turn_style.unwrap_or_default());
    }

    for (index, line) in notes.last_score.iter().enumerate() {
        put(FIRST_SCORE_ROW + index, line, Style::PLAIN);
    }
    let sides = board.setup.players.sides();
    if board.setup.is_duel() {
        for side in 0..sides {
            let is_to_move = notes.side_to_move == Some(side);
            let style = if is_to_move { Style::PLAIN.bold() } else { Style::PLAIN };
            put(FIRST_SCORE_ROW + side, &players::score_line(scene, side, SIZE.width), style);
        }
    }

    if let Some(message) = &notes.message {
        let first_row = FIRST_SCORE_ROW + sides.max(LONE_SCORE_ROWS) + 1;
        for (index, line) in wrap(message, SIZE.width).iter().enumerate() {
            put(first_row + index, line, Style::PLAIN);
        }
    }

    if board.setup.is_duel() {
        draw_piles(scene, Pos::new(corner.x, corner.y + FIRST_SCORE_ROW), screen);
    }
}

/// Draws each player's colour before their line, and their pile after it.
fn draw_piles(scene: &Scene, corner: Pos, screen: &mut Screen) {
    let sides = 0..scene.board.setup.players.sides();
    let line_width = |side: usize| width(&players::score_line(scene, side, SIZE.width));
    let left = corner.x + sides.clone().map(line_width).max().unwrap_or(0) + 2;
    for side in sides {
        let y = corner.y + side;
        if screen.has_colour() {
            let style = players::side_style(side, screen);
            screen.gotoxy(corner.x - 2, y).paint(" ", style);
        }
        let pile =
            Rect::new(Pos::new(left, y), Size::new(scene.room.width.saturating_sub(left), 1));
        players::draw_pile(scene, side, pile, screen);
    }
}
