//! From what the player pressed to the action that it names.

mod action;
mod control;
mod event;
mod key;
mod keymap;
mod layouts;
pub(crate) mod questions;
mod queue;

pub use action::ActionId;
pub use control::Control;
pub use event::{Button, Mouse};
pub(crate) use event::{EditKey, Input, RowClick};
pub use key::Key;
pub(crate) use keymap::Keymap;
pub(crate) use layouts::keys_typed;
pub(crate) use queue::InputQueue;
