//! The names of the things that a key or a click can ask for.

use crate::grid::Dir;

/// The name of something that the player can ask for, such as `open` or `undo`.
///
/// Code matches on actions and never on keys, so that the player can rebind any key. A
/// [`Control`](crate::Control) gives an action its default keys and its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ActionId(pub(crate) &'static str);

impl ActionId {
    /// Moves up.
    pub const UP: Self = Self("up");
    /// Moves left.
    pub const LEFT: Self = Self("left");
    /// Moves down.
    pub const DOWN: Self = Self("down");
    /// Moves right.
    pub const RIGHT: Self = Self("right");
    /// Deals the next game.
    pub const NEXT: Self = Self("next");
    /// Takes a move back.
    pub const UNDO: Self = Self("undo");
    /// Plays a move that was taken back.
    pub const REDO: Self = Self("redo");
    /// Stops the clock and hides the board.
    pub const PAUSE: Self = Self("pause");
    /// Switches between the classic and the large view.
    pub const VIEW: Self = Self("view");
    /// Stands for any key that is bound to nothing, so that "press any key" can be heard.
    pub const UNBOUND: Self = Self("");

    /// Starts the same board from its beginning.
    pub(crate) const AGAIN: Self = Self("again");
    pub(crate) const REPLAY: Self = Self("replay");
    pub(crate) const NEXT_LESSON: Self = Self("next-lesson");
    /// Opens the menu.
    pub const MENU: Self = Self("menu");
    pub(crate) const HELP: Self = Self("help");
    pub(crate) const QUIT: Self = Self("quit");

    /// Names an action. The name is its key under `[keys]` in the settings file, so it must never
    /// change. Actions of the same name on different pages are rebound together.
    pub const fn new(name: &'static str) -> Self {
        Self(name)
    }

    /// Returns the direction of [`ActionId::UP`], `LEFT`, `DOWN` or `RIGHT`.
    pub fn dir(self) -> Option<Dir> {
        match self {
            Self::UP => Some(Dir::Up),
            Self::LEFT => Some(Dir::Left),
            Self::DOWN => Some(Dir::Down),
            Self::RIGHT => Some(Dir::Right),
            _ => None,
        }
    }

    /// Returns the action that moves in `dir`.
    pub fn towards(dir: Dir) -> Self {
        match dir {
            Dir::Up => Self::UP,
            Dir::Left => Self::LEFT,
            Dir::Down => Self::DOWN,
            Dir::Right => Self::RIGHT,
        }
    }
}
