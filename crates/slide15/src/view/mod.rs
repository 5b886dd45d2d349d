//! The board on the screen, and the way back from keys and clicks to moves.

pub(crate) mod classic;
pub(crate) mod large;
mod marks;
mod palette;
pub(crate) mod panel;
pub(crate) mod steering;

pub(crate) use marks::{Caption, Marks};
