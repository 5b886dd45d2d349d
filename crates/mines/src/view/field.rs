//! Draws the tiles that are in view, at any size.

use grid_core::{Pos, Screen, Size, Style};

use super::tile::{TileContent, TileStyler};
use super::{Layout, Picture};

/// As many spaces as the widest tile has columns.
const SPACES: &str = "              ";

pub(super) fn draw(picture: &Picture, layout: Layout, screen: &mut Screen) {
    let styler = TileStyler::new(picture, layout, screen);
    let tile_size = layout.tile_size;
    let digit_size = Screen::digits_size("8");
    let uses_block_digits = screen.has_colour() && tile_size.height > digit_size.height;

    for pos in layout.tiles_in_view() {
        let content = styler.content(pos);
        let origin = layout.cell_of(pos);
        for y in origin.y..origin.y + tile_size.height {
            screen.gotoxy(origin.x, y).paint(&SPACES[..tile_size.width], content.style);
        }
        if uses_block_digits && let Some(colour) = content.digit_colour {
            let x = origin.x + (tile_size.width - digit_size.width) / 2;
            let y = origin.y + (tile_size.height - digit_size.height) / 2;
            screen.gotoxy(x, y).digits(&content.text, Style::PLAIN.bg(colour));
        } else {
            draw_centred_text(&content, origin, tile_size, screen);
        }
    }

    // On a tile of several rows the terminal's cursor would only be a speck, so it stays hidden.
    if tile_size.height == 1 && layout.is_in_view(picture.selected) {
        let origin = layout.cell_of(picture.selected);
        screen.gotoxy(origin.x + (tile_size.width - 1) / 2, origin.y).rest_thin_cursor();
    }
}

/// Writes a tile's text in its middle. Text that is wider than the tile loses its first characters.
fn draw_centred_text(content: &TileContent, origin: Pos, tile_size: Size, screen: &mut Screen) {
    let length = content.text.chars().count();
    let excess = length.saturating_sub(tile_size.width);
    let text = content.text.get(excess..).unwrap_or(&content.text);
    let x = origin.x + tile_size.width.saturating_sub(length) / 2;
    let y = origin.y + (tile_size.height - 1) / 2;
    screen.gotoxy(x, y).paint(text, content.style);
}
