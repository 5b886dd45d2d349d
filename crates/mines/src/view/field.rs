//! Draws the tiles that are in view, at any size.

use grid_core::{Pos, Rect, Screen};

use super::tile::{TileContent, TileStyler};
use super::{Layout, Picture, large_tile};

pub(super) fn draw(picture: &Picture, layout: Layout, screen: &mut Screen) {
    let styler = TileStyler::new(picture, layout, screen);
    let tile_size = layout.tile_size;
    for pos in layout.tiles_in_view() {
        let content = styler.content(pos);
        let origin = layout.cell_of(pos);
        if tile_size.height == 1 {
            draw_one_row(&content, origin, tile_size.width, screen);
        } else {
            large_tile::draw(&content, Rect::new(origin, tile_size), screen);
        }
    }

    // On a tile of several rows the terminal's cursor would only be a speck, so it stays hidden.
    if tile_size.height == 1 && layout.is_in_view(picture.selected) {
        let origin = layout.cell_of(picture.selected);
        screen.gotoxy(origin.x + (tile_size.width - 1) / 2, origin.y).rest_thin_cursor();
    }
}

/// Draws a tile with its text in the middle. Text that is wider than the tile loses its first characters.
fn draw_one_row(content: &TileContent, origin: Pos, columns: usize, screen: &mut Screen) {
    /// As many spaces as the widest tile of one row has columns.
    const SPACES: &str = "   ";

    let length = content.text.chars().count();
    let excess = length.saturating_sub(columns);
    let text = content.text.get(excess..).unwrap_or(&content.text);
    screen.gotoxy(origin.x, origin.y).paint(&SPACES[..columns], content.style);
    screen
        .gotoxy(origin.x + columns.saturating_sub(length) / 2, origin.y)
        .paint(text, content.style);
}
