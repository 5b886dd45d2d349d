//! Shows a tip one step at a time. A step is a sentence, with marks on the tiles that it speaks of.

use grid_core::{Lang, Pos};

use crate::explanation::{self, Sentence, Sign};
use crate::proof::Tip;
use crate::rules::{Game, MoveKind, Tile};
use crate::text::tips;
use crate::view::Mark;

pub(super) struct TipViewer {
    pub(super) tip: Tip,
    /// There is always at least one step.
    steps: Vec<Sentence>,
    /// The index of the step on the screen.
    current: usize,
}

impl TipViewer {
    pub(super) fn new(tip: Tip) -> Self {
        let mut steps = explanation::sentences(&tip);
        steps.extend(explanation::rule_to_remember(&tip));
        Self { tip, steps, current: 0 }
    }

    pub(super) fn has_several_steps(&self) -> bool {
        self.steps.len() > 1
    }

    pub(super) fn has_next_step(&self) -> bool {
        self.current + 1 < self.steps.len()
    }

    pub(super) fn next_step(&mut self) {
        if self.has_next_step() {
            self.current += 1;
        }
    }

    pub(super) fn previous_step(&mut self) {
        self.current = self.current.saturating_sub(1);
    }

    /// Returns the tip's conclusion, which stays on the screen through all the steps.
    pub(super) fn heading(&self, lang: Lang) -> String {
        tips::heading(lang, &self.tip)
    }

    /// Returns the current step's sentence, after a count such as `(2/3)` if there are several.
    pub(super) fn step_text(&self, lang: Lang) -> String {
        let sentence = self.steps[self.current].text(lang);
        if self.has_several_steps() {
            format!("({}/{}) {sentence}", self.current + 1, self.steps.len())
        } else {
            sentence.to_owned()
        }
    }

    /// Lists the current step's marks. If a tile has two, the later one is to be shown.
    pub(super) fn marks(&self) -> Vec<(Pos, Mark)> {
        let step = &self.steps[self.current];
        let mut marks = Vec::new();
        for &(pos, sign) in &step.givens {
            marks.push((pos, mark_for(sign, Mark::Cited)));
        }
        for &(pos, sign) in &step.subjects {
            marks.push((pos, mark_for(sign, Mark::Subject)));
        }
        let number_mark =
            if step.is_contradiction { Mark::Contradiction } else { Mark::Highlighted };
        for &pos in &step.numbers {
            marks.push((pos, number_mark));
        }
        marks
    }

    /// Lists the moves that carry out the tip, all of which are on the tip's tile.
    pub(super) fn moves(&self, game: &Game) -> &'static [MoveKind] {
        if self.tip.is_mine || self.tip.is_wrong_flag {
            // The same move puts a flag on a mine, and takes a wrong one off.
            &[MoveKind::Flag]
        } else if game.tile(self.tip.pos) == Tile::Flagged {
            &[MoveKind::Flag, MoveKind::Open]
        } else {
            &[MoveKind::Open]
        }
    }
}

/// Returns the mark that draws `sign`. `letter_mark` makes the mark if the sign is a letter.
fn mark_for(sign: Sign, letter_mark: fn(char) -> Mark) -> Mark {
    match sign {
        Sign::Mine => Mark::Mine,
        Sign::Safe => Mark::Safe,
        Sign::Letter(letter) => letter_mark(letter),
    }
}
