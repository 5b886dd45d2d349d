//! Turns a tip into sentences, each with the tiles that it speaks of.
//!
//! The game shows the sentences one at a time, and `analyze --explain` prints them all.

use grid_core::{Lang, Pos};

use crate::proof::{CaseProof, GuessKind, Reason, Step, Tip};
use crate::text::tips;

/// What a sentence calls a tile.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
}

/// One sentence of a tip's argument.
#[derive(Default)]
pub(crate) struct Sentence {
    /// Both languages are kept, because the player can switch while a tip is on the screen.
    korean: String,
    english: String,
    /// The open numbers that the sentence calls "lit".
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
        Self { korean: write(Lang::Ko), english: write(Lang::En), ..Self::default() }
    }

    pub(crate) fn text(&self, lang: Lang) -> &str {
        lang.pick(&self.korean, &self.english)
    }
}

/// Lists the sentences of the argument for `tip`. There is at least one.
pub(crate) fn sentences(tip: &Tip) -> Vec<Sentence> {
    match &tip.reason {
        Reason::FirstTile => vec![Sentence::new(tips::first_tile)],
        Reason::Guess { kind, .. } => vec![guess_sentence(kind)],
        Reason::Proof(proof) => proof_sentences(&proof.steps),
        Reason::CaseProof(cases) => cases_sentences(cases, tip),
    }
}

/// Returns the rule to remember, if the proof of `tip` is a pattern that is worth knowing by sight.
pub(crate) fn rule_to_remember(tip: &Tip) -> Option<Sentence> {
    let Reason::Proof(proof) = &tip.reason else { return None };
    Some(Sentence {
        korean: tips::reminder(Lang::Ko, &proof.pattern_match)?.to_owned(),
        english: tips::reminder(Lang::En, &proof.pattern_match)?.to_owned(),
        numbers: proof.pattern_match.numbers.to_vec(),
        ..Sentence::default()
    })
}

fn guess_sentence(kind: &GuessKind) -> Sentence {
    let mut sentence = Sentence::new(|lang| tips::guess_reason(lang, kind));
    if let GuessKind::CoinToss(tiles) = kind {
        sentence.subjects = with_sign(tiles, Sign::Letter('A'));
    }
    sentence
}

/// Makes one sentence for each step of a proof.
fn proof_sentences(steps: &[Step]) -> Vec<Sentence> {
    let mut sentences = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let mut sentence = Sentence::new(|lang| tips::step(lang, steps, index));
        sentence.numbers = step.numbers.clone();
        sentence.subjects = tiles_of_step(steps, index);
        for &cited in step.settled.iter().chain(&step.regions) {
            sentence.givens.extend(tiles_of_step(steps, cited));
        }
        sentences.push(sentence);
    }
    sentences
}

/// Lists the tiles of `steps[index]`, with the sign that the whole proof calls them by.
fn tiles_of_step(steps: &[Step], index: usize) -> Vec<(Pos, Sign)> {
    let step = &steps[index];
    let sign = match step.verdict() {
        Some(is_mine) => Sign::mine_or_safe(is_mine),
        None => Sign::Letter(tips::letter(steps, index)),
    };
    with_sign(&step.tiles, sign)
}

/// Makes the sentences of a proof by contradiction. The first supposes the opposite of the tip, one
/// follows for each step that this forces, and the last names the numbers that then fail.
fn cases_sentences(cases: &CaseProof, tip: &Tip) -> Vec<Sentence> {
    let is_supposed_mine = !tip.is_mine;
    let mut givens = vec![(tip.pos, Sign::mine_or_safe(is_supposed_mine))];
    let mut supposition = Sentence::new(|lang| tips::suppose(lang, is_supposed_mine));
    supposition.givens = givens.clone();
    let mut sentences = vec![supposition];

    for step in &cases.forced {
        let mut sentence = Sentence::new(|lang| tips::forced(lang, step));
        sentence.numbers = step.numbers.clone();
        sentence.givens = givens.clone();
        for &(pos, is_mine) in &step.tiles {
            sentence.subjects.push((pos, Sign::mine_or_safe(is_mine)));
        }
        givens.extend(&sentence.subjects);
        sentences.push(sentence);
    }

    let mut conflict = Sentence::new(|lang| tips::conflict(lang, &cases.conflict, tip.is_mine));
    conflict.numbers = cases.conflict.numbers().to_vec();
    conflict.is_contradiction = true;
    conflict.givens = givens;
    sentences.push(conflict);
    sentences
}

fn with_sign(tiles: &[Pos], sign: Sign) -> Vec<(Pos, Sign)> {
    tiles.iter().map(|&pos| (pos, sign)).collect()
}
