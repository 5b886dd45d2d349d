//! Turns presses and releases of the mouse's buttons into clicks, in play and in recordings alike.
//!
//! The left button acts when it is released, and the right when it is pressed. While both are down,
//! releasing either makes a chord, and releasing the other then does nothing. Releasing the middle
//! button makes a chord too.

use grid_core::Button;

use crate::rules::Tile;

/// A click, which acts on the tile that is under the pointer at the moment when it is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Click {
    /// Opens a covered tile.
    Left,
    /// Changes the mark on a covered tile.
    Right,
    /// A right click that began on an open tile. It counts as a click even if it does nothing.
    RightOnOpen,
    /// Makes a chord.
    Chord,
}

/// Which of the buttons are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HeldButtons {
    pub(crate) left: bool,
    pub(crate) right: bool,
    pub(crate) middle: bool,
}

impl HeldButtons {
    pub(crate) fn contains(self, button: Button) -> bool {
        match button {
            Button::Left => self.left,
            Button::Right => self.right,
            Button::Middle => self.middle,
        }
    }

    pub(crate) fn insert(&mut self, button: Button) {
        *self.state_mut(button) = true;
    }

    pub(crate) fn remove(&mut self, button: Button) {
        *self.state_mut(button) = false;
    }

    fn state_mut(&mut self, button: Button) -> &mut bool {
        match button {
            Button::Left => &mut self.left,
            Button::Right => &mut self.right,
            Button::Middle => &mut self.middle,
        }
    }
}

/// What must be remembered between events. Each method returns the click that its event makes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ButtonState {
    held: HeldButtons,
    /// True if the left button went down with Shift, which turns its click into a chord.
    is_shifted: bool,
    /// True if the left button's release must do nothing, because its press has already been used.
    ignores_left_release: bool,
    /// True if the right button went down on an open tile, and has not been part of a chord since.
    is_right_wasted: bool,
}

impl ButtonState {
    /// `tile` is the one under the pointer, or `None` if the pointer is off the board.
    pub(crate) fn press(&mut self, button: Button, tile: Option<Tile>) -> Option<Click> {
        self.held.insert(button);
        match button {
            Button::Left => {
                self.is_shifted = false;
                if !self.held.right {
                    self.ignores_left_release = false;
                }
                None
            }
            Button::Right if !self.held.left => {
                self.ignores_left_release = false;
                self.is_right_wasted = tile == Some(Tile::Open);
                match tile {
                    Some(Tile::Covered | Tile::Flagged) => Some(Click::Right),
                    Some(Tile::Open) | None => None,
                }
            }
            // These begin a chord, which is made by a release.
            Button::Right | Button::Middle => None,
        }
    }

    /// Presses the left button while Shift is held.
    pub(crate) fn press_with_shift(&mut self) -> Option<Click> {
        let click = self.press(Button::Left, None);
        self.is_shifted = true;
        click
    }

    /// Presses the left button in a program where the press opens, and the release does nothing.
    pub(crate) fn press_to_open(&mut self) -> Option<Click> {
        self.press(Button::Left, None);
        self.ignores_left_release = true;
        if self.held.right { None } else { Some(Click::Left) }
    }

    pub(crate) fn release(&mut self, button: Button) -> Option<Click> {
        let held_before = self.held;
        self.held.remove(button);
        if button == Button::Middle {
            return Some(Click::Chord);
        }
        if !held_before.contains(button) {
            return None;
        }
        if held_before.left && held_before.right {
            self.ignores_left_release = true;
            self.is_right_wasted = false;
            return Some(Click::Chord);
        }
        if button == Button::Left { self.release_only_left() } else { self.release_only_right() }
    }

    fn release_only_left(self) -> Option<Click> {
        if self.ignores_left_release {
            None
        } else if self.is_shifted {
            Some(Click::Chord)
        } else {
            Some(Click::Left)
        }
    }

    fn release_only_right(&mut self) -> Option<Click> {
        if !self.is_right_wasted {
            return None;
        }
        self.is_right_wasted = false;
        Some(Click::RightOnOpen)
    }

    /// Returns the click that releasing a button would make, so that its tiles can be drawn pressed.
    pub(crate) fn pending(self) -> Option<Click> {
        if self.held.middle || (self.held.left && self.held.right) {
            Some(Click::Chord)
        } else if self.held.left && !self.ignores_left_release {
            Some(Click::Left)
        } else {
            None
        }
    }
}
