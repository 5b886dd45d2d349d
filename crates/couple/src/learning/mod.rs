//! Which pairs of a deck the player knows, judged from face-up games, and so which to deal next.

mod progress;
mod results;
#[cfg(test)]
mod tests;

pub(crate) use progress::Progress;
pub(crate) use results::{PairResult, results};
