//! Draws two games in one chart, with time across and the 3BV cleared upwards.

use std::time::Duration;

use grid_core::{Lang, Pos, Rect, Screen, Size, Style, align_right, clip, stopwatch, width};

use crate::figures::Curve;
use crate::text;

pub(crate) const MIN_ROOM: Size = Size::new(40, 14);

/// The title, a line for each game and an empty one.
const ROWS_ABOVE: usize = 4;
/// The axis, its labels, and a line for each game.
const ROWS_BELOW: usize = 4;
const LABEL_WIDTH: usize = 5;
const LEFT: usize = LABEL_WIDTH + " |".len();

/// The colour of each curve, with the sign that stands for it on a screen that has no colour.
const SIGNS: [(&str, u8); 2] = [("#", 6), ("o", 5)];

pub(crate) struct LabelledCurve<'a> {
    pub(crate) curve: &'a Curve,
    /// The line about the game above the chart.
    pub(crate) label: String,
    /// The line about it below the chart.
    pub(crate) footnote: String,
}

pub(crate) fn draw(curves: &[LabelledCurve; 2], lang: Lang, screen: &mut Screen) {
    let room = screen.size();
    let plot = Size::new(room.width - LEFT - 1, room.height - ROWS_ABOVE - ROWS_BELOW);
    let axis_row = ROWS_ABOVE + plot.height;
    screen.gotoxy(1, 0).paint(text::compare::title(lang), Style::PLAIN.bold());
    for (index, (labelled, (sign, colour))) in curves.iter().zip(SIGNS).enumerate() {
        let style = Style::PLAIN.fg(colour).bg(colour);
        for (y, line) in [(1, &labelled.label), (axis_row + 2, &labelled.footnote)] {
            screen.gotoxy(1, y + index).paint(sign, style).print(" ");
            screen.print(&clip(line, room.width - 3));
        }
    }

    let [first, second] = curves.each_ref().map(|labelled| labelled.curve);
    let end = first.end.max(second.end);
    let most = first.cleared_at(end).max(second.cleared_at(end)).max(1);
    draw_axes(plot, end, most, lang, screen);
    let time_of = |column: usize| end * column as u32 / (plot.width - 1) as u32;
    // A pixel is half a row high only where it can have a colour.
    if !screen.has_colour() {
        screen.avoid_half_blocks();
    }
    let pixels = screen.pixels_of(Rect::new(Pos::new(LEFT, ROWS_ABOVE), plot));
    for (curve, (sign, colour)) in [first, second].into_iter().zip(SIGNS) {
        let mut last_y = pixels.bottom() - 1;
        for column in 0..plot.width {
            let cleared = curve.cleared_at(time_of(column));
            let y = pixels.bottom() - 1 - (cleared * (pixels.size.height - 1) + most / 2) / most;
            // The line has no gaps, so a steep part takes several pixels of one column.
            let height = last_y.saturating_sub(y).max(1);
            let part = Rect::new(Pos::new(LEFT + column, y), Size::new(1, height));
            draw_part(part, sign, colour, screen);
            last_y = y;
            if time_of(column) >= curve.end {
                break;
            }
        }
    }
}

fn draw_part(pixels: Rect, sign: &str, colour: u8, screen: &mut Screen) {
    if screen.has_colour() {
        screen.fill_pixels(pixels, Some(colour));
        return;
    }
    for y in pixels.corner.y..pixels.bottom() {
        screen.gotoxy(pixels.corner.x, y).print(sign);
    }
}

fn draw_axes(plot: Size, end: Duration, most: usize, lang: Lang, screen: &mut Screen) {
    let dim = Style::PLAIN.dim();
    let top_step = plot.height - 1;
    for height in 0..plot.height {
        let is_labelled = [0, top_step / 2, top_step].contains(&height);
        let label =
            if is_labelled { (most * height / top_step).to_string() } else { String::new() };
        screen.gotoxy(0, ROWS_ABOVE + top_step - height).print(&align_right(&label, LABEL_WIDTH));
        screen.gotoxy(LEFT - 1, ROWS_ABOVE + top_step - height).paint("|", dim);
    }
    let axis_row = ROWS_ABOVE + plot.height;
    screen.gotoxy(LEFT - 1, axis_row).paint(&format!("+{}", "-".repeat(plot.width)), dim);
    screen.gotoxy(LEFT, axis_row + 1).print("0");
    let half = stopwatch(lang, end / 2);
    screen.gotoxy(LEFT + (plot.width - width(&half)) / 2, axis_row + 1).print(&half);
    let whole = stopwatch(lang, end);
    screen.gotoxy(LEFT + plot.width - width(&whole), axis_row + 1).print(&whole);
}
