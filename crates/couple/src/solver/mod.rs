//! Good play, from the cards that have been shown and nothing else.

mod opponent;
#[cfg(test)]
mod tests;
mod theory;
mod tip;

pub(crate) use opponent::choose_card;
pub(crate) use theory::expected_attempts;
pub(crate) use tip::{Tip, find_tip};
