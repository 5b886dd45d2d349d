//! Mouse reports in xterm's SGR format. Columns and rows are counted from 0.

pub(crate) const LEFT_BUTTON: u8 = 0;
pub(crate) const MIDDLE_BUTTON: u8 = 1;
pub(crate) const RIGHT_BUTTON: u8 = 2;
/// The left button while Ctrl is held.
pub(crate) const CTRL_LEFT_BUTTON: u8 = 16;

/// The report that `button` went down at column `x` of row `y`.
pub(crate) fn press(button: u8, x: usize, y: usize) -> String {
    format!("\x1b[<{button};{};{}M", x + 1, y + 1)
}

/// The report that `button` came up at column `x` of row `y`.
pub(crate) fn release(button: u8, x: usize, y: usize) -> String {
    format!("\x1b[<{button};{};{}m", x + 1, y + 1)
}

/// The reports of a press and a release at the same cell.
pub(crate) fn click(button: u8, x: usize, y: usize) -> String {
    press(button, x, y) + &release(button, x, y)
}

/// The report that the pointer moved to column `x` of row `y` with no button held.
pub(crate) fn move_to(x: usize, y: usize) -> String {
    format!("\x1b[<35;{};{}M", x + 1, y + 1)
}
