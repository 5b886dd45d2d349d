//! A deck as it was read: its pairs, and the lines of its file that gave none.

/// The faces of two cards that match. They are the same, or related like a word and its meaning.
pub(crate) type Pair = [String; 2];

/// A list of pairs.
#[derive(Debug)]
pub(crate) struct Deck {
    /// There is at least one pair, and none comes twice.
    pub(crate) pairs: Vec<Pair>,
    /// The skipped lines are in the order of the file.
    pub(crate) skipped: Vec<SkippedLine>,
}

/// A line of a file that is not blank, and yet gave no pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SkippedLine {
    /// The number of the line, from 1.
    pub(crate) line: usize,
    pub(crate) reason: SkipReason,
}

/// Why a line gave no pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SkipReason {
    Comment,
    Title,
    Headings,
    MissingFace,
    /// A face has more than [`LONGEST_FACE`](super::LONGEST_FACE) characters.
    TooLong,
    /// A face has bytes that could not be decoded.
    Damaged,
    /// An earlier line has the same two faces, in either order.
    Duplicate {
        first_line: usize,
    },
}

impl SkipReason {
    /// Returns true if the line was probably meant as a pair, which the deck therefore lacks.
    pub(crate) fn is_a_loss(self) -> bool {
        matches!(self, Self::MissingFace | Self::TooLong | Self::Damaged)
    }
}
