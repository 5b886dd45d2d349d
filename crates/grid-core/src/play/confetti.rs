//! The confetti that falls for a moment after a win.

use std::ops::Range;
use std::time::Duration;

use crate::dice::Dice;
use crate::grid::Pos;
use crate::screen::{Scheme, Screen, Style};

/// How long the confetti takes to fall.
const DURATION: Duration = Duration::from_millis(1500);
const FRAME: Duration = Duration::from_millis(60);

/// There is one piece for this many cells of the window.
const CELLS_PER_PIECE: usize = 24;
const PIECE: &str = "  ";
/// A piece keeps this many columns away from anything else, so that it never fills a gap in text.
const CLEARANCE: usize = 2;

const COLOURS: [u8; 6] = [197, 214, 220, 41, 39, 171];
const TERMINAL_COLOURS: [u8; 6] = [1, 2, 3, 4, 5, 6];

/// The state of the fall, which is only how long it has gone on.
#[derive(Default)]
pub(super) struct Confetti {
    age: Duration,
}

impl Confetti {
    /// Lets `elapsed` pass. Returns `None` once the last piece has fallen.
    pub(super) fn advanced(self, elapsed: Duration) -> Option<Self> {
        let age = self.age + elapsed;
        if age < DURATION { Some(Self { age }) } else { None }
    }

    pub(super) fn until_next_frame(&self) -> Duration {
        FRAME.min(DURATION - self.age)
    }

    /// Draws the pieces that are in front of empty cells, so that nothing is hidden.
    pub(super) fn draw(&self, screen: &mut Screen) {
        let size = screen.size();
        let colours = if screen.scheme() == Scheme::Terminal { TERMINAL_COLOURS } else { COLOURS };
        // The same seed in every frame keeps each piece on its way.
        let mut dice = Dice::new(0);
        for index in 0..size.area() / CELLS_PER_PIECE {
            let x = dice.below(size.width);
            let rows_above_window = dice.below(size.height);
            let whole_fall = 2 * size.height + dice.below(size.height);
            let fallen = (whole_fall as f64 * self.age.div_duration_f64(DURATION)) as usize;
            let Some(y) = fallen.checked_sub(rows_above_window) else { continue };
            if y >= size.height || !has_room_for_piece(Pos::new(x, y), screen) {
                continue;
            }
            screen.gotoxy(x, y);
            if screen.has_colour() {
                screen.paint(PIECE, Style::PLAIN.bg(colours[index % colours.len()]));
            } else {
                // A solid piece would look like a part of a picture beside it.
                screen.print("*");
            }
        }
    }
}

fn has_room_for_piece(pos: Pos, screen: &Screen) -> bool {
    let are_blank =
        |mut columns: Range<usize>| columns.all(|x| screen.is_blank(Pos::new(x, pos.y)));
    let left = pos.x.saturating_sub(CLEARANCE);
    let right = pos.x + PIECE.len() + CLEARANCE;
    if screen.has_colour() {
        return are_blank(left..right);
    }
    // Without colour the inside of a board is blank too, so a piece must be beside all that is drawn.
    are_blank(0..right) || are_blank(left..screen.size().width)
}
