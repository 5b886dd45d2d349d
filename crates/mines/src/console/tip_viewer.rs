//! Shows an explanation one step at a time. A step is a sentence, with marks on the tiles that it
//! speaks of.

use grid_core::{Console, Lang, Pos, Table};

use crate::explanation::{self, Explanation, Sentence, Sign};
use crate::proof::Tip;
use crate::rules::{Game, Move, MoveKind, Tile};
use crate::text::places::{HIGHLIGHTED, Places};
use crate::text::spoken;
use crate::view::Mark;

pub(super) struct TipViewer {
    /// The tip that is explained, if the player may have it played.
    tip: Option<Tip>,
    explanation: Explanation,
    /// The index of the step on the screen.
    current: usize,
}

impl TipViewer {
    pub(super) fn new(explanation: Explanation) -> Self {
        Self { tip: None, explanation, current: 0 }
    }

    /// Makes the viewer for a tip that can be played.
    pub(super) fn of_tip(tip: Tip) -> Self {
        Self { explanation: explanation::tip::of_tip(&tip), tip: Some(tip), current: 0 }
    }

    /// Puts a short remark before the heading.
    pub(super) fn after_remark(self, remark: fn(Lang) -> &'static str) -> Self {
        Self { explanation: self.explanation.after_remark(remark), ..self }
    }

    fn step(&self) -> &Sentence {
        &self.explanation.sentences[self.current]
    }

    pub(super) fn has_several_steps(&self) -> bool {
        self.explanation.sentences.len() > 1
    }

    pub(super) fn has_next_step(&self) -> bool {
        self.current + 1 < self.explanation.sentences.len()
    }

    pub(super) fn next_step(&mut self) {
        if self.has_next_step() {
            self.current += 1;
        }
    }

    pub(super) fn previous_step(&mut self) {
        self.current = self.current.saturating_sub(1);
    }

    pub(super) fn heading(&self, lang: Lang) -> &str {
        self.explanation.heading.of(lang)
    }

    /// Returns the current step's sentence, after a count such as `(2/3)` if there are several.
    pub(super) fn step_text(&self, table: &Table<impl Console>) -> String {
        let sentence = self.step().text.of(table.lang());
        let number = self.current + 1;
        let count = self.explanation.sentences.len();
        if count == 1 {
            sentence.to_owned()
        } else if table.is_accessible() {
            format!("{} {sentence}", spoken::step_number(table.lang(), number, count))
        } else {
            format!("({number}/{count}) {sentence}")
        }
    }

    /// Lists the tiles that the current step means by each mark. A mark means the tiles that the step
    /// concludes about, and only if there are none, those that it takes as given.
    pub(super) fn places(&self) -> Places {
        let step = self.step();
        let mut places = Places::new();
        for tiles in [&step.givens, &step.subjects] {
            let mut by_sign = Places::new();
            for &(pos, sign) in tiles {
                by_sign.entry(sign.to_char()).or_default().push(pos);
            }
            places.extend(by_sign);
        }
        if !step.numbers.is_empty() {
            places.insert(HIGHLIGHTED, step.numbers.clone());
        }
        places.extend(step.pointed.map(|pos| ('>', vec![pos])));
        places
    }

    /// Returns the tile that the current step marks with `>`.
    pub(super) fn pointed_tile(&self) -> Option<Pos> {
        self.step().pointed
    }

    /// Lists the current step's marks. If a tile has two, the later one is to be shown.
    pub(super) fn marks(&self) -> Vec<(Pos, Mark)> {
        let step = self.step();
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
        if let Some(tile) = step.pointed {
            let signs = step.subjects.iter().chain(&step.givens);
            let sign = signs.copied().find(|&(pos, _)| pos == tile);
            marks.push((tile, Mark::Pointed(sign.map(|(_, sign)| sign.to_char()))));
        }
        marks
    }

    pub(super) fn can_be_played(&self) -> bool {
        self.tip.is_some()
    }

    /// Lists the moves that carry out the tip. There are none if it cannot be played.
    pub(super) fn moves(&self, game: &Game) -> Vec<Move> {
        let Some(tip) = &self.tip else { return Vec::new() };
        let kinds: &[MoveKind] = if tip.is_mine || tip.is_wrong_flag {
            // The same move puts a flag on a mine, and takes a wrong one off.
            &[MoveKind::Flag]
        } else if game.tile(tip.pos) == Tile::Flagged {
            &[MoveKind::Flag, MoveKind::Open]
        } else {
            &[MoveKind::Open]
        };
        kinds.iter().map(|&kind| Move::new(kind, tip.pos)).collect()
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
