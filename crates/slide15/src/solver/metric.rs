//! The two ways to measure the length of a solution.

use crate::rules::{Move, count_slides};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Metric {
    /// Single tiles: R3U2 is 5
    #[default]
    Moves,
    /// Runs of tiles that go the same way: R3U2 is 2
    Slides,
}

impl Metric {
    pub(crate) fn length(self, moves: &[Move]) -> usize {
        match self {
            Self::Moves => moves.len(),
            Self::Slides => count_slides(moves),
        }
    }

    /// Returns the name of the unit, in the plural.
    pub(crate) fn unit(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Slides => "slides",
        }
    }
}
