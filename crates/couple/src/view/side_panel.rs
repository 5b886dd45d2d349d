//! The panel beside large cards: the figures or the result, the players, and a message or the buttons.

use grid_core::{Rect, Screen, Style, wrap};

use super::scene::{CardState, Scene};
use super::{players, result};
use crate::text;

/// The rows for the title, the keys and the figures.
const FIGURE_ROWS: usize = 8;
/// The rows under the banner, for the sentence about the result.
const ENDING_ROWS: usize = 3;
/// The most rows at the bottom, for a message or the buttons.
const BOTTOM_ROWS: usize = 8;

/// Returns the place of the buttons at the end of a game.
pub(super) fn place_for_buttons(panel: Rect) -> Rect {
    let rows = BOTTOM_ROWS.min(panel.size.height / 4);
    let (_, bottom) = panel.split_rows(panel.size.height - rows);
    bottom
}

pub(super) fn draw(scene: &Scene, panel: Rect, screen: &mut Screen) {
    let bottom = place_for_buttons(panel);
    let (above, _) = panel.split_rows(panel.size.height - bottom.size.height);
    let rest = match &scene.notes.ending {
        Some(ending) => {
            let (banner, rest) = above.split_rows(result::banner_rows(scene.is_large_window));
            result::draw_banner(scene, banner, screen);
            let (below_banner, rest) = rest.split_rows(ENDING_ROWS);
            draw_paragraphs(&[(ending.clone(), Style::PLAIN.bold())], below_banner, screen);
            rest
        }
        None => {
            let (top, rest) = above.split_rows(FIGURE_ROWS);
            draw_paragraphs(&figures(scene, screen), top, screen);
            draw_paragraphs(&remarks(scene), bottom, screen);
            rest
        }
    };
    players::draw_all(scene, rest, screen);
}

fn figures(scene: &Scene, screen: &Screen) -> Vec<(String, Style)> {
    let Scene { board, notes, lang, .. } = *scene;
    let title =
        if notes.deck_title.is_empty() { text::game::title(lang) } else { &notes.deck_title };
    let mut lines = vec![
        (title.to_owned(), Style::PLAIN.bold()),
        (notes.keys.clone(), Style::PLAIN.dim()),
        (" ".to_owned(), Style::PLAIN),
        (text::game::attempts(lang, board.attempts), Style::PLAIN),
        (text::game::cards_left(lang, board.cards_left()), Style::PLAIN),
    ];
    if let Some(countdown) = &notes.countdown {
        lines.push((countdown.clone(), Style::PLAIN.bold().reverse()));
        return lines;
    }
    if let Some(timer) = &notes.timer {
        lines.push((timer.clone(), Style::PLAIN.bold()));
    }
    if let Some(side) = notes.side_to_move {
        lines.push((text::duel::whose_turn(lang, board, side), players::side_style(side, screen)));
    }
    lines
}

/// Lists the message and the last score. The first of them have the first claim on room.
fn remarks(scene: &Scene) -> Vec<(String, Style)> {
    let notes = scene.notes;
    let mut lines = Vec::new();
    if scene.marks.tipped.iter().any(|&card| scene.marks.states[card] == CardState::Hidden) {
        lines.push((scene.lang.of(text::advice::SEE_THE_MARK).to_owned(), Style::PLAIN.bold()));
    }
    for line in notes.message.iter().chain(&notes.last_score) {
        lines.push((line.replace('\n', " "), Style::PLAIN));
    }
    lines
}

/// Draws as many whole `paragraphs` as fit in `area`. The first is cut short if even that does not.
fn draw_paragraphs(paragraphs: &[(String, Style)], area: Rect, screen: &mut Screen) {
    let mut top = area.corner.y;
    for (paragraph, style) in paragraphs {
        let lines = wrap(paragraph, area.size.width);
        if top > area.corner.y && top + lines.len() > area.bottom() {
            return;
        }
        for (y, line) in (top..area.bottom()).zip(&lines) {
            screen.gotoxy(area.corner.x, y).paint(line, *style);
        }
        top += lines.len().max(1);
    }
}
