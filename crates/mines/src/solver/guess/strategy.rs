//! Every parameter of guessing that cannot be derived.
//!
//! The `tune` example fits the weights, and compares other values of the rest with these.

use super::endgame;
use super::evaluation::Features;

#[derive(Clone, Copy)]
pub(crate) struct Strategy {
    /// The weight of each feature in the [evaluation](super::evaluation) of a position.
    pub(crate) weights: Features,
    /// How many moves the lookahead searches. At 0 the safest tile is taken.
    pub(crate) depth: usize,
    /// The most candidates that are searched more than one move deep.
    pub(crate) finalists: usize,
    /// The share of the best one-move score that a candidate needs to be a finalist.
    pub(crate) finalist_ratio: f64,
    /// How many next guesses the lookahead tries in a position with no useful safe tile.
    pub(crate) next_guesses: usize,
    /// In choosing those next guesses, this is added to a tile's risk for each of its neighbours
    /// that is in no clue. Such neighbours make a useful number less likely.
    pub(crate) untouched_penalty: f64,
    /// The share of a position's value that comes from its best next guess. The rest comes from its
    /// evaluation. This is below 1 because the best of several noisy scores is too high.
    pub(crate) search_weight: f64,
    /// The share of a coin toss's chance that a guess earns by ruling the toss out. Half of those
    /// layouts are lost whatever is played, so this is at most a half.
    pub(crate) coin_toss_bonus: f64,
    /// The most layouts with which an endgame is searched, up to 65,535.
    pub(crate) endgame: usize,
    /// The value that is assumed for an outcome until it is counted. Few outcomes have more. The
    /// lower this is, the sooner the search gives up a poor guess.
    pub(crate) upper_bound: f64,
}

impl Default for Strategy {
    fn default() -> Self {
        Self {
            weights: include!("weights.rs"),
            depth: 2,
            finalists: 8,
            finalist_ratio: 0.96,
            next_guesses: 5,
            untouched_penalty: 0.012,
            search_weight: 0.65,
            coin_toss_bonus: 0.45,
            endgame: endgame::MAX_LAYOUTS,
            upper_bound: 1.05,
        }
    }
}
