//! What a terminal sends for the keys that are not characters.

pub(crate) const UP: &str = "\x1b[A";
pub(crate) const DOWN: &str = "\x1b[B";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const LEFT: &str = "\x1b[D";
pub(crate) const END: &str = "\x1b[F";
pub(crate) const ESC: &str = "\x1b";
pub(crate) const ENTER: &str = "\r";
pub(crate) const BACKSPACE: &str = "\x7f";
pub(crate) const SHIFT_TAB: &str = "\x1b[Z";
pub(crate) const F1: &str = "\x1bOP";
pub(crate) const F2: &str = "\x1bOQ";
pub(crate) const F3: &str = "\x1bOR";
pub(crate) const CTRL_C: &str = "\x03";
pub(crate) const CTRL_L: &str = "\x0c";
pub(crate) const CTRL_Z: &str = "\x1a";

/// A terminal in bracketed-paste mode sends this before pasted text.
pub(crate) const PASTE_START: &str = "\x1b[200~";
/// A terminal in bracketed-paste mode sends this after pasted text.
pub(crate) const PASTE_END: &str = "\x1b[201~";
