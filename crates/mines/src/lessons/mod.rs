//! The course: where exercises come from, and how an answer is judged. It knows no screen.

mod exercise;
mod fresh;
pub(crate) mod mistakes;

pub(crate) use exercise::{Exercise, Task, Verdict};
pub(crate) use fresh::Topic;
