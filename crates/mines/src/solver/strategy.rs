//! Every number that decides a guess and cannot be derived. The `tune` example fits the weights,
//! and compares other values of the rest with these.

use super::evaluation::Traits;

#[derive(Clone, Copy)]
pub(crate) struct Strategy {
    /// The weight of each of [`TRAITS`](super::evaluation::TRAITS).
    pub(crate) weights: Traits,
    /// How many tiles are supposed open, one after another. With none the safest tile is taken.
    pub(crate) depth: usize,
    /// The most candidates that are followed beyond their own number.
    pub(crate) finalists: usize,
    /// The share of the best first score that a finalist needs.
    pub(crate) within: f64,
    /// How many next guesses are tried where play would stick.
    pub(crate) next_guesses: usize,
    /// What each neighbour that no clue touches adds to a next guess's risk, in choosing those.
    pub(crate) vagueness: f64,
    /// The part that trying them has in a position's worth, beside its first impression. The
    /// best of several noisy scores is too high, so it is less than all.
    pub(crate) trust: f64,
    /// The share of a coin toss's chance that a guess earns by ruling it out. Half of those
    /// layouts are lost anyway, so it is at most a half.
    pub(crate) twin_credit: f64,
    /// The most layouts that an endgame is searched with, up to 65,535.
    pub(crate) endgame: usize,
    /// What an outcome that is not yet counted is hoped to be worth. Few are worth more, and the
    /// lower it is, the sooner a poor guess is given up.
    pub(crate) hope: f64,
}

impl Default for Strategy {
    fn default() -> Self {
        Self {
            weights: include!("weights.rs"),
            depth: 2,
            finalists: 8,
            within: 0.96,
            next_guesses: 5,
            vagueness: 0.012,
            trust: 0.65,
            twin_credit: 0.45,
            endgame: super::endgame::MOST_LAYOUTS,
            hope: 1.05,
        }
    }
}
