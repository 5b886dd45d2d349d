//! From what the player pressed to the action that it names.

mod control;
mod input;
mod keymap;
mod layouts;
mod names;

pub(crate) use control::LEAVING;
pub use control::{Control, action};
pub(crate) use input::Input;
pub use input::{Button, Key, Mouse};
pub(crate) use keymap::Keymap;
pub(crate) use layouts::keys_typed;
