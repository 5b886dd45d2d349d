//! Treats the screen as pixels, which are one column wide and a row or half a row high.
//!
//! A half block is of ambiguous width, so a terminal in East Asia may draw it two columns wide. Where
//! that is likely, a pixel is a whole cell, which is a coloured space.

use super::{Cell, Screen, Style};
use crate::grid::{Pos, Size};
use crate::rect::Rect;

/// The lower half block is never used, because some fonts leave a hairline under it.
const UPPER_HALF: char = '▀';

/// The colour of one pixel.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pixel {
    /// The terminal's own background.
    Background,
    /// The terminal's own colour for text.
    Foreground,
    Colour(u8),
}

impl Screen {
    /// The pixels in the height of one cell: 2 with half blocks, and otherwise 1.
    pub fn pixels_per_row(&self) -> usize {
        if self.look.has_half_blocks { 2 } else { 1 }
    }

    /// Makes each pixel a whole cell for the rest of this frame, which is safe in every terminal.
    pub fn avoid_half_blocks(&mut self) {
        self.look.has_half_blocks = false;
    }

    /// Returns the pixels that make up `cells`.
    pub fn pixels_of(&self, cells: Rect) -> Rect {
        let per_row = self.pixels_per_row();
        Rect::new(
            Pos::new(cells.corner.x, cells.corner.y * per_row),
            Size::new(cells.size.width, cells.size.height * per_row),
        )
    }

    /// Covers `cells` with spaces in `style`.
    pub fn fill(&mut self, cells: Rect, style: Style) {
        let spaces = " ".repeat(cells.size.width);
        for y in cells.corner.y..cells.bottom() {
            self.gotoxy(cells.corner.x, y).paint(&spaces, style);
        }
    }

    /// Draws a line of `+`, `-` and `|` on the outermost of `cells`.
    pub fn outline(&mut self, cells: Rect, style: Style) {
        for Pos { x, y } in cells.size.positions() {
            let is_side = x == 0 || x + 1 == cells.size.width;
            let is_top_or_bottom = y == 0 || y + 1 == cells.size.height;
            let sign = match (is_side, is_top_or_bottom) {
                (true, true) => "+",
                (true, false) => "|",
                (false, true) => "-",
                (false, false) => continue,
            };
            self.gotoxy(cells.corner.x + x, cells.corner.y + y).paint(sign, style);
        }
    }

    /// Gives `pixels` a colour, or with `None` that of the terminal's text. On a screen that has no
    /// colour, each pixel is inverted instead.
    pub fn fill_pixels(&mut self, pixels: Rect, colour: Option<u8>) {
        for y in pixels.corner.y..pixels.bottom() {
            for x in pixels.corner.x..pixels.right() {
                self.set_pixel(Pos::new(x, y), colour);
            }
        }
    }

    pub(super) fn set_pixel(&mut self, pos: Pos, colour: Option<u8>) {
        let cell = Pos::new(pos.x, pos.y / self.pixels_per_row());
        if !self.size.contains(cell) {
            return;
        }
        let mut halves = halves_of(self.cell(cell));
        let half = pos.y % self.pixels_per_row();
        halves[half] = match colour {
            _ if !self.look.has_colour && halves[half] == Pixel::Foreground => Pixel::Background,
            Some(colour) if self.look.has_colour => Pixel::Colour(colour),
            _ => Pixel::Foreground,
        };
        if !self.look.has_half_blocks {
            halves[1] = halves[0];
        }
        let (ch, style) = letter_for(halves);
        self.gotoxy(cell.x, cell.y).put_char(ch, 1, style);
    }
}

/// Returns the upper and the lower pixel of `cell`. Text counts as its background.
fn halves_of(cell: Cell) -> [Pixel; 2] {
    let Cell::Letter(ch, style) = cell else { return [Pixel::Background; 2] };
    let mut front = style.fg.map_or(Pixel::Foreground, Pixel::Colour);
    let mut back = style.bg.map_or(Pixel::Background, Pixel::Colour);
    if style.reverse {
        std::mem::swap(&mut front, &mut back);
    }
    if ch == UPPER_HALF { [front, back] } else { [back, back] }
}

/// Returns the character and the style that show these two pixels.
fn letter_for([upper, lower]: [Pixel; 2]) -> (char, Style) {
    let style_of = |front: Pixel, back: Pixel| {
        let number = |pixel| if let Pixel::Colour(colour) = pixel { Some(colour) } else { None };
        Style { fg: number(front), bg: number(back), ..Style::PLAIN }
    };
    if upper == Pixel::Foreground && lower == Pixel::Foreground {
        (' ', Style::PLAIN.reverse())
    } else if upper == lower {
        (' ', style_of(Pixel::Foreground, upper))
    } else if upper == Pixel::Background || lower == Pixel::Foreground {
        (UPPER_HALF, style_of(lower, upper).reverse())
    } else {
        (UPPER_HALF, style_of(upper, lower))
    }
}
