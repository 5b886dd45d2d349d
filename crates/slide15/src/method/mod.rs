//! The way people solve: the top row, the left column, and then the smaller puzzle that is left.
//!
//! A stage brings one to three tiles home, and leaves those of the stages before it alone.

mod course;
mod review;
mod search;
mod stage;
#[cfg(test)]
mod tests;
mod tutor;

pub(crate) use course::{course, solve};
pub(crate) use review::{Order, Review, Split};
pub(crate) use stage::{Line, Stage, Trick};
pub(crate) use tutor::Tutor;
