//! The game as it is played: its keys, its tips, and what it says.

mod coach;
mod game;
pub(crate) mod keys;
mod review;
mod show;
pub(crate) mod teacher;
#[cfg(test)]
mod tests;

pub(crate) use game::{STAY, Slide15};
pub(crate) use review::ReviewPage;
