//! The large view: coloured tiles that grow with the window.

use grid_core::{Dir, Drawing, Font, Pos, Rect, Scheme, Screen, Size, Style, clip, width};

use super::annotations::{Caption, Marks};
use super::layout::Layout;
use super::palette::{self, Colours};
use crate::method::Step;
use crate::rules::{BLANK, Board};
use crate::text;

/// Outside a large window, only a tile of at least this size shows its number in block digits.
const MIN_TILE_FOR_BLOCK_DIGITS: Size = Size::new(16, 7);

/// The height in pixels of the lowest blank in which a solved board shows a trophy.
const MIN_TROPHY_HEIGHT: usize = 5;

pub(super) fn draw_board(board: &Board, marks: &Marks, layout: &Layout, screen: &mut Screen) {
    let scheme = screen.scheme();
    for (cell, &tile) in board.tiles().iter() {
        let area = layout.tile_area(cell);
        if tile == BLANK
            && board.is_solved()
            && screen.pixels_of(area).size.height >= MIN_TROPHY_HEIGHT
        {
            Drawing::TROPHY.draw(area, screen);
        } else if tile == BLANK {
            draw_blank(area, marks, screen);
        } else {
            draw_tile(board, cell, marks, layout, scheme, screen);
        }
    }
    for &cell in &marks.way {
        mark_way(layout.tile_area(cell), scheme, screen);
    }
    if let Some(step) = marks.step {
        mark_target(step, layout.tile_area(step.to), scheme, screen);
    }
}

/// Draws a star, and arrows in the direction of the key that a tip recommends.
fn draw_blank(area: Rect, marks: &Marks, screen: &mut Screen) {
    let Some(next_move) = marks.next_move else {
        draw_label("*", area, Style::PLAIN.dim(), screen);
        return;
    };
    let arrows = match next_move.key_dir {
        Dir::Up => "^^^",
        Dir::Down => "vvv",
        Dir::Left => "<<<",
        Dir::Right => ">>>",
    };
    let mut arrows_area = area;
    // A beginner must still see the star, so the arrows go below it if there is room.
    if area.size.height > 1 {
        draw_label("*", area, Style::PLAIN.bold(), screen);
        arrows_area.corner.y += 1;
    }
    draw_label(arrows, arrows_area, Style::PLAIN.bold(), screen);
}

fn draw_tile(
    board: &Board,
    cell: Pos,
    marks: &Marks,
    layout: &Layout,
    scheme: Scheme,
    screen: &mut Screen,
) {
    let tile = board.tiles()[cell];
    let home = board.home(tile);
    let is_steps_tile = marks.is_steps_tile(tile);
    // During a step, a tile that is at home only by chance may move, so it must not look placed.
    let is_placed = match marks.step {
        Some(step) => step.keep.contains(&tile),
        None => cell == home,
    };
    // A solved board is bright again, since it has nothing left to set the placed tiles apart from.
    let colours = if is_steps_tile {
        palette::highlight(scheme)
    } else if is_placed && !board.is_solved() {
        palette::tile_at_home(scheme, palette::fringe_of(home))
    } else {
        palette::tile_away_from_home(scheme, palette::fringe_of(home))
    };
    let area = layout.tile_area(cell);
    let font = font_for_tiles(board, area, layout, screen);
    // A large number has no brackets, so without colour a placed tile loses its background instead.
    let looks_placed = is_placed && !is_steps_tile && !board.is_solved();
    let is_bare = looks_placed && font.is_some() && !screen.has_colour();
    let style = if is_bare { Style::PLAIN } else { tile_style(colours, screen) };
    draw_background(cell, layout, style, screen);
    if is_bare && area.size.height >= MIN_TILE_FOR_BLOCK_DIGITS.height {
        screen.outline(area, Style::PLAIN.dim());
    }

    let (opening, closing) = if is_steps_tile {
        (">", "<")
    } else if is_placed {
        ("[", "]")
    } else {
        ("", "")
    };
    if let Some(font) = font {
        font.draw(&tile.to_string(), screen.pixels_of(area), Some(colours.text), screen);
        if is_steps_tile {
            let sides = area.inset(0, area.size.height / 4);
            for y in sides.corner.y..sides.bottom() {
                screen.gotoxy(area.corner.x, y).paint(opening, style.bold());
                screen.gotoxy(area.right() - closing.len(), y).paint(closing, style.bold());
            }
        }
        return;
    }
    let label_style = if marks.is_next(cell) { style.bold().underline() } else { style.bold() };
    draw_label(&format!("{opening}{tile}{closing}"), area, label_style, screen);
}

/// Returns the style for `colours`, or reverse video on a screen that has no colour.
fn tile_style(colours: Colours, screen: &Screen) -> Style {
    if screen.has_colour() {
        Style::PLAIN.bg(colours.background).fg(colours.text)
    } else {
        Style::PLAIN.reverse()
    }
}

fn draw_background(cell: Pos, layout: &Layout, style: Style, screen: &mut Screen) {
    let area = layout.tile_area(cell);
    if area.size.height == 1 || !layout.rows_touch() {
        screen.fill(area, style);
        return;
    }
    // Where tall tiles touch, half a row or else a line along the bottom of each sets them apart.
    let (above, last_row) = area.split_rows(area.size.height - 1);
    screen.fill(above, style);
    if layout.is_large_window && screen.pixels_per_row() == 2 {
        let (upper_half, _) = screen.pixels_of(last_row).split_rows(1);
        screen.fill_pixels(upper_half, style.background());
    } else {
        screen.fill(last_row, style.underline());
    }
}

/// Finds the font that suits the board's widest number, if a tile of this `area` may have block digits.
fn font_for_tiles(board: &Board, area: Rect, layout: &Layout, screen: &Screen) -> Option<Font> {
    if !layout.is_large_window && !area.size.holds(MIN_TILE_FOR_BLOCK_DIGITS) {
        return None;
    }
    let pixels = screen.pixels_of(area);
    let room = pixels.inset((pixels.size.width / 12).max(1), (pixels.size.height / 6).max(1));
    let widest_number = (board.size().area() - 1).to_string();
    Font::fitting(&widest_number, room.size, screen)
}

/// Draws `label` in the middle of `area`.
fn draw_label(label: &str, area: Rect, style: Style, screen: &mut Screen) {
    let x = area.corner.x + (area.size.width - label.len()) / 2;
    let y = area.corner.y + area.size.height / 2;
    screen.gotoxy(x, y).paint(label, style);
}

/// Writes the step's mark at the top of its `target`. A cell that is only one row high has no
/// room for that, so it gets brackets on each side.
fn mark_target(step: &Step, target: Rect, scheme: Scheme, screen: &mut Screen) {
    let style = tile_style(palette::highlight(scheme), screen).bold();
    let Pos { x, y } = target.corner;
    if target.size.height >= MIN_TILE_FOR_BLOCK_DIGITS.height {
        // A corner of a large tile is easily missed, so the mark gets a band across the top.
        let (band, _) = target.split_rows(1);
        screen.fill(band, style);
        screen.paint_centred(&text::steps::target_mark(step.tile), band, style);
    } else if target.size.height > 1 {
        screen.gotoxy(x, y).paint(&text::steps::target_mark(step.tile), style);
    } else {
        screen.gotoxy(x.saturating_sub(1), y).paint("(", style);
        screen.gotoxy(x + target.size.width, y).paint(")", style);
    }
}

/// Draws dots along the bottom of a tile that is on the blank's way, or one beside its number.
fn mark_way(tile: Rect, scheme: Scheme, screen: &mut Screen) {
    let style = tile_style(palette::highlight(scheme), screen).bold();
    let dots = if tile.size.height > 1 { ". . ." } else { "." };
    let room = tile.size.width - dots.len();
    let x = tile.corner.x + if tile.size.height > 1 { room / 2 } else { room };
    screen.gotoxy(x, tile.bottom() - 1).paint(dots, style);
}

pub(super) fn draw_caption(caption: Caption, layout: &Layout, screen: &mut Screen) {
    let top = layout.caption_top;
    draw_centred_line(&caption.headline, top, Style::PLAIN.bold(), screen);
    if let Some(detail) = caption.details.first() {
        draw_centred_line(detail, top + 1, Style::PLAIN, screen);
    }
    let columns = screen.size().width;
    let hints = caption.hints.within(columns);
    screen.gotoxy(columns.saturating_sub(hints.width()) / 2, top + 2);
    hints.draw(screen, Style::PLAIN.dim());
}

fn draw_centred_line(line: &str, y: usize, style: Style, screen: &mut Screen) {
    let columns = screen.size().width;
    let x = columns.saturating_sub(width(line)) / 2;
    screen.gotoxy(x, y).paint(&clip(line, columns), style);
}
