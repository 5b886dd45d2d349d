//! Every parameter of guessing that cannot be derived.
//!
//! The `tune` example fits the weights, and compares other values of the rest with these.

use std::borrow::Cow;

use super::endgame;
use crate::solver::evaluation::network::{Row, SHIPPED_WEIGHTS};

#[derive(Clone)]
pub(crate) struct Strategy {
    /// The weights of the [evaluation](crate::solver::evaluation).
    pub(crate) weights: Cow<'static, [Row]>,
    /// How many moves the lookahead searches. At 0 the safest tile is taken.
    pub(crate) depth: usize,
    /// The most candidates that go on to the second round of the search. Later rounds have fewer.
    pub(crate) finalists: usize,
    /// How far behind the best a candidate may be and still go on, as a share of the best score.
    /// This holds after the first round at the end of a game. It is less after later rounds and
    /// earlier in a game, when the scores are more accurate.
    pub(crate) margin: f64,
    /// How many next guesses the lookahead tries in a position with no useful safe tile.
    pub(crate) next_guesses: usize,
    /// In choosing those next guesses, this is added to a tile's risk for each of its neighbours
    /// that is in no clue. Such neighbours make a useful number less likely.
    pub(crate) untouched_penalty: f64,
    /// An outcome that is rarer than this is evaluated without searching further.
    pub(crate) min_chance: f64,
    /// The share of a score that comes from a tile's exact risk and coin tosses alone, at the end
    /// of a game. The evaluation is least accurate then. The share is 0 at the start, and grows.
    pub(crate) caution: f64,
    /// The most layouts with which an endgame is searched, up to 65,535.
    pub(crate) endgame: usize,
    /// Until an outcome is counted, it is assumed to be this many times as good as the evaluation
    /// expects. The lower this is, the sooner the search gives up a poor guess.
    pub(crate) optimism: f64,
}

impl Default for Strategy {
    fn default() -> Self {
        Self {
            weights: Cow::Borrowed(&SHIPPED_WEIGHTS),
            depth: 3,
            finalists: 6,
            margin: 0.06,
            next_guesses: 3,
            untouched_penalty: 0.012,
            min_chance: 0.08,
            caution: 0.3,
            endgame: endgame::MAX_LAYOUTS,
            optimism: 1.15,
        }
    }
}
