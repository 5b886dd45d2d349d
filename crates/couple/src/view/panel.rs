//! The text beside a board of numbers.

use grid_core::{Pos, Screen, Size, Style, clip, pad, width, wrap};

use super::scene::Scene;
use crate::text;

/// The size of the panel. Its last row is left for the large view's headline.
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
    let mut put = |row: usize, line: &str, style: Style| {
        screen.gotoxy(corner.x, corner.y + row).paint(line, style);
    };
    put(TITLE_ROW, text::game::title(lang), Style::PLAIN);
    put(KEYS_ROW, &notes.keys, Style::PLAIN);
    put(ATTEMPTS_ROW, &text::game::attempts(lang, board.attempts), Style::PLAIN);
    put(CARDS_LEFT_ROW, &text::game::cards_left(lang, board.cards_left()), Style::PLAIN);

    if let Some(timer) = &notes.timer {
        let row = if board.setup.is_duel() { DUEL_TIMER_ROW } else { STATUS_ROW };
        put(row, timer, Style::PLAIN.bold());
    }
    if let Some(side) = notes.side_to_move {
        let turn = text::duel::whose_turn(lang, board, side);
        put(STATUS_ROW, &format!(" {turn} "), Style::PLAIN.reverse());
    }

    for (index, line) in notes.last_score.iter().enumerate() {
        put(FIRST_SCORE_ROW + index, line, Style::PLAIN);
    }
    let sides = board.setup.players.sides();
    if board.setup.is_duel() {
        for side in 0..sides {
            let is_to_move = notes.side_to_move == Some(side);
            let style = if is_to_move { Style::PLAIN.bold() } else { Style::PLAIN };
            put(FIRST_SCORE_ROW + side, &side_line(scene, side), style);
        }
    }

    if let Some(message) = &notes.message {
        let first_row = FIRST_SCORE_ROW + sides.max(LONE_SCORE_ROWS) + 1;
        for (index, line) in wrap(message, SIZE.width).iter().enumerate() {
            put(first_row + index, line, Style::PLAIN);
        }
    }
}

/// Returns a line such as `> Ann  3 pairs, 1 win`. The name is cut short if the line is too long.
fn side_line(scene: &Scene, side: usize) -> String {
    /// The columns for the marker and the spaces around the name.
    const OTHER_COLUMNS: usize = 4;

    let Scene { board, notes, lang, .. } = *scene;
    let mut score = text::pairs(lang, board.scores()[side]);
    if let Some(wins) = notes.wins {
        score += &format!(", {}", text::duel::wins(lang, wins[side]));
    }

    let name_of = |side: usize| text::duel::side_name(lang, board, side);
    let sides = 0..board.setup.players.sides();
    let widest_name = sides.map(|side| width(&name_of(side))).max().unwrap_or(0);
    let name_columns = widest_name.min(SIZE.width.saturating_sub(width(&score) + OTHER_COLUMNS));
    let name = pad(&clip(&name_of(side), name_columns), name_columns);

    let marker = if notes.side_to_move == Some(side) { '>' } else { ' ' };
    format!("{marker} {name}  {score}")
}
