//! Large digits and letters, which grow to fill the room that they are given.

use super::Screen;
use crate::grid::{Pos, Size};
use crate::rect::Rect;

/// The height of every glyph, in blocks.
const GLYPH_HEIGHT: usize = 5;

/// The rows of a large character, with `#` for each block that is drawn.
type Glyph = [&'static str; GLYPH_HEIGHT];

/// Returns the glyph for `ch`. Only the characters that the games draw large have one.
fn glyph(ch: char) -> Option<Glyph> {
    Some(match ch {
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
        '!' => ["#", "#", "#", " ", "#"],
        '?' => ["###", "  #", " ##", "   ", " # "],
        '+' => ["   ", " # ", "###", " # ", "   "],
        '-' => ["   ", "   ", "###", "   ", "   "],
        '>' => ["#  ", " # ", "  #", " # ", "#  "],
        '*' => ["# # #", " ### ", "#####", " ### ", "# # #"],
        'o' => ["    ", " ## ", "#  #", "#  #", " ## "],
        'x' => ["   ", "# #", " # ", "# #", "   "],
        'A' => [" # ", "# #", "###", "# #", "# #"],
        'B' => ["## ", "# #", "## ", "# #", "## "],
        'C' => ["###", "#  ", "#  ", "#  ", "###"],
        'D' => ["## ", "# #", "# #", "# #", "## "],
        'E' => ["###", "#  ", "## ", "#  ", "###"],
        'F' => ["###", "#  ", "## ", "#  ", "#  "],
        'I' => ["###", " # ", " # ", " # ", "###"],
        'L' => ["#  ", "#  ", "#  ", "#  ", "###"],
        'M' => ["#   #", "## ##", "# # #", "#   #", "#   #"],
        'N' => ["#  #", "## #", "# ##", "#  #", "#  #"],
        'O' => ["###", "# #", "# #", "# #", "###"],
        'P' => ["###", "# #", "###", "#  ", "#  "],
        'S' => [" ###", "#   ", " ## ", "   #", "### "],
        'U' => ["# #", "# #", "# #", "# #", "###"],
        'X' => ["# #", "# #", " # ", "# #", "# #"],
        _ => return None,
    })
}

/// Returns the glyph of a digit in four rows, for where there is no room for five. Its blocks are one
/// column wide, since it needs slopes to make up for the missing row.
fn low_glyph(ch: char) -> Option<Glyph> {
    Some(match ch {
        '0' => [" #### ", "##  ##", "##  ##", " #### ", ""],
        '1' => ["####  ", "  ##  ", "  ##  ", "######", ""],
        '2' => ["######", "   ###", "###   ", "######", ""],
        '3' => ["######", "  ### ", "    ##", "##### ", ""],
        '4' => ["##  ##", "##  ##", "######", "    ##", ""],
        '5' => ["######", "###   ", "   ###", "######", ""],
        '6' => ["##    ", "######", "##  ##", "######", ""],
        '7' => ["######", "   ## ", "  ##  ", "  ##  ", ""],
        '8' => [" #### ", " #### ", "##  ##", " #### ", ""],
        '9' => [" #### ", "##  ##", " #####", "  ##  ", ""],
        _ => return None,
    })
}

/// One size of the large characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font {
    /// The columns of one block.
    block_width: usize,
    /// The height of each row of blocks, in pixels.
    row_heights: [usize; GLYPH_HEIGHT],
}

impl Font {
    /// The height in pixels of the smallest font that has every character.
    pub const MIN_HEIGHT: usize = GLYPH_HEIGHT;

    /// Five rows high where a pixel is a whole cell.
    pub(crate) const FIVE_ROWS: Self = Self { block_width: 2, row_heights: [1; GLYPH_HEIGHT] };

    /// The same with four rows, which has only digits.
    const FOUR_ROWS: Self = Self { block_width: 1, row_heights: [1, 1, 1, 1, 0] };

    /// Finds the largest font in which `text` fits in this many `pixels` of `screen`. There is none
    /// if even the smallest is too large, or if a character has no large form.
    pub fn fitting(text: &str, pixels: Size, screen: &Screen) -> Option<Self> {
        if text.is_empty() || text.chars().any(|ch| glyph(ch).is_none()) {
            return None;
        }
        // A cell is twice as high as it is wide, so half a row is as long as a column.
        let half_rows_per_pixel = 2 / screen.pixels_per_row();
        let widest_block = pixels.width / Self::FIVE_ROWS.blocks_across(text);
        // A glyph that is taller than this would look squeezed.
        let tallest = (7 * widest_block / half_rows_per_pixel).max(GLYPH_HEIGHT);
        let height = pixels.height.min(tallest);
        if widest_block == 0 || height < GLYPH_HEIGHT {
            let has_low_font =
                screen.pixels_per_row() == 1 && text.chars().all(|ch| ch.is_ascii_digit());
            return (has_low_font && pixels.holds(Self::FOUR_ROWS.size_of(text)))
                .then_some(Self::FOUR_ROWS);
        }

        // The rows between the three bars take any height that five equal rows leave over.
        let bar = height / GLYPH_HEIGHT;
        let between = if height % GLYPH_HEIGHT >= 2 { bar + 1 } else { bar };
        let block_width = widest_block.min(between * half_rows_per_pixel);
        Some(Self { block_width, row_heights: [bar, between, bar, between, bar] })
    }

    /// Returns the pixels that `text` takes.
    pub fn size_of(self, text: &str) -> Size {
        Size::new(self.blocks_across(text) * self.block_width, self.row_heights.iter().sum())
    }

    /// Draws `text` in the middle of `pixels`, as [`Screen::fill_pixels`] would colour it.
    pub fn draw(self, text: &str, pixels: Rect, colour: Option<u8>, screen: &mut Screen) {
        for block in self.blocks(text, pixels.centred(self.size_of(text)).corner) {
            screen.fill_pixels(block, colour);
        }
    }

    /// Returns the glyph for `ch`, or else a gap as wide as a digit.
    fn glyph_or_gap(self, ch: char) -> Glyph {
        let found = if self == Self::FOUR_ROWS { low_glyph(ch) } else { glyph(ch) };
        found.unwrap_or(["   "; GLYPH_HEIGHT])
    }

    /// Counts the blocks across `text`, with one between each two glyphs.
    fn blocks_across(self, text: &str) -> usize {
        let blocks: usize = text.chars().map(|ch| self.glyph_or_gap(ch)[0].len() + 1).sum();
        blocks.saturating_sub(1)
    }

    /// Lists the blocks of `text`, with its top left at `corner`.
    pub(crate) fn blocks(self, text: &str, corner: Pos) -> Vec<Rect> {
        let mut blocks = Vec::new();
        let mut left = corner.x;
        for ch in text.chars() {
            let glyph = self.glyph_or_gap(ch);
            let mut top = corner.y;
            for (row, height) in glyph.into_iter().zip(self.row_heights) {
                for (column, _) in row.match_indices('#') {
                    let corner = Pos::new(left + column * self.block_width, top);
                    blocks.push(Rect::new(corner, Size::new(self.block_width, height)));
                }
                top += height;
            }
            left += (glyph[0].len() + 1) * self.block_width;
        }
        blocks
    }
}

impl Screen {
    /// Draws `text` as large as it fits in the middle of `cells`. Returns false, and draws nothing,
    /// if [`Font::fitting`] finds no font.
    pub fn large_text(&mut self, text: &str, cells: Rect, colour: Option<u8>) -> bool {
        let pixels = self.pixels_of(cells);
        let Some(font) = Font::fitting(text, pixels.size, self) else { return false };
        font.draw(text, pixels, colour, self);
        true
    }
}
