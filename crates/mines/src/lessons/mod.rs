//! What the lessons need apart from their screens: exercises, and a verdict on each answer.
//!
//! - `exercise` is a position with a task, and judges the player's answers.
//! - `topic` lists the ideas that are taught, and `generator` finds new exercises on each.
//! - `mistakes` makes exercises from the player's own games, and `symmetry` disguises them.
//! - `losses` counts the patterns that the player overlooked in lost games.

mod exercise;
mod generator;
mod losses;
pub(crate) mod mistakes;
mod symmetry;
mod topic;

pub(crate) use exercise::{Exercise, Task, Verdict};
pub(crate) use losses::Losses;
pub(crate) use topic::Topic;

/// Mistakes and losses are looked for in this many of the latest saved games.
const MAX_SAVED_GAMES: usize = 300;
