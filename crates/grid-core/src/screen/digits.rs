//! Large digits, made of coloured spaces.

use super::{Screen, Style};
use crate::{Pos, Size};

/// The height of every glyph, in blocks.
const GLYPH_HEIGHT: usize = 5;

/// One block of a glyph. It is two columns wide, which makes it look square.
const BLOCK: &str = "  ";

/// The rows of a large character, with `#` for each block that is drawn.
type Glyph = [&'static str; GLYPH_HEIGHT];

/// The glyph for a digit, a point or a colon. Any other character is a gap as wide as a digit.
fn glyph(ch: char) -> Glyph {
    match ch {
        '0' => ["###", "# #", "# #", "# #", "###"],
        '1' => [" # ", "## ", " # ", " # ", "###"],
        '2' => ["###", "  #", "###", "#  ", "###"],
        '3' => ["###", "  #", "###", "  #", "###"],
        '4' => ["# #", "# #", "###", "  #", "  #"],
        '5' => ["###", "#  ", "###", "  #", "###"],
        '6' => ["###", "#  ", "###", "# #", "###"],
        '7' => ["###", "  #", "  #", "  #", "  #"],
        '8' => ["###", "# #", "###", "# #", "###"],
        '9' => ["###", "# #", "###", "  #", "###"],
        '.' => [" ", " ", " ", " ", "#"],
        ':' => [" ", "#", " ", "#", " "],
        _ => ["   "; GLYPH_HEIGHT],
    }
}

/// The columns that the glyph for `ch` takes, with the gap of one block that follows it.
fn advance_width(ch: char) -> usize {
    let blocks = glyph(ch)[0].len();
    (blocks + 1) * BLOCK.len()
}

impl Screen {
    /// The cells that [`Screen::digits`] takes for `number`.
    pub fn digits_size(number: &str) -> Size {
        let columns: usize = number.chars().map(advance_width).sum();
        // The gap after the last glyph does not count.
        Size::new(columns.saturating_sub(BLOCK.len()), GLYPH_HEIGHT)
    }

    /// Draws digits, points and colons five rows high, with their top left at the pen. They are
    /// made of spaces, so `style` must have a background or be reversed.
    pub fn digits(&mut self, number: &str, style: Style) -> &mut Self {
        let mut corner = self.pen;
        for ch in number.chars() {
            self.draw_glyph(glyph(ch), corner, style);
            corner.x += advance_width(ch);
        }
        self.gotoxy(corner.x, corner.y)
    }

    /// Draws one glyph with its top left at `corner`.
    fn draw_glyph(&mut self, glyph: Glyph, corner: Pos, style: Style) {
        for (y, row) in glyph.iter().enumerate() {
            for (x, block) in row.chars().enumerate() {
                if block == '#' {
                    self.gotoxy(corner.x + x * BLOCK.len(), corner.y + y).paint(BLOCK, style);
                }
            }
        }
    }
}
