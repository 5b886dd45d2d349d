//! The board on the screen, and the way back from a click to a card.
//!
//! The console holds a [`BoardWidget`], and tells it what to show with [`Marks`] and [`Notes`]. The
//! widget picks one of three screens: `classic` for numbers, `large` for numbers and pictures, and
//! `deck_view` for words.

mod card;
mod card_grid;
mod classic;
mod deck_layout;
mod deck_view;
mod end_page;
mod large;
pub(crate) mod lines;
pub(crate) mod palette;
mod panel;
mod players;
mod result;
pub(crate) mod sample;
mod scene;
mod side_panel;
mod widget;

pub(crate) use deck_layout::shows_whole;
pub(crate) use end_page::EndPage;
pub(crate) use scene::{CardState, Marks, Notes};
pub(crate) use widget::BoardWidget;
