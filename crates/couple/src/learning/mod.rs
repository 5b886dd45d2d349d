//! Which pairs the player knows, judged from face-up games, and so which to deal next.

mod history;
mod progress;
mod results;
mod saved_games;
#[cfg(test)]
mod tests;

pub(crate) use history::{Day, Standing, State, day_of};
pub(crate) use progress::{Counts, Progress};
pub(crate) use results::{Mistake, PairResult, Verdict, mistakes, results};
pub(crate) use saved_games::progress_from_saved_games;
