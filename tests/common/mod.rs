//! Runs the real binary, in a pseudo-terminal or on pipes, with a home folder of its own.
#![allow(dead_code, unused_imports, reason = "each game's tests use a different part")]

mod home;
mod pty;

pub(crate) use home::{Home, Output};
pub(crate) use pty::{Pty, wait_until};

pub(crate) const UP: &str = "\x1b[A";
pub(crate) const DOWN: &str = "\x1b[B";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const LEFT: &str = "\x1b[D";
pub(crate) const ESC: &str = "\x1b";

/// A press and a release at a cell counted from 0. Button 0 is left, 1 middle and 2 right.
pub(crate) fn click(button: u8, x: usize, y: usize) -> String {
    format!("\x1b[<{button};{0};{1}M\x1b[<{button};{0};{1}m", x + 1, y + 1)
}
