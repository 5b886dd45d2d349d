//! A deck as it was read.

use grid_core::{Lang, tr};

use super::face::LONGEST_FACE;

/// Two faces, the same or related.
pub(crate) type Pair = [String; 2];

/// At least one pair, and none twice.
#[derive(Debug)]
pub(crate) struct Deck {
    pub(crate) pairs: Vec<Pair>,
    pub(crate) skipped: Vec<Skipped>,
}

/// A line of a file that is not blank, and yet gave no pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Skipped {
    pub(crate) line: usize,
    pub(crate) why: Why,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Why {
    Comment,
    Title,
    Headings,
    OneFace,
    TooLong,
    Unreadable,
    /// The pair of this earlier line.
    Repeats(usize),
}

impl Why {
    /// Whether the line was probably meant as a pair, which the deck now lacks.
    pub(crate) fn is_a_loss(self) -> bool {
        matches!(self, Self::OneFace | Self::TooLong | Self::Unreadable)
    }

    pub(crate) fn text(self, lang: Lang) -> String {
        match self {
            Self::Comment => tr!(lang, "주석입니다", "a comment"),
            Self::Title => tr!(lang, "제목입니다", "a title"),
            Self::Headings => tr!(lang, "열 이름입니다", "the headings"),
            Self::OneFace => tr!(lang, "한쪽 면이 비어 있습니다", "a face is missing"),
            Self::TooLong => tr!(
                lang,
                "한 면이 {LONGEST_FACE}자를 넘습니다",
                "a face has more than {LONGEST_FACE} characters"
            ),
            Self::Unreadable => tr!(lang, "깨진 글자가 있습니다", "some letters are damaged"),
            Self::Repeats(line) => tr!(lang, "{line}번째 줄과 같습니다", "the same as line {line}"),
        }
    }
}

impl Skipped {
    pub(crate) fn text(self, lang: Lang) -> String {
        let (line, why) = (self.line, self.why.text(lang));
        tr!(lang, "{line}번째 줄: {why}", "line {line}: {why}")
    }
}
