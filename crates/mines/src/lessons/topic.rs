//! The ideas that the lessons teach.

use grid_core::Cancel;

use super::{Exercise, generator};
use crate::proof::{Pattern, PatternMatch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Rules,
    /// A pattern as it is usually pictured, with no known mine to subtract from its numbers.
    Pattern(Pattern),
    /// Any pattern that shows only after the known mines are subtracted from its numbers.
    Reduction,
    Holes,
    /// The 1-3-1 and the 2-2-2.
    Corners,
    Chains,
    /// Using the count of mines left.
    Counting,
    Guessing,
}

impl Topic {
    /// Finds the exercise that `seed` names. Returns `None` if the search is cancelled.
    pub(crate) fn exercise(self, seed: u64, cancel: &Cancel) -> Option<Exercise> {
        generator::find_exercise(self, seed, cancel)
    }

    /// Returns the seed of the worked example, which was chosen to show the idea plainly.
    pub(crate) fn example_seed(self) -> u64 {
        match self {
            Self::Holes | Self::Counting => 3,
            Self::Reduction => 5,
            Self::Corners | Self::Chains => 7,
            Self::Rules | Self::Pattern(_) | Self::Guessing => 1,
        }
    }

    /// Returns true if `found` is an instance of this topic's idea.
    pub(crate) fn teaches(self, found: &PatternMatch) -> bool {
        match self {
            Self::Pattern(pattern) => found.pattern == pattern && !found.is_reduced,
            Self::Reduction => found.is_reduced,
            Self::Holes => found.pattern == Pattern::Hole,
            Self::Corners => matches!(found.pattern, Pattern::OneThreeOne | Pattern::TwoTwoTwo),
            Self::Chains => found.pattern == Pattern::Chain,
            // A count that needs no number is too obvious to be worth an exercise.
            Self::Counting => found.pattern == Pattern::Counting && !found.numbers.is_empty(),
            Self::Rules | Self::Guessing => false,
        }
    }
}
