//! How hard the solver tries.

/// A beam keeps this many positions in about 0.1 s.
pub(super) const QUICK_BEAM_POSITIONS: usize = 500_000;

/// A beam keeps this many positions in about 5 s.
pub(super) const DEEP_BEAM_POSITIONS: usize = 20_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Effort {
    /// One tile at a time, as the lessons and the tips teach
    Steps,
    /// Stage by stage, each in the fewest moves
    Human,
    /// The same, without naming the stages
    Rows,
    /// The game uses this effort where the player would notice even a tenth of a second.
    #[value(skip)]
    Quickest,
    /// Close to the shortest, in about 0.1 s
    #[default]
    Quick,
    /// Closer still, in several seconds
    Deep,
    /// The shortest, with proof: up to 16 cells, or larger boards that are nearly solved
    Optimal,
}

/// The work that the searches may do on one board.
pub(super) struct Budget {
    /// How many positions the widest beam may keep, over all its layers.
    pub(super) beam_positions: usize,
    /// How many positions IDA* may visit when it looks for the fewest moves.
    pub(super) ida_star_positions: u64,
}

impl Effort {
    /// Returns `None` for the efforts that solve stage by stage instead of searching.
    ///
    /// On a small board, IDA* may take about as long as the widest beam. On a large one it gets
    /// little, because it can succeed there only near the goal.
    pub(super) fn budget(self, is_small: bool) -> Option<Budget> {
        let budget = match self {
            Self::Steps | Self::Human | Self::Rows => return None,
            Self::Quickest => Budget {
                beam_positions: QUICK_BEAM_POSITIONS / 6,
                ida_star_positions: if is_small { 200_000 } else { 10_000 },
            },
            Self::Quick => Budget {
                beam_positions: QUICK_BEAM_POSITIONS,
                ida_star_positions: if is_small { 1_500_000 } else { 30_000 },
            },
            Self::Deep => Budget {
                beam_positions: DEEP_BEAM_POSITIONS,
                ida_star_positions: if is_small { 15_000_000 } else { 300_000 },
            },
            Self::Optimal => Budget {
                beam_positions: QUICK_BEAM_POSITIONS,
                ida_star_positions: if is_small { u64::MAX } else { 10_000_000 },
            },
        };
        Some(budget)
    }
}
