//! Draws the tiles, at any size.

use grid_core::{Pos, Screen, Size, Style};

use super::tile::Face;
use super::{Layout, Picture};

const BLANKS: &str = "              ";

pub(super) fn draw(picture: &Picture, layout: Layout, screen: &mut Screen) {
    let Size { width, height } = layout.tile;
    let (middle, block) = (Pos::new((width - 1) / 2, (height - 1) / 2), Screen::digits_size("8"));
    for pos in layout.tiles() {
        let Face { text, style, ink } = Face::of(picture, pos, layout, screen.has_colour());
        let Pos { x, y } = layout.cell(pos);
        for row in y..y + height {
            screen.gotoxy(x, row).paint(&BLANKS[..width], style);
        }
        match ink.filter(|_| height > block.height && screen.has_colour()) {
            Some(ink) => {
                screen.gotoxy(x + (width - block.width) / 2, y + (height - block.height) / 2);
                screen.digits(&text, Style::PLAIN.bg(ink));
            }
            None => {
                let letters = text.chars().count();
                let shown = text.get(letters.saturating_sub(width)..).unwrap_or(&text);
                screen
                    .gotoxy(x + width.saturating_sub(letters) / 2, y + middle.y)
                    .paint(shown, style);
            }
        }
    }
    // On a large tile the cursor would only be a speck.
    let is_shown = |&pos: &Pos| height == 1 && layout.nearest_in_view(pos) == pos;
    if let Some(Pos { x, y }) = picture.selected.filter(is_shown).map(|pos| layout.cell(pos)) {
        screen.gotoxy(x + middle.x, y).rest_thin_cursor();
    }
}
