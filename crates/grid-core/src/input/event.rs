//! What the player can do with the keyboard and the mouse.

use std::time::Duration;

use super::{ActionId, Key};
use crate::grid::{Dir, Pos};

/// One thing that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    /// A key. By the time a page sees one, it is known to be bound to no action there.
    Key(Key),
    /// A key that is bound to this action, or a click on a button for it.
    Action(ActionId),
    /// One character of pasted text.
    Pasted(char),
    Edit(EditKey),
    Mouse(Mouse),
    /// The pointer moved to this cell.
    Moved(Pos),
    Wheel(Dir),
    /// A click that concerns the row of a list with this index.
    Row(usize, RowClick),
}

impl Input {
    /// Returns the direction of an arrow key or of a movement action.
    pub(crate) fn dir(self) -> Option<Dir> {
        match self {
            Self::Key(Key::Arrow(dir)) => Some(dir),
            Self::Action(action) => action.dir(),
            _ => None,
        }
    }
}

/// A key that only edits text, and so cannot be bound to an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditKey {
    ToStart,
    ToEnd,
    Delete,
    DeleteWord,
    DeleteToStart,
    DeleteToEnd,
}

/// What a click does to a row of a list, besides selecting it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RowClick {
    SelectOnly,
    Activate,
    PreviousValue,
    NextValue,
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
    /// The [`Table::now`](crate::Table::now) at which it happened. A click can be delivered later
    /// than that, after a [`Table::hold`](crate::Table::hold), so use this to detect double clicks.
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
