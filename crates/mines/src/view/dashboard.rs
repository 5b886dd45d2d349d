//! Draws the mine counter, the face and the clock large, beside the field or above it.

use grid_core::{ActionId, Drawing, Font, Outcome, Rect, Rules, Screen, Size};

use super::frame::Mood;
use super::palette::solid;
use super::{Layout, Picture, drawings};
use crate::text;

/// The font is chosen for at least this many digits, so that it seldom changes during a game.
const WIDEST_USUAL_NUMBER: &str = "888";
/// In fewer columns three digits would be too thin to read well, so the font is chosen for two.
const MIN_COLUMNS_FOR_THREE_DIGITS: usize = 22;

/// The most rows that the counter, the face or the clock takes beside the field.
const MAX_PART_ROWS: usize = 13;

pub(super) fn draw(picture: &Picture, area: Rect, layout: Layout, screen: &mut Screen) {
    screen.fill(area, solid(layout.appearance.palette.frame));
    let [counter, face, clock] = split_in_three(area, picture.clock.is_some());
    if picture.game.outcome() == Outcome::Won {
        Drawing::TROPHY.draw(without_margin(counter), screen);
    } else {
        let label = layout.appearance.lang.of(text::board::MINES_LEFT_LABEL);
        draw_number(label, &picture.game.mines_left().to_string(), counter, layout, screen);
    }
    draw_face(picture, face, layout, screen);
    draw_clock(picture, clock, layout, screen);
}

/// Shows a win large in a window that has no dashboard: a trophy in one margin, and the time in the other.
pub(super) fn draw_win(picture: &Picture, margins: [Rect; 2], layout: Layout, screen: &mut Screen) {
    for margin in margins {
        screen.fill(margin, solid(layout.appearance.palette.frame));
    }
    let [trophy, clock] = margins;
    Drawing::TROPHY.draw(without_margin(trophy), screen);
    let (above_margin, _) = clock.split_rows(clock.size.height - 1);
    draw_clock(picture, above_margin, layout, screen);
}

fn draw_clock(picture: &Picture, part: Rect, layout: Layout, screen: &mut Screen) {
    if let Some(time) = picture.clock {
        let label = layout.appearance.lang.of(text::board::SECONDS_LABEL);
        draw_number(
            label,
            &text::board::seconds(time, picture.shows_hundredths),
            part,
            layout,
            screen,
        );
    }
}

/// Splits a wide `area` into three parts side by side, and a tall one into three above each other.
/// The third is the clock's. Without a clock the other two may share its room.
fn split_in_three(area: Rect, has_clock: bool) -> [Rect; 3] {
    let Size { width, height } = area.size;
    if width > 4 * height {
        let (first, rest) = area.split_columns(2 * width / 5);
        let (second, third) = rest.split_columns(width - 2 * first.size.width);
        return [first, second, third];
    }
    if !has_clock && width > 2 * height {
        let (first, second) = area.split_columns(width / 2);
        return [first, second, Rect::default()];
    }
    let parts = if has_clock { 3 } else { 2 };
    let rows = (height / parts).min(MAX_PART_ROWS);
    let (first, rest) = area.centred(Size::new(width, parts * rows)).split_rows(rows);
    let (second, third) = rest.split_rows(rows);
    [first, second, third]
}

/// Leaves a margin around `part`, as far as it has rows to spare.
fn without_margin(part: Rect) -> Rect {
    part.inset(1, usize::from(part.size.height > 6))
}

/// Draws `number` as large as it fits under its `label`, or else in ordinary text. Hundredths that
/// do not fit go in the label.
fn draw_number(label: &str, number: &str, part: Rect, layout: Layout, screen: &mut Screen) {
    let palette = layout.appearance.palette;
    let label_rows = if part.size.height > 8 { 2 } else { 1 };
    let (_, below_label) = part.inset(1, label_rows - 1).split_rows(label_rows);
    let room = screen.pixels_of(below_label).size;
    // Only a dashboard's numbers change, so those of a result may be as large as they fit.
    let usual = if room.width < MIN_COLUMNS_FOR_THREE_DIGITS { "88" } else { WIDEST_USUAL_NUMBER };
    let is_usual = number.len() <= usual.len() && layout.dashboard.is_some();
    let widest = if is_usual { usual } else { number };
    let font = Font::fitting(widest, room, screen).or_else(|| Font::fitting(number, room, screen));
    if font.is_none()
        && let Some((whole, _hundredths)) = number.split_once('.')
    {
        return draw_number(&format!("{label} {number}"), whole, part, layout, screen);
    }

    let number_rows =
        font.map_or(1, |font| font.size_of(number).height.div_ceil(screen.pixels_per_row()));
    let both = part.centred(Size::new(part.size.width, label_rows + number_rows));
    let (label_row, rest) = both.split_rows(label_rows);
    screen.paint_centred(label, label_row, palette.frame_text_style());
    let style = palette.frame_strong_style();
    match font {
        Some(font) => font.draw(number, screen.pixels_of(rest), style.foreground(), screen),
        None => screen.paint_centred(number, rest, style),
    }
}

fn draw_face(picture: &Picture, part: Rect, layout: Layout, screen: &mut Screen) {
    if picture.smiley_is_button {
        let spaces = " ".repeat(part.size.width);
        for y in part.corner.y..part.bottom() {
            screen.gotoxy(part.corner.x, y);
            screen.action_button(&spaces, solid(layout.appearance.palette.frame), ActionId::NEXT);
        }
    }
    let face = match Mood::of(picture) {
        Mood::Calm => drawings::SMILING_FACE,
        Mood::Tense => drawings::SURPRISED_FACE,
        Mood::Proud => drawings::FACE_WITH_SUNGLASSES,
        Mood::Sad => drawings::SAD_FACE,
    };
    face.draw(without_margin(part), screen);
}
