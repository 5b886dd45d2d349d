//! What the terminal can show, and what the player has chosen of that.

use super::Scheme;
use crate::grid::Size;

/// The smallest window that counts as large. A smaller one keeps the layouts that suit 80×24.
const LARGE_WINDOW: Size = Size::new(100, 30);

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Look {
    /// False under `NO_COLOR`.
    pub(crate) has_colour: bool,
    pub(crate) has_half_blocks: bool,
    pub(crate) scheme: Scheme,
}

/// Returns true if a window of this size has room for more than the layouts that suit 80×24.
pub(crate) fn is_large_window(window: Size) -> bool {
    window.holds(LARGE_WINDOW)
}
