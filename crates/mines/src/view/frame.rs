//! Draws the frame, with the mine counter, the smiley, the clock and the scroll arrows on it.

use grid_core::{ActionId, Dir, Outcome, Rules, Screen, clip, width};

use super::palette::solid;
use super::{Layout, Mark, Picture};
use crate::text;

/// What the face shows.
pub(super) enum Mood {
    Calm,
    /// A mouse button is down on a tile.
    Tense,
    Proud,
    Sad,
}

impl Mood {
    pub(super) fn of(picture: &Picture) -> Self {
        let is_tile_pressed = picture.marks.values().any(|&mark| mark == Mark::Pressed);
        match picture.game.outcome() {
            Outcome::Unfinished if is_tile_pressed => Self::Tense,
            Outcome::Unfinished => Self::Calm,
            Outcome::Won => Self::Proud,
            Outcome::Lost | Outcome::Drawn => Self::Sad,
        }
    }
}

pub(super) fn draw(picture: &Picture, layout: Layout, screen: &mut Screen) {
    draw_border(layout, screen);
    if layout.dashboard.is_none() && !layout.appearance.is_sample {
        draw_smiley(picture, layout, screen);
        draw_counter_and_clock(picture, layout, screen);
    }
    draw_bottom_labels(picture, layout, screen);
    draw_scroll_arrows(layout, screen);
}

/// Returns the column of the frame's right edge.
fn right_edge(layout: Layout) -> usize {
    layout.frame_origin.x + layout.frame_width - 1
}

/// Draws the border, and fills the inside with its colour.
fn draw_border(layout: Layout, screen: &mut Screen) {
    let inner_width = layout.frame_width - 2;
    let edge_row = format!("+{}+", "-".repeat(inner_width));
    let inner_row = format!("|{}|", " ".repeat(inner_width));
    let style = solid(layout.appearance.palette.frame);
    let top = layout.frame_origin.y;
    let bottom = layout.frame_bottom();
    for y in top..=bottom {
        let row = if y == top || y == bottom { &edge_row } else { &inner_row };
        screen.gotoxy(layout.frame_origin.x, y).paint(row, style);
    }
}

fn draw_smiley(picture: &Picture, layout: Layout, screen: &mut Screen) {
    let smiley = match Mood::of(picture) {
        Mood::Calm => " :) ",
        Mood::Tense => " :o ",
        Mood::Proud => " :D ",
        Mood::Sad => " :( ",
    };
    let style = layout.appearance.palette.frame_button_style().bold();
    let x = layout.frame_origin.x + (layout.frame_width - smiley.len()).div_ceil(2);
    screen.gotoxy(x, layout.frame_origin.y);
    if picture.smiley_is_button {
        screen.action_button(smiley, style, ActionId::NEXT);
    } else {
        screen.paint(smiley, style);
    }
}

fn draw_counter_and_clock(picture: &Picture, layout: Layout, screen: &mut Screen) {
    let game = picture.game;
    let lang = layout.appearance.lang;
    let style = layout.appearance.palette.frame_strong_style();
    let top = layout.frame_origin.y;

    let mines_left = if game.outcome() == Outcome::Won { 0 } else { game.mines_left() };
    let counter = format!(" {} ", text::board::mines_left(lang, mines_left));
    screen.gotoxy(layout.frame_origin.x + 1, top).paint(&counter, style);

    if let Some(time) = picture.clock {
        let clock = format!(" {} ", text::board::clock(lang, time, picture.shows_hundredths));
        screen.gotoxy(right_edge(layout) - width(&clock), top).paint(&clock, style);
    }
}

/// Writes the kind of field at the bottom left, and the selected tile's coordinates at the right.
fn draw_bottom_labels(picture: &Picture, layout: Layout, screen: &mut Screen) {
    let game = picture.game;
    let style = layout.appearance.palette.frame_text_style();
    let bottom = layout.frame_bottom();

    let lang = layout.appearance.lang;
    let logic = lang.of(text::kinds::logic_name(game.logic));
    let racing_rules = text::kinds::variant_names(lang, &game.racing_words().join(" "));
    let mut kind = game.size().to_string();
    for part in [logic, &racing_rules].into_iter().filter(|part| !part.is_empty()) {
        kind = format!("{kind} {part}");
    }
    let kind = clip(&kind, layout.frame_width - "+  +".len());
    screen.gotoxy(layout.frame_origin.x + 1, bottom).paint(&format!(" {kind} "), style);

    // It is easy to get lost in a field that scrolls, so such a field always has the coordinates.
    let scrolls = layout.view_size != game.size();
    if picture.shows_coordinates || scrolls {
        let coordinates = format!(" {} {} ", lang.pick("칸", "tile"), picture.selected);
        screen.gotoxy(right_edge(layout) - width(&coordinates), bottom).paint(&coordinates, style);
    }
}

/// Draws an arrow for each direction in which the field goes on beyond the view.
fn draw_scroll_arrows(layout: Layout, screen: &mut Screen) {
    let style = layout.appearance.palette.frame_button_style().bold();
    let left = layout.frame_origin.x;
    let right = right_edge(layout);
    let top = layout.frame_origin.y;
    let bottom = layout.frame_bottom();
    let middle = (top + bottom) / 2;
    if layout.can_scroll(Dir::Up) {
        screen.gotoxy(right, top + 1).paint("^", style);
    }
    if layout.can_scroll(Dir::Down) {
        screen.gotoxy(right, bottom - 1).paint("v", style);
    }
    if layout.can_scroll(Dir::Left) {
        screen.gotoxy(left, middle).paint("<", style);
    }
    if layout.can_scroll(Dir::Right) {
        screen.gotoxy(right, middle).paint(">", style);
    }
}
