//! A game with no face: its rules, and the journal that tells its story.

mod format;
mod history;
mod journal;
mod rules;

pub use journal::{Action, Entry, Journal};
pub(crate) use journal::{Origin, Practice};
pub use rules::{Measure, Outcome, Rules};
