//! The weight of each feature in the score of a position. The example `tune` fits them.

use super::features::{self, Feature};
use super::metric::Metric;
use super::patterns;

const SMALL_BOARD_WEIGHTS: &str = include_str!("weights/small.txt");
const LARGE_BOARD_WEIGHTS: &str = include_str!("weights/large.txt");
const SLIDES_WEIGHTS: &str = include_str!("weights/slides.txt");

/// A weight for each feature. It says by how many hundredths the feature lowers the log odds that
/// a position in a beam is the one that leads to the solution.
#[derive(Clone)]
pub(crate) struct Weights(pub(crate) Vec<i32>);

impl Weights {
    /// Returns the built-in weights for a board of this many `cells`.
    pub(crate) fn shipped(metric: Metric, cells: usize) -> Self {
        if metric == Metric::Moves && cells <= patterns::MAX_CELLS {
            Self::parse(SMALL_BOARD_WEIGHTS)
        } else {
            Self::without_patterns(metric)
        }
    }

    /// Returns the built-in weights that need no pattern databases, and so suit any size.
    pub(super) fn without_patterns(metric: Metric) -> Self {
        match metric {
            Metric::Moves => Self::parse(LARGE_BOARD_WEIGHTS),
            Metric::Slides => Self::parse(SLIDES_WEIGHTS),
        }
    }

    /// Returns the weights that a fit starts from. They say only that tiles should be near home,
    /// and not in each other's way.
    #[allow(dead_code, reason = "only the example `tune` and the tests use it")]
    pub(crate) fn unfitted() -> Self {
        let mut weights = vec![0; features::feature_count()];
        weights[Feature::SquaredDistance as usize] = 50;
        weights[Feature::Conflict as usize] = 200;
        Self(weights)
    }

    /// Reads the numbers in `text` in the order of the features, and skips comments and words. Any
    /// weights that are missing at the end are 0.
    pub(crate) fn parse(text: &str) -> Self {
        let mut weights = Vec::new();
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            weights.extend(line.split_whitespace().filter_map(|word| word.parse::<i32>().ok()));
        }
        weights.resize(features::feature_count(), 0);
        Self(weights)
    }

    pub(crate) fn of(&self, feature: Feature) -> i32 {
        self.0[feature as usize]
    }
}
