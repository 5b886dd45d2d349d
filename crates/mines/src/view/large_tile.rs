//! Draws a tile of several rows: raised or flat, with its sign as large as it fits.

use grid_core::{Font, Pos, Rect, Screen, Size, Style};

use super::palette::{darker, lighter, solid};
use super::tile::TileContent;

/// A tile of this many pixels in height has room for a light edge as well as a shadow.
const MIN_HEIGHT_FOR_LIGHT_EDGE: usize = 10;

/// On a narrower tile, the bars that mark the selection would touch its sign.
const MIN_WIDTH_FOR_BARS: usize = 7;

pub(super) fn draw(content: &TileContent, tile: Rect, screen: &mut Screen) {
    let is_bare = content.text == ".";
    let mut face = screen.pixels_of(tile);
    if screen.has_colour() {
        screen.fill(tile, content.style);
        if content.is_raised {
            face = raise(content.style, tile, screen);
        }
    } else {
        draw_without_colour(content, is_bare, tile, screen);
    }

    if !is_bare {
        draw_sign(content, tile, face, screen);
    } else if let Some(colour) = content.style.background().filter(|_| screen.has_colour()) {
        // The edge says that the tile is covered. The dot is invisible, and is for a copy of the text.
        screen.paint_centred(".", tile, solid(colour));
    }
}

/// Draws the tile's picture or its sign on the pixels of `face`, or else its text in the middle.
fn draw_sign(content: &TileContent, tile: Rect, face: Rect, screen: &mut Screen) {
    let (opening, sign) = split_brackets(&content.text);
    // The text speaks of the tile marked `>`, so that is what must be seen from afar.
    let is_pointed = opening == ">" && !content.has_exploded && !sign.ends_with('%');
    let large_sign = if is_pointed { ">" } else { sign };
    let is_reversed = !screen.has_colour() && opening == "[";
    // On a low tile a large sign touches the edge, so a reversed one would run into the background.
    let is_low_and_reversed = is_reversed && face.size.height < MIN_HEIGHT_FOR_LIGHT_EDGE;
    // Without colour, these would be taken for digits if they were large.
    let is_like_a_digit = !screen.has_colour() && ["F", "!", "o"].contains(&large_sign);
    let may_be_large = sign != "." && !is_low_and_reversed && !is_like_a_digit;
    if let Some(drawing) = content.drawing {
        // Without colour, only a margin keeps a picture apart from the next.
        let margin = usize::from(!screen.has_colour());
        let mut room = face.inset(2 * margin, margin);
        // With no half blocks the last row is the tile's edge, which parts a picture from the one below.
        if screen.has_colour() && screen.pixels_per_row() == 1 {
            room.size.height -= 1;
        }
        drawing.draw_on_pixels(room, screen);
    } else if let Some(font) = font_for(large_sign, content, face, screen).filter(|_| may_be_large)
    {
        font.draw(large_sign, face, content.style.foreground(), screen);
    } else if content.text == "F" && !screen.has_colour() {
        draw_flag_in_letters(tile, screen);
    } else {
        let style = if is_reversed { Style::PLAIN.reverse() } else { content.style };
        screen.paint_centred(&content.text, tile, style);
        return;
    }
    if is_pointed {
        screen.gotoxy(tile.right() - 2, tile.corner.y).paint(sign.trim(), content.style);
    }
}

/// Draws a flag on a tile that has no colour, and is too small for a picture.
fn draw_flag_in_letters(tile: Rect, screen: &mut Screen) {
    let Pos { x, y } = tile.centred(Size::new(4, 2)).corner;
    screen.gotoxy(x, y).paint(" F ", Style::PLAIN.reverse().bold());
    screen.gotoxy(x, y + 1).paint("|", Style::PLAIN.bold());
}

/// A covered tile has a line down its right side and along its bottom, and dots if it `is_bare`. The
/// selected tile has a bar on each side, or is reversed if it is too narrow. A highlighted tile and the
/// mine that exploded are reversed too.
fn draw_without_colour(content: &TileContent, is_bare: bool, tile: Rect, screen: &mut Screen) {
    let is_low = tile.size.height == 2;
    let is_highlighted = content.text.starts_with('[');
    let is_too_narrow_for_bars = tile.size.width < MIN_WIDTH_FOR_BARS && content.is_selected;
    if content.has_exploded || is_highlighted || is_too_narrow_for_bars {
        screen.fill(tile, Style::PLAIN.reverse());
        return;
    }
    let inner_width = tile.size.width - 1;
    if is_low {
        // Lines would crowd the digits on so small a tile, so a bare covered one is a patch. Its
        // second row stays empty, or the patches would join into columns.
        if content.is_raised && is_bare {
            let Pos { x, y } = tile.corner;
            screen.gotoxy(x, y).paint(&"#".repeat(inner_width), Style::PLAIN.dim());
        }
        return;
    }
    if content.is_raised {
        for y in tile.corner.y..tile.bottom() {
            let above_line = if is_bare { "." } else { " " };
            let filler = if y + 1 == tile.bottom() { "_" } else { above_line };
            screen.gotoxy(tile.corner.x, y).print(&filler.repeat(inner_width)).print("|");
        }
    }
    if content.is_selected {
        let (left_side, _) = tile.split_columns(1);
        let (_, right_side) = tile.split_columns(inner_width);
        screen.fill(left_side, Style::PLAIN.reverse());
        screen.fill(right_side, Style::PLAIN.reverse());
    }
}

/// Splits text such as `[2]` or `>*<` into its opening bracket and its sign. Other text has no bracket.
fn split_brackets(text: &str) -> (&str, &str) {
    for (opening, closing) in [("[", "]"), (">", "<")] {
        if let Some(sign) = text.strip_prefix(opening).and_then(|rest| rest.strip_suffix(closing)) {
            return (opening, sign);
        }
    }
    ("", text)
}

/// Draws the edges that make a tile look raised, and returns the pixels inside them.
fn raise(style: Style, tile: Rect, screen: &mut Screen) -> Rect {
    let pixels = screen.pixels_of(tile);
    let Some(colour) = style.background() else { return pixels };
    let (mut face, right_edge) = pixels.split_columns(pixels.size.width - 1);
    if screen.pixels_per_row() == 2 {
        let bottom_edge;
        (face, bottom_edge) = face.split_rows(face.size.height - 1);
        screen.fill_pixels(bottom_edge, Some(darker(colour)));
    } else {
        // A shadow of a whole row would be too heavy, so an underline stands in for it.
        let (_, last_row) = tile.split_rows(tile.size.height - 1);
        screen.fill(last_row, style.fg(darker(darker(colour))).underline());
    }
    // With no edge along the bottom, those at the sides of narrow tiles would join into stripes.
    if screen.pixels_per_row() == 2 || tile.size.height > 2 {
        screen.fill_pixels(right_edge, Some(darker(colour)));
    }

    if pixels.size.height >= MIN_HEIGHT_FOR_LIGHT_EDGE {
        let (top_edge, left_edge);
        (top_edge, face) = face.split_rows(1);
        (left_edge, face) = face.split_columns(1);
        screen.fill_pixels(top_edge, Some(lighter(colour)));
        screen.fill_pixels(left_edge, Some(lighter(colour)));
    }
    face
}

/// Finds the font for `sign` on the pixels of `face`, if there is room for one.
fn font_for(sign: &str, content: &TileContent, face: Rect, screen: &Screen) -> Option<Font> {
    // Signs on neighbouring tiles must not touch, but the edge of a raised tile already parts them.
    let needs_gap =
        !content.is_raised || !screen.has_colour() || face.size.height > Font::MIN_HEIGHT;
    let side_gaps = if content.is_raised && screen.has_colour() { 1 } else { 2 };
    let room = Size::new(
        face.size.width.saturating_sub(side_gaps),
        face.size.height - usize::from(needs_gap),
    );
    Font::fitting(sign, room, screen)
}
