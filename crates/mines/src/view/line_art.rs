//! Signs for a tile of three or four rows on a screen with no half blocks, where the large font does
//! not fit. Upright strokes are coloured spaces, and the others are characters.

use grid_core::{Pos, Rect, Screen, Size, Style};

const SIZE: Size = Size::new(4, 3);

/// The terminal's own red, for the cloth of a flag.
const RED: u8 = 1;

/// Returns the rows of `sign`. A `#` is a space in the colour of the text, and an `R` is a red one.
fn rows_of(sign: &str) -> Option<[&'static str; 3]> {
    Some(match sign {
        "1" => ["  _ ", " /# ", " _#_"],
        "2" => ["____", "___#", "#___"],
        "3" => ["____", " __#", "___#"],
        "4" => ["    ", "#__#", "   #"],
        "5" => ["____", "#___", "___#"],
        "6" => ["____", "#___", "#__#"],
        "7" => ["____", "   #", "   #"],
        "8" => ["____", "#__#", "#__#"],
        "F" | "⚑" => ["#RRR", "#RR ", "#   "],
        "*" | "✹" => ["\\||/", "=##=", "/||\\"],
        _ => return None,
    })
}

/// Returns true if `tile` is large enough for these signs, with a column between it and the next.
pub(super) fn fits(tile: Size) -> bool {
    tile.holds(Size::new(SIZE.width + 1, SIZE.height))
}

/// Draws `sign` in the middle of `tile`. Returns false if it does not fit, or has no such form.
pub(super) fn draw(sign: &str, tile: Rect, style: Style, screen: &mut Screen) -> bool {
    let Some(rows) = rows_of(sign).filter(|_| fits(tile.size)) else { return false };
    let corner = tile.centred(SIZE).corner;
    for (y, row) in rows.iter().enumerate() {
        for (x, ch) in row.chars().enumerate() {
            let cell = Rect::new(Pos::new(corner.x + x, corner.y + y), Size::new(1, 1));
            match ch {
                ' ' => {}
                '#' => screen.fill_pixels(cell, style.foreground()),
                'R' => screen.fill_pixels(cell, Some(RED)),
                // An underline makes an underscore twice as thick.
                '_' => screen.paint_centred("_", cell, style.underline()),
                _ => screen.paint_centred(&ch.to_string(), cell, style),
            }
        }
    }
    true
}
