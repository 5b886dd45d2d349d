//! A deck as it was read: its pairs, the lines of its file that gave none, and how it was read.

use anyhow::{Result, ensure};
use grid_core::Lang;

use super::{Doubt, RowRange, tidy};
use crate::rules::Pair;
use crate::text;

/// A list of pairs.
#[derive(Debug, Default)]
pub(crate) struct Deck {
    /// No pair comes twice. A deck that is to be played has at least one.
    pub(crate) pairs: Vec<Pair>,
    /// The file's other pairs, which are outside the chosen lesson or rows.
    pub(crate) left_out: Vec<Pair>,
    /// The number of pairs in the chosen lesson, of which the chosen rows are a range.
    pub(crate) pairs_in_lesson: usize,
    /// The skipped lines are in the order of the file.
    pub(crate) skipped: Vec<SkippedLine>,
    /// The names of the parts that can be played by themselves, in the order of the file.
    pub(crate) lessons: Vec<String>,
    pub(crate) doubts: Vec<Doubt>,
    /// How the file was read. It is `None` for a built-in deck.
    pub(crate) reading: Option<Reading>,
}

impl Deck {
    /// Leaves out the pairs that are not in `range`, if there is one.
    pub(super) fn keep_rows(&mut self, range: Option<RowRange>, lang: Lang) -> Result<()> {
        let count = self.pairs.len();
        self.pairs_in_lesson = count;
        let Some(range) = range else { return Ok(()) };
        ensure!(range.first <= count, text::decks::no_such_rows(lang, range, count));
        self.left_out.extend(self.pairs.drain(range.last.min(count)..));
        self.left_out.extend(self.pairs.drain(..range.first - 1));
        Ok(())
    }

    /// Lists the skipped lines, apart from the titles that the writer marked with `#` on purpose.
    pub(crate) fn unexpected_skips(&self) -> Vec<&SkippedLine> {
        let is_marked_title =
            |line: &SkippedLine| line.reason == SkipReason::Title && line.text.starts_with('#');
        self.skipped.iter().filter(|line| !is_marked_title(line)).collect()
    }

    /// Fails if there is nothing to play.
    pub(crate) fn check_has_pairs(&self, lang: Lang) -> Result<()> {
        let first_loss = self.skipped.iter().find(|skipped| skipped.reason.is_a_loss());
        ensure!(!self.pairs.is_empty(), text::decks::no_pairs(lang, first_loss));
        Ok(())
    }
}

/// The format in which a file was read, whether it was chosen or guessed.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) encoding: &'static str,
    /// The text between two faces. It is empty if each line is one face.
    pub(crate) separator: String,
    /// The row that names the columns, if there is one.
    pub(crate) heading: Option<String>,
    /// The columns of the two faces, from 0. They are equal if both cards show the same word.
    pub(crate) face_columns: [usize; 2],
    pub(crate) columns: Vec<Column>,
}

/// What tells one column of a file from the others. Either part may be empty.
#[derive(Clone, Debug)]
pub(crate) struct Column {
    pub(crate) heading: String,
    pub(crate) example: String,
}

/// A line of a file that is not blank, and yet gave no pair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SkippedLine {
    /// The number of the line, from 1.
    pub(crate) line: usize,
    /// The start of the line, tidied like a face.
    pub(crate) text: String,
    pub(crate) reason: SkipReason,
}

impl SkippedLine {
    pub(super) fn new(line: usize, written: &str, reason: SkipReason) -> Self {
        const MAX_CHARS: usize = 100;
        let start: String = written.chars().take(MAX_CHARS).collect();
        Self { line, text: tidy(&start), reason }
    }
}

/// Why a line gave no pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SkipReason {
    Comment,
    Title,
    Headings,
    MissingFace,
    /// It has neither the bullet nor the separator that the other lines have.
    UnlikeOthers,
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
        matches!(self, Self::MissingFace | Self::UnlikeOthers | Self::TooLong | Self::Damaged)
    }
}
