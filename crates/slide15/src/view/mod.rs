//! The board on the screen, and the way back from keys and clicks to moves.
//!
//! A page with a board holds a [`BoardWidget`], which uses the other files here.

mod annotations;
mod classic;
mod description;
mod large;
mod layout;
mod palette;
pub(crate) mod panel;
pub(crate) mod sample;
pub(crate) mod stage_bars;
pub(crate) mod steering;
mod widget;

pub(crate) use annotations::{Caption, Marks, NextMove};
pub(crate) use classic::{farewell_lines, rows_for_details};
pub(crate) use widget::{AUTOPLAY_INTERVAL, BoardWidget};
