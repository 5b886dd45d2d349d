//! What makes a solution short.

use crate::rules::{Move, slides};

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
            Self::Slides => slides(moves),
        }
    }

    /// The plural of what it counts.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Slides => "slides",
        }
    }
}
