//! Pictures that are made of a few shapes, so that they can be drawn at any size.

use super::{Scheme, Screen};
use crate::grid::{Pos, Size};
use crate::rect::Rect;

/// The length of each side of the square that shapes are placed in.
const SIDE: f32 = 20.0;

/// A picture that is lower than this many pixels looks at several points in each of them.
const MIN_HEIGHT_FOR_ONE_SAMPLE: usize = 14;

/// A colour of a drawing. Where the screen has no colour, white and black are holes in the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Ink {
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Purple,
    Pink,
    Brown,
    DarkGrey,
    Black,
    White,
    /// No colour. It cuts a hole in the shapes under it.
    Clear,
}

impl Ink {
    /// Returns the ink's number among the terminal's colours, or `None` if it leaves a hole.
    fn colour(self, screen: &Screen) -> Option<u8> {
        let (of_256, of_8) = match self {
            Self::Clear => return None,
            Self::Black | Self::White if !screen.has_colour() => return None,
            Self::Red => (160, 1),
            Self::Orange => (208, 3),
            Self::Yellow => (220, 3),
            Self::Green => (34, 2),
            Self::Cyan => (38, 6),
            Self::Blue => (26, 4),
            Self::Purple => (92, 5),
            Self::Pink => (205, 5),
            Self::Brown => (94, 3),
            Self::DarkGrey => (234, 0),
            Self::Black => (16, 0),
            Self::White => (231, 7),
        };
        // Without colour the number only tells parts apart, and two shades of one hue are one part.
        let has_shades = screen.has_colour() && screen.scheme() != Scheme::Terminal;
        Some(if has_shades { of_256 } else { of_8 })
    }
}

/// A shape in a square of 20 by 20, with 0, 0 at the top left.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// The left, top, right and bottom edges of a rectangle.
    Rectangle(u8, u8, u8, u8),
    /// The same edges of an oval.
    Oval(u8, u8, u8, u8),
    /// The x and the y of each corner.
    Polygon(&'static [(u8, u8)]),
}

impl Shape {
    fn contains(self, x: f32, y: f32) -> bool {
        match self {
            Self::Rectangle(left, top, right, bottom) => {
                x >= left.into() && x <= right.into() && y >= top.into() && y <= bottom.into()
            }
            Self::Oval(left, top, right, bottom) => {
                let across = (2.0 * x - f32::from(left + right)) / f32::from(right - left);
                let down = (2.0 * y - f32::from(top + bottom)) / f32::from(bottom - top);
                across * across + down * down <= 1.0
            }
            Self::Polygon(corners) => polygon_contains(corners, x, y),
        }
    }
}

/// A point is inside a polygon if an odd number of its edges pass to the right of that point.
fn polygon_contains(corners: &[(u8, u8)], x: f32, y: f32) -> bool {
    let mut is_inside = false;
    for (index, &(x1, y1)) in corners.iter().enumerate() {
        let (x2, y2) = corners[(index + 1) % corners.len()];
        let [x1, y1, x2, y2] = [x1 as f32, y1 as f32, x2 as f32, y2 as f32];
        if (y1 > y) != (y2 > y) && x < x1 + (y - y1) / (y2 - y1) * (x2 - x1) {
            is_inside = !is_inside;
        }
    }
    is_inside
}

/// A square picture. Each shape lies over those before it.
#[derive(Clone, Copy, Debug)]
pub struct Drawing(pub &'static [(Ink, Shape)]);

impl Drawing {
    /// The cup that stands for a win.
    pub const TROPHY: Self = Self(&[
        (Ink::Orange, Shape::Polygon(&[(0, 2), (20, 2), (20, 8), (15, 12), (5, 12), (0, 8)])),
        (Ink::Clear, Shape::Polygon(&[(2, 5), (18, 5), (18, 8), (15, 10), (5, 10), (2, 8)])),
        (Ink::Yellow, Shape::Polygon(&[(5, 0), (15, 0), (15, 9), (12, 13), (8, 13), (5, 9)])),
        (Ink::Yellow, Shape::Rectangle(9, 12, 11, 18)),
        (Ink::Orange, Shape::Rectangle(5, 17, 15, 20)),
    ]);

    /// The two bars that stand for a game which is waiting.
    pub(crate) const PAUSE: Self = Self(&[
        (Ink::Cyan, Shape::Rectangle(2, 0, 8, 20)),
        (Ink::Cyan, Shape::Rectangle(12, 0, 18, 20)),
    ]);

    /// Draws the picture in the middle of `cells`, as large as it fits.
    pub fn draw(self, cells: Rect, screen: &mut Screen) {
        self.draw_on_pixels(screen.pixels_of(cells), screen);
    }

    /// Draws the picture in the middle of `pixels`, as large as it fits.
    pub fn draw_on_pixels(self, pixels: Rect, screen: &mut Screen) {
        let columns_per_pixel_down = 2 / screen.pixels_per_row();
        let columns = pixels.size.width.min(pixels.size.height * columns_per_pixel_down);
        let square = pixels.centred(Size::new(columns, columns.div_ceil(columns_per_pixel_down)));
        for pos in square.size.positions() {
            let colour_at = |pos: Pos| self.ink_of_pixel(pos, square.size).colour(screen);
            let Some(colour) = colour_at(pos) else { continue };
            // Without colour, only a gap shows where one part of a picture ends and the next begins.
            let is_gap = !screen.has_colour()
                && pos.y > 0
                && colour_at(Pos::new(pos.x, pos.y - 1)).is_some_and(|above| above != colour);
            if !is_gap {
                let pixel = Pos::new(square.corner.x + pos.x, square.corner.y + pos.y);
                screen.set_pixel(pixel, Some(colour));
            }
        }
    }

    /// Returns the ink that covers the most of one pixel, when the picture has this `size`.
    fn ink_of_pixel(self, pixel: Pos, size: Size) -> Ink {
        let offsets: &[f32] =
            if size.height < MIN_HEIGHT_FOR_ONE_SAMPLE { &[0.19, 0.5, 0.81] } else { &[0.5] };
        let mut samples = Vec::new();
        for down in offsets {
            for across in offsets {
                let x = (pixel.x as f32 + across) * SIDE / size.width as f32;
                let y = (pixel.y as f32 + down) * SIDE / size.height as f32;
                // A point exactly on an edge must fall on the same side of it in a mirror image.
                let x = x + (SIDE / 2.0 - x) * 1e-4;
                samples.push(self.ink_at(x, y));
            }
        }
        // Thin parts would vanish at a small size, so ink wins even if it covers a little under half.
        let sample_count = samples.len();
        samples.retain(|&ink| ink != Ink::Clear);
        if samples.is_empty() || samples.len() < sample_count / 2 {
            return Ink::Clear;
        }
        // A tie goes to the upper shape, so that a symmetrical picture stays symmetrical.
        let count_of = |ink: &Ink| samples.iter().filter(|&other| other == ink).count();
        self.0.iter().map(|&(ink, _)| ink).max_by_key(count_of).unwrap_or(Ink::Clear)
    }

    fn ink_at(self, x: f32, y: f32) -> Ink {
        for &(ink, shape) in self.0.iter().rev() {
            if shape.contains(x, y) {
                return ink;
            }
        }
        Ink::Clear
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screen::{Cell, Look};

    #[test]
    fn without_colour_a_gap_parts_two_hues_but_not_two_shades() {
        let drawing = Drawing(&[
            (Ink::Yellow, Shape::Rectangle(0, 0, 20, 5)),
            (Ink::Orange, Shape::Rectangle(0, 5, 20, 10)),
            (Ink::Blue, Shape::Rectangle(0, 10, 20, 20)),
        ]);
        let size = Size::new(8, 4);
        let mut screen = Screen::new(size, Look::default());
        drawing.draw(Rect::new(Pos::default(), size), &mut screen);
        let is_inked =
            |y| matches!(screen.row(y).first(), Some(Cell::Letter(_, style)) if style.reverse);
        assert_eq!([0, 1, 2, 3].map(is_inked), [true, true, false, true]);
    }
}
