//! Draws a game with a deck: a header, the cards, and a caption below them.

use grid_core::{Pos, Rect, Screen, Size, Style, clip, pad, width};

use super::deck_layout::{CAPTION_ROWS, DeckLayout};
use super::scene::{CardState, Scene};
use super::{card, lines, players};
use crate::text;

/// The space between two figures on one row.
const GAP: &str = "   ";
/// The width to which the timer and its gap can grow. It is reserved so that the rest keeps still.
const TIMER_COLUMNS: usize = 17;
/// The columns of a side's entry that hold its marker and its spaces.
const SIDE_SPACING: usize = 4;
const MIN_PILE_COLUMNS: usize = 12;

pub(super) fn draw(scene: &Scene, layout: &DeckLayout, screen: &mut Screen) {
    card::draw_all(scene, &layout.cards, screen);
    draw_header(scene, layout.text_corner, layout.text_width, screen);
    draw_caption(scene, layout, screen);
}

/// Draws the two rows of text that start at `corner`, and are `columns` wide.
pub(super) fn draw_header(scene: &Scene, corner: Pos, columns: usize, screen: &mut Screen) {
    draw_title_row(scene, corner, columns, screen);
    let score_start = Pos::new(corner.x, corner.y + 1);
    if scene.board.setup.is_duel() {
        draw_sides(scene, score_start, columns, screen);
    } else {
        let score = clip(&scene.notes.last_score.join(GAP), columns);
        screen.gotoxy(score_start.x, score_start.y).paint(&score, Style::PLAIN.dim());
    }
}

/// Draws the deck's title at the left, and the figures and the timer at the right.
fn draw_title_row(scene: &Scene, corner: Pos, columns: usize, screen: &mut Screen) {
    let attempts = text::game::attempts(scene.lang, scene.board.attempts);
    let cards_left = text::game::cards_left(scene.lang, scene.board.cards_left());
    let figures = format!("{attempts}{GAP}{cards_left}");
    let timer = match &scene.notes.timer {
        Some(timer) => pad(&format!("{GAP}{timer}"), TIMER_COLUMNS),
        None => String::new(),
    };
    let free_columns = columns.saturating_sub(width(&figures) + width(&timer));
    // Two columns stay empty between the title and the figures.
    let title = clip(&scene.notes.deck_title, free_columns.saturating_sub(2));

    let Pos { x, y } = corner;
    screen.gotoxy(x, y).paint(&title, Style::PLAIN.bold());
    screen.gotoxy(x + free_columns, y).print(&figures).paint(&timer, Style::PLAIN.bold());
}

/// Draws the name and the score of each side, spread evenly over `columns` from `start`.
fn draw_sides(scene: &Scene, start: Pos, columns: usize, screen: &mut Screen) {
    let Scene { board, lang, .. } = *scene;
    let sides = board.setup.players.sides();
    let columns_each = columns / sides;
    let names: Vec<String> =
        (0..sides).map(|side| text::duel::side_name(lang, board, side)).collect();

    // If any name leaves no room for a two-digit score with its unit, all scores are bare numbers.
    let widest_score = width(&text::pairs(lang, 10));
    let is_crowded =
        names.iter().any(|name| width(name) + widest_score + SIDE_SPACING > columns_each);

    for (side, name) in names.iter().enumerate() {
        let pairs = board.scores()[side];
        let score = if is_crowded { pairs.to_string() } else { text::pairs(lang, pairs) };
        let name = clip(name, columns_each.saturating_sub(width(&score) + SIDE_SPACING));
        let x = start.x + side * columns_each;
        let marker = if scene.notes.side_to_move == Some(side) { ">" } else { " " };
        let plate = format!("{marker}{name}: {score} ");
        let style = players::plate_style(scene, side, screen);
        screen.gotoxy(x, start.y).paint(&plate, style);
        // The pile follows the score if there is room, and otherwise goes under it.
        let free = (x + columns_each).saturating_sub(screen.pen().x + 2);
        let pile = if free >= MIN_PILE_COLUMNS {
            Rect::new(Pos::new(screen.pen().x + 1, start.y), Size::new(free, 1))
        } else {
            Rect::new(Pos::new(x + 1, start.y + 1), Size::new(columns_each - 2, 1))
        };
        players::draw_pile(scene, side, pile, screen);
    }
}

/// Draws the text below the cards. If that is one line, the wins or the keys go under it.
fn draw_caption(scene: &Scene, layout: &DeckLayout, screen: &mut Screen) {
    let lines = caption_lines(scene, layout);
    let style = if scene.notes.headline().is_some() { Style::PLAIN.bold() } else { Style::PLAIN };
    let left = layout.text_corner.x;

    // In a small window, a very long face covers some cards rather than being cut off.
    let top = layout.caption_row.min(scene.room.height.saturating_sub(lines.len()));
    let blank_row = " ".repeat(scene.room.width);
    for (index, line) in lines.iter().enumerate() {
        screen.gotoxy(0, top + index).print(&blank_row);
        screen.gotoxy(left, top + index).paint(line, style);
    }

    if let Some(side) = scene.notes.side_to_move
        && lines.iter().all(String::is_empty)
    {
        let turn = format!(" {} ", text::duel::whose_turn(scene.lang, scene.board, side));
        let style = players::side_style(side, screen);
        screen.gotoxy(left, top).paint(&turn, style);
    }
    if lines.len() == 1 {
        screen.gotoxy(left, top + 1);
        match &scene.notes.wins {
            Some(wins) => screen.print(&clip(&wins_line(scene, wins), layout.text_width)),
            None => screen.paint(&clip(&scene.notes.keys, layout.text_width), Style::PLAIN.dim()),
        };
    }
}

/// Returns the lines of the headline, or else of a face that is too long for its card, or else of
/// the message.
fn caption_lines(scene: &Scene, layout: &DeckLayout) -> Vec<String> {
    let room = Size::new(layout.text_width, CAPTION_ROWS);
    if let Some(headline) = scene.notes.headline() {
        return lines::fit(headline, room).lines;
    }
    if let Some(face) = shortened_face_in_focus(scene, layout.cards.card_size) {
        return lines::wrap_paragraph(&face, layout.text_width);
    }
    let message = scene.notes.message.as_deref().unwrap_or_default();
    lines::fit(message, room).lines
}

/// Finds a face that the player is reading and that its card cannot show in full.
fn shortened_face_in_focus(scene: &Scene, card_size: Size) -> Option<String> {
    for &card in &scene.marks.in_focus {
        let face = scene.board.face(card);
        let is_visible = scene.marks.states[card] != CardState::Hidden;
        if is_visible && card::fit_face(&face, card_size).is_shortened {
            return Some(face);
        }
    }
    None
}

/// Returns a line such as `Ann 2 wins, Bob 1 win`.
fn wins_line(scene: &Scene, wins: &[usize]) -> String {
    let mut entries = Vec::new();
    for (side, &count) in wins[..scene.board.setup.players.sides()].iter().enumerate() {
        let name = text::duel::side_name(scene.lang, scene.board, side);
        entries.push(format!("{name} {}", text::duel::wins(scene.lang, count)));
    }
    entries.join(", ")
}
