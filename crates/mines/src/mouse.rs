//! What presses and releases of the mouse's buttons mean, in live play and in recordings alike.

use grid_core::Button;

use crate::rules::Tile;

/// A click acts where the pointer is at the event that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Click {
    /// Opens a covered tile.
    Left,
    /// Changes the mark on a covered tile.
    Right,
    /// A right click that began on an open tile. It does nothing, but it counts.
    Idle,
    /// A chord.
    Double,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ButtonState {
    left: bool,
    middle: bool,
    right: bool,
    shifted: bool,
    /// The button still down was part of a chord, so its release does nothing.
    spent: bool,
    /// The right button's press did nothing, unless it turns out to begin a chord.
    idle: bool,
}

impl ButtonState {
    /// `tile` is the one under the pointer, or `None` off the board.
    pub(crate) fn press(&mut self, button: Button, tile: Option<Tile>) -> Option<Click> {
        match button {
            Button::Left => {
                (self.left, self.shifted, self.spent) = (true, false, self.spent && self.right)
            }
            Button::Middle => self.middle = true,
            Button::Right if self.left => self.right = true,
            Button::Right => {
                (self.right, self.spent, self.idle) = (true, false, tile == Some(Tile::Open));
                return tile.filter(|_| !self.idle).map(|_| Click::Right);
            }
        }
        None
    }

    pub(crate) fn press_with_shift(&mut self) -> Option<Click> {
        let click = self.press(Button::Left, None);
        self.shifted = true;
        click
    }

    /// The left button's press, in a program where that opens and its release does nothing.
    pub(crate) fn press_to_open(&mut self) -> Option<Click> {
        self.press(Button::Left, None);
        self.spent = true;
        (!self.right).then_some(Click::Left)
    }

    /// The click that letting go would make.
    pub(crate) fn pending(self) -> Option<Click> {
        match self.middle || (self.left && self.right) {
            true => Some(Click::Double),
            false => (self.left && !self.spent).then_some(Click::Left),
        }
    }

    pub(crate) fn release(&mut self, button: Button) -> Option<Click> {
        let were_both_down = self.left && self.right;
        let was_down = std::mem::take(match button {
            Button::Left => &mut self.left,
            Button::Middle => &mut self.middle,
            Button::Right => &mut self.right,
        });
        match button {
            Button::Middle => Some(Click::Double),
            _ if !was_down => None,
            _ if were_both_down => {
                (self.spent, self.idle) = (true, false);
                Some(Click::Double)
            }
            Button::Left if self.spent => None,
            Button::Left => Some(if self.shifted { Click::Double } else { Click::Left }),
            Button::Right => std::mem::take(&mut self.idle).then_some(Click::Idle),
        }
    }
}
