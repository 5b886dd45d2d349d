//! What the player can do with the keyboard and the mouse.

use std::time::Duration;

use crate::{Dir, Pos};

/// What the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    /// From the terminal a letter is as it was typed. A page gets the key of the action.
    Key(Key),
    Pasted(char),
    Mouse(Mouse),
    /// The pointer went to this cell.
    Moved(Pos),
    Wheel(Dir),
    /// A click on this row of a list, which is like this key there.
    Row(usize, Key),
}

/// A key, as a Latin keyboard without Caps Lock would have sent it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Key {
    Char(char),
    Arrow(Dir),
    Enter,
    Esc,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    /// The Tab key.
    pub const TAB: Self = Self::Char('\t');

    /// The Backspace key.
    pub const BACKSPACE: Self = Self::Char('\x08');

    /// What a console with [`Control`](crate::Control)s is told of a key that names none of them.
    pub const OTHER: Self = Self::Char('\0');

    /// F1 to F12 are letters of Unicode's private area, where macOS has them.
    pub(crate) const fn function(number: u8) -> Self {
        match char::from_u32(0xf703 + number as u32) {
            Some(letter) => Self::Char(letter),
            None => Self::OTHER,
        }
    }

    /// The direction of an arrow, or of `w`, `a`, `s` or `d`.
    pub fn dir(self) -> Option<Dir> {
        match self {
            Self::Arrow(dir) => Some(dir),
            Self::Char('w') => Some(Dir::Up),
            Self::Char('s') => Some(Dir::Down),
            Self::Char('a') => Some(Dir::Left),
            Self::Char('d') => Some(Dir::Right),
            _ => None,
        }
    }
}

/// A mouse button going down or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    /// Which button.
    pub button: Button,
    /// True for a press, false for a release.
    pub down: bool,
    /// The cell of the screen.
    pub pos: Pos,
    /// When it happened, which tells a double click even after waiting out a
    /// [`Table::hold`](crate::Table::hold).
    pub time: Duration,
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Button {
    Left,
    Middle,
    Right,
}
