//! Arguments in sentences, each with the tiles that it speaks of.
//!
//! The game shows the sentences one at a time, and `analyze --explain` prints them all.
//!
//! - `tip` words a tip, and `example` a worked example of a pattern.
//! - `guessing` and `clicks` word the working of the lessons on guessing and on speed.
//! - `exercise` chooses among those for an answer, a question or a solution in a lesson.

mod clicks;
mod example;
pub(crate) mod exercise;
mod guessing;
pub(crate) mod tip;

use grid_core::{Lang, Pos};

/// What a sentence calls a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sign {
    /// `!`
    Mine,
    /// `o`
    Safe,
    /// The name of a group of tiles, such as `A`, of which only the number of mines is known.
    Letter(char),
}

impl Sign {
    fn mine_or_safe(is_mine: bool) -> Self {
        if is_mine { Self::Mine } else { Self::Safe }
    }

    pub(crate) fn to_char(self) -> char {
        match self {
            Self::Mine => '!',
            Self::Safe => 'o',
            Self::Letter(letter) => letter,
        }
    }
}

/// Text in both languages, because the player can switch while it is on the screen.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Bilingual {
    korean: String,
    english: String,
}

impl Bilingual {
    pub(crate) fn new(write: impl Fn(Lang) -> String) -> Self {
        Self { korean: write(Lang::Ko), english: write(Lang::En) }
    }

    pub(crate) fn of(&self, lang: Lang) -> &str {
        lang.pick(&self.korean, &self.english)
    }

    fn after_remark(&self, remark: fn(Lang) -> &'static str) -> Self {
        Self::new(|lang| format!("{} {}", remark(lang), self.of(lang)))
    }
}

/// One sentence of an argument.
#[derive(Clone, Default)]
pub(crate) struct Sentence {
    pub(crate) text: Bilingual,
    /// The tile that is marked `>`, if there is one.
    pub(crate) pointed: Option<Pos>,
    /// The open numbers that the sentence calls "highlighted".
    pub(crate) numbers: Vec<Pos>,
    /// True if the sentence says that its numbers cannot be satisfied.
    pub(crate) is_contradiction: bool,
    /// The tiles that the sentence draws a conclusion about.
    pub(crate) subjects: Vec<(Pos, Sign)>,
    /// The tiles that the sentence takes as given, from an earlier sentence or by supposing.
    pub(crate) givens: Vec<(Pos, Sign)>,
}

impl Sentence {
    /// Makes a sentence with no tiles, whose words `write` gives in each language.
    fn new(write: impl Fn(Lang) -> String) -> Self {
        Self { text: Bilingual::new(write), ..Self::default() }
    }

    fn says_the_same_as(&self, other: &Self) -> bool {
        self.text == other.text && self.numbers == other.numbers && self.subjects == other.subjects
    }

    fn pointing_at(self, tile: Pos) -> Self {
        Self { pointed: Some(tile), ..self }
    }
}

/// A whole argument, as the screen shows it.
#[derive(Clone)]
pub(crate) struct Explanation {
    /// The line that stays on the screen through all the sentences.
    pub(crate) heading: Bilingual,
    /// There is always at least one.
    pub(crate) sentences: Vec<Sentence>,
}

impl Explanation {
    fn new(heading: impl Fn(Lang) -> String, sentences: Vec<Sentence>) -> Self {
        Self { heading: Bilingual::new(heading), sentences }
    }

    /// Marks `tile` in every sentence, because the heading speaks of it all the while.
    fn pointing_at(mut self, tile: Pos) -> Self {
        for sentence in &mut self.sentences {
            sentence.pointed = Some(tile);
        }
        self
    }

    /// Puts a short remark, such as "Right!", before the heading.
    pub(crate) fn after_remark(self, remark: fn(Lang) -> &'static str) -> Self {
        Self { heading: self.heading.after_remark(remark), ..self }
    }
}

fn with_sign(tiles: &[Pos], sign: Sign) -> Vec<(Pos, Sign)> {
    tiles.iter().map(|&pos| (pos, sign)).collect()
}

/// Marks `mines` with `!`, and `safe_tiles` with `o`.
fn mines_and_safe_tiles(mines: &[Pos], safe_tiles: &[Pos]) -> Vec<(Pos, Sign)> {
    [with_sign(mines, Sign::Mine), with_sign(safe_tiles, Sign::Safe)].concat()
}
