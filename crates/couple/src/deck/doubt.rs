//! The guesses about a word list that may well be wrong.

use super::Choices;

/// Something that was unclear in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// Another encoding fits about as well.
    Encoding { used: &'static str, other: &'static str },
    /// Another separator fits about as well.
    Separator { used: String, other: String },
    /// The lines have only spaces in them, and were split at the first.
    SplitAtFirstSpace,
    /// No separator was found, although the lines look as if they had two parts.
    NoSeparator,
    /// Each pair was taken from two lines.
    TwoLines,
    /// These lines, in rising order, gave no pair or lack the separator of the others.
    UnfitLines { lines: Vec<usize> },
    /// The row on this line was read as a pair, but looks like headings.
    Heading { line: usize },
    /// Other columns than these two, which count from 0, could hold the faces.
    Columns { used: [usize; 2] },
    /// The headings name two faces, but only one column is filled.
    EmptyColumn,
    /// Some rows have text beyond the columns of the others, which is on no card.
    ExtraCells { count: usize, first_line: usize },
}

/// One of the choices of how a file is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aspect {
    Encoding,
    Separator,
    Heading,
    Columns,
}

impl Doubt {
    /// Returns the choice that settles the doubt.
    pub(crate) fn aspect(&self) -> Aspect {
        match self {
            Self::Encoding { .. } => Aspect::Encoding,
            Self::Separator { .. }
            | Self::SplitAtFirstSpace
            | Self::NoSeparator
            | Self::TwoLines
            | Self::UnfitLines { .. } => Aspect::Separator,
            Self::Heading { .. } => Aspect::Heading,
            Self::Columns { .. } | Self::EmptyColumn | Self::ExtraCells { .. } => Aspect::Columns,
        }
    }

    pub(super) fn is_settled_by(&self, choices: &Choices) -> bool {
        match self.aspect() {
            Aspect::Encoding => choices.encoding.is_some(),
            Aspect::Separator => choices.separator.is_some(),
            Aspect::Heading => choices.heading.is_some(),
            Aspect::Columns => choices.columns.is_some(),
        }
    }
}
