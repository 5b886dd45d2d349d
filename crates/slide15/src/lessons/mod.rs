//! The lessons, each of which drills some stages of the method on fresh boards.

mod course;
mod drill;
#[cfg(test)]
mod tests;

pub(crate) use course::LESSONS;
pub(crate) use drill::Drill;
