//! What each feature costs, as `examples/tune` found it.

use super::features::{self, Feature};
use super::metric::Metric;
use super::patterns;

/// A number for each feature: by how many hundredths it lowers the log odds that a position in a
/// beam is the one that leads to the solution.
#[derive(Clone)]
pub(crate) struct Weights(pub(crate) Vec<i32>);

impl Weights {
    pub(crate) fn shipped(metric: Metric, cells: usize) -> Self {
        Self::read(match (metric, cells) {
            (Metric::Slides, _) => include_str!("weights/slides.txt"),
            (Metric::Moves, ..=patterns::MOST_CELLS) => include_str!("weights/small.txt"),
            (Metric::Moves, _) => include_str!("weights/large.txt"),
        })
    }

    /// Where a fit starts: tiles should be near home, and not in each other's way.
    #[allow(dead_code, reason = "it is for the fitting and the tests")]
    pub(crate) fn unfitted() -> Self {
        let mut weights = Self::read("");
        (weights.0[Feature::Square as usize], weights.0[Feature::Conflict as usize]) = (50, 200);
        weights
    }

    /// The numbers in `text`, in the order of the features. Any that are missing are 0.
    pub(crate) fn read(text: &str) -> Self {
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let numbers = lines.flat_map(str::split_whitespace).filter_map(|word| word.parse().ok());
        Self(numbers.chain(std::iter::repeat(0)).take(features::count()).collect())
    }

    pub(super) fn of(&self, feature: Feature) -> i32 {
        self.0[feature as usize]
    }
}
