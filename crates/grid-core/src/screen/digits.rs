//! Digits made of coloured spaces.

use super::{Screen, Style};
use crate::{Pos, Size};

/// Three by five blocks, a row to each octal digit: 7 is `###`, 5 is `# #` and 1 is `  #`.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];
const POINT: u16 = 0o00004;
const COLON: u16 = 0o04040;
const ROWS: usize = 5;

/// A block is two columns, which makes it square.
const BLOCK: &str = "  ";

/// A letter's blocks, and how many it is wide.
fn shape(letter: char) -> (u16, usize) {
    match letter {
        '.' => (POINT, 1),
        ':' => (COLON, 1),
        _ => (letter.to_digit(10).map_or(0, |digit| DIGITS[digit as usize]), 3),
    }
}

impl Screen {
    /// The cells that [`Screen::digits`] takes for `number`.
    pub fn digits_size(number: &str) -> Size {
        let blocks: usize = number.chars().map(|letter| shape(letter).1 + 1).sum();
        Size::new(blocks.saturating_sub(1) * BLOCK.len(), ROWS)
    }

    /// Draws digits, points and colons five rows high, with their top left at the pen. They are
    /// spaces, so `ink` needs a background or to be reversed.
    pub fn digits(&mut self, number: &str, ink: Style) -> &mut Self {
        let Pos { x: mut left, y: top } = self.pen;
        for (blocks, wide) in number.chars().map(shape) {
            for Pos { x, y } in Size::new(wide, ROWS).positions() {
                if blocks >> (14 - 3 * y - x) & 1 == 1 {
                    self.gotoxy(left + x * BLOCK.len(), top + y).paint(BLOCK, ink);
                }
            }
            left += (wide + 1) * BLOCK.len();
        }
        self.gotoxy(left, top)
    }
}
