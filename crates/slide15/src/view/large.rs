//! The large view: coloured tiles that grow with the window.

use grid_core::{Dir, Pos, Scheme, Screen, Size, Style, clip, width};

use super::annotations::{Caption, Marks};
use super::layout::{Area, Layout};
use super::palette::{self, Colours};
use crate::rules::{BLANK, Board};

/// A tile of at least this size shows its number in block digits.
const MIN_TILE_FOR_BLOCK_DIGITS: Size = Size::new(16, 7);

pub(super) fn draw_board(
    board: &Board,
    marks: Marks,
    layout: &Layout,
    scheme: Scheme,
    screen: &mut Screen,
) {
    for (cell, &tile) in board.tiles().iter() {
        if tile == BLANK {
            draw_blank(layout.tile_area(cell), marks, screen);
        } else {
            draw_tile(board, cell, marks, layout, scheme, screen);
        }
    }
    for &tile in marks.stage_tiles {
        mark_home(tile, layout.tile_area(board.home(tile)), scheme, screen);
    }
}

/// Draws a star, or arrows in the direction of the key that a tip recommends.
fn draw_blank(area: Area, marks: Marks, screen: &mut Screen) {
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
    draw_label(arrows, area, Style::PLAIN.bold(), screen);
}

fn draw_tile(
    board: &Board,
    cell: Pos,
    marks: Marks,
    layout: &Layout,
    scheme: Scheme,
    screen: &mut Screen,
) {
    let tile = board.tiles()[cell];
    let home = board.home(tile);
    let is_in_stage = marks.stage_tiles.contains(&tile);
    let colours = if is_in_stage {
        palette::highlight(scheme)
    } else if cell == home {
        palette::tile_at_home(scheme, palette::fringe_of(home))
    } else {
        palette::tile_away_from_home(scheme, palette::fringe_of(home))
    };
    let style = tile_style(colours, screen);
    draw_background(cell, layout, style, screen);

    let area = layout.tile_area(cell);
    if area.size.holds(MIN_TILE_FOR_BLOCK_DIGITS) && screen.has_colour() {
        draw_block_digits(tile, area, colours, screen);
        return;
    }
    let label = if is_in_stage {
        format!(">{tile}<")
    } else if cell == home {
        format!("[{tile}]")
    } else {
        tile.to_string()
    };
    let label_style = if marks.is_next(cell) { style.bold().underline() } else { style.bold() };
    draw_label(&label, area, label_style, screen);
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
    let spaces = " ".repeat(area.size.width);
    // Where tall tiles touch, a line along the bottom of each sets them apart.
    let needs_bottom_line = area.size.height > 1 && layout.rows_touch();
    for y in area.corner.y..area.bottom() {
        let is_last_row = y + 1 == area.bottom();
        let row_style = if needs_bottom_line && is_last_row { style.underline() } else { style };
        screen.gotoxy(area.corner.x, y).paint(&spaces, row_style);
    }
}

fn draw_block_digits(tile: u8, area: Area, colours: Colours, screen: &mut Screen) {
    let number = tile.to_string();
    let digits = Screen::digits_size(&number);
    let x = area.corner.x + (area.size.width - digits.width) / 2;
    let y = area.corner.y + (area.size.height - digits.height) / 2;
    // Block digits are made of spaces, so it is their background that shows.
    screen.gotoxy(x, y).digits(&number, Style::PLAIN.bg(colours.text));
}

/// Draws `label` in the middle of `area`.
fn draw_label(label: &str, area: Area, style: Style, screen: &mut Screen) {
    let x = area.corner.x + (area.size.width - label.len()) / 2;
    let y = area.corner.y + area.size.height / 2;
    screen.gotoxy(x, y).paint(label, style);
}

/// Writes the number of `tile` in the corner of its `home`. A home that is only one row high has
/// no room for that, so it gets brackets on each side.
fn mark_home(tile: u8, home: Area, scheme: Scheme, screen: &mut Screen) {
    let style = tile_style(palette::highlight(scheme), screen).bold();
    let Pos { x, y } = home.corner;
    if home.size.height > 1 {
        screen.gotoxy(x, y).paint(&format!("({tile})"), style);
    } else {
        screen.gotoxy(x.saturating_sub(1), y).paint("(", style);
        screen.gotoxy(x + home.size.width, y).paint(")", style);
    }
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
