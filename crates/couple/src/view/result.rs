//! Shows the result of a finished game large: a trophy and one number, in the winner's colour.

use grid_core::{Drawing, Font, Rect, Screen, Size, clip};

use super::palette;
use super::scene::Scene;

/// The rows that the banner takes in a small window, and in a large one.
const ROWS: usize = 7;
const ROWS_IN_LARGE_WINDOW: usize = 9;

/// The trophy and the number stay this close together, however wide the banner is.
const MAX_COLUMNS_PER_ROW: usize = 6;

pub(super) fn banner_rows(is_large_window: bool) -> usize {
    if is_large_window { ROWS_IN_LARGE_WINDOW } else { ROWS }
}

/// Fills `area` with the banner. A draw has no trophy, and nobody's colour.
pub(super) fn draw_banner(scene: &Scene, area: Rect, screen: &mut Screen) {
    let winner = scene.board.leader();
    let style = match winner {
        Some(side) => palette::side_colours(screen.scheme(), side).dark,
        None => palette::card_colours(screen.scheme()).neutral_face,
    };
    screen.fill(area, style);

    let width = area.size.width.min(MAX_COLUMNS_PER_ROW * area.size.height);
    let inside = area.centred(Size::new(width, area.size.height));
    let mut figure_area = inside.inset(1, 0);
    if winner.is_some() {
        let trophy_area;
        (trophy_area, figure_area) = figure_area.split_columns(2 * figure_area.size.width / 5);
        let pixels = screen.pixels_of(trophy_area);
        let (_margin, below_margin) = pixels.split_rows(1);
        let is_tall = pixels.size.height >= ROWS_IN_LARGE_WINDOW;
        Drawing::TROPHY
            .draw_on_pixels(if is_tall { pixels.inset(0, 1) } else { below_margin }, screen);
    }

    let (number, unit) = &scene.notes.result_figure;
    let (above_unit, last_row) = figure_area.split_rows(area.size.height.saturating_sub(1));
    let mut pixels = screen.pixels_of(above_unit);
    // A margin goes above the number, and below it too if the number stays large enough.
    let bottom_margin = usize::from(pixels.size.height > Font::MIN_HEIGHT + 1);
    (pixels, _) = pixels.split_rows(pixels.size.height - bottom_margin);
    (_, pixels) = pixels.split_rows(1);
    screen.paint_centred(&clip(unit, last_row.size.width), last_row, style);
    match Font::fitting(number, pixels.size, screen) {
        Some(font) => font.draw(number, pixels, style.foreground(), screen),
        None => screen.paint_centred(number, above_unit, style),
    }
}
