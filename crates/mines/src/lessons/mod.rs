//! What the lessons need apart from their screens: exercises, and a verdict on each answer.
//!
//! - `exercise` is a position with a task, and judges the player's answers.
//! - `topic` lists the ideas that are taught.
//! - `first_boards`, `generator`, `guessing` and `speed` find new exercises on those.
//! - `ways` counts the odds as a person would, and `clicks` finds the fewest clicks.
//! - `mistakes` makes exercises from the player's own games, and `symmetry` disguises them.
//! - `losses` counts the patterns that the player overlooked in lost games.

mod clicks;
mod exercise;
mod first_boards;
mod generator;
mod guessing;
mod losses;
pub(crate) mod mistakes;
mod speed;
mod symmetry;
mod topic;
mod ways;

use grid_core::Size;

use crate::rules::FieldSpec;
pub(crate) use clicks::fewest_clicks;
pub(crate) use exercise::{Exercise, NoAnswer, Task, Verdict};
pub(crate) use losses::Losses;
pub(crate) use symmetry::Symmetry;
pub(crate) use topic::{GuessIdea, SpeedIdea, Topic};
pub(crate) use ways::{WEIGHT_OF_FEWER_MINES, Ways};

/// The field of most exercises. It is denser than Beginner, so that patterns come often.
const FIELD: FieldSpec = FieldSpec { size: Size::new(9, 9), mines: 15 };

/// Mistakes and losses are looked for in this many of the latest saved games.
pub(crate) const MAX_SAVED_GAMES: usize = 300;
