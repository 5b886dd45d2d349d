//! Turns a tip into sentences.

use grid_core::Pos;

use super::{Bilingual, Explanation, Sentence, Sign, mines_and_safe_tiles, with_sign};
use crate::proof::{CaseProof, GuessKind, Reason, Step, Tip, TwoLayouts};
use crate::text::tips;

/// Explains a tip on the screen, under the name of its pattern.
pub(crate) fn of_tip(tip: &Tip) -> Explanation {
    let mut sentences = sentences_on_screen(tip);
    sentences.extend(rule_to_remember(tip));
    Explanation::new(|lang| tips::heading(lang, tip, tips::MARKED_TILE), sentences)
        .pointing_at(tip.pos)
}

/// Explains a tile that a learner chose. Its pattern has no name here, since that may not have been
/// taught yet.
pub(super) fn of_tile(tip: &Tip) -> Explanation {
    Explanation::new(|lang| tips::verdict(lang, tip), sentences_on_screen(tip)).pointing_at(tip.pos)
}

/// On the screen the tip's tile is marked `>`. If a proof ends with that tile alone, it gets no second mark.
fn sentences_on_screen(tip: &Tip) -> Vec<Sentence> {
    let mut sentences = sentences(tip);
    if let Reason::Proof(proof) = &tip.reason
        && proof.steps.last().is_some_and(|step| step.tiles == [tip.pos])
        && let Some(last) = sentences.last_mut()
    {
        last.text = Bilingual::new(|lang| tips::last_step(lang, &proof.steps, tip.is_mine));
        last.subjects.clear();
    }
    sentences
}

/// Lists the sentences of the argument for `tip`. There is at least one.
pub(crate) fn sentences(tip: &Tip) -> Vec<Sentence> {
    match &tip.reason {
        Reason::FirstTile => vec![Sentence::new(tips::first_tile)],
        Reason::Guess { kind, .. } => vec![guess_sentence(kind)],
        Reason::Proof(proof) => proof_sentences(&proof.steps),
        Reason::CaseProof(cases) => cases_sentences(cases, tip),
        Reason::Either { layouts: Some(layouts), .. } => either_sentences(layouts),
        Reason::Either { layouts: None, .. } => vec![Sentence::new(tips::too_tangled)],
    }
}

/// Returns the rule to remember, if the proof of `tip` is a pattern that is worth knowing by sight.
fn rule_to_remember(tip: &Tip) -> Option<Sentence> {
    let Reason::Proof(proof) = &tip.reason else { return None };
    let found = &proof.pattern_match;
    let words = tips::reminder(found.pattern)?;
    let mut sentence = Sentence::new(|lang| lang.of(words).to_owned());
    sentence.numbers = found.numbers.clone();
    sentence.subjects = with_sign(&found.mines_in_wall, Sign::Mine);
    Some(sentence)
}

/// Shows each of two layouts by the tiles in which they differ.
fn either_sentences(layouts: &TwoLayouts) -> Vec<Sentence> {
    let (only_if_mine, only_if_safe) = layouts.differences();
    let mut if_mine = Sentence::new(tips::layout_with_mine);
    if_mine.subjects = mines_and_safe_tiles(&only_if_mine, &only_if_safe);
    let mut if_safe = Sentence::new(tips::layout_without_mine);
    if_safe.subjects = mines_and_safe_tiles(&only_if_safe, &only_if_mine);
    vec![if_mine, if_safe]
}

fn guess_sentence(kind: &GuessKind) -> Sentence {
    let mut sentence = Sentence::new(|lang| tips::guess_reason(lang, kind));
    sentence.subjects = match kind {
        GuessKind::CoinToss(tiles) => with_sign(tiles, Sign::Letter('A')),
        GuessKind::MoreInformative(safer) => vec![(safer.pos, Sign::Letter('A'))],
        _ => Vec::new(),
    };
    sentence
}

/// Makes one sentence for each step of a proof.
pub(super) fn proof_sentences(steps: &[Step]) -> Vec<Sentence> {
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
