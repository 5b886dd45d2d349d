//! The worked example of a pattern, which settles every tile that the pattern's numbers can.

use super::tip::proof_sentences;
use super::{Explanation, Sentence, Sign};
use crate::proof::{self, PatternMatch};
use crate::rules::Game;
use crate::text;

pub(super) fn worked_pattern(game: &Game, found: &PatternMatch) -> Explanation {
    let steps = proof::settle_pattern(&game.position(), &game.flags(), found);
    let mut sentences: Vec<Sentence> = Vec::new();
    for sentence in proof_sentences(&steps) {
        // Each tile has a proof of its own, and two of those may begin with the same step.
        let is_repeated = sentences.iter().any(|earlier| earlier.says_the_same_as(&sentence));
        if !is_repeated {
            sentences.push(sentence);
        }
    }

    // A settled tile keeps its mark, so that the learner sees the answer grow.
    let mut settled = Vec::new();
    for sentence in &mut sentences {
        sentence.givens.extend(&settled);
        for &(pos, sign) in &sentence.subjects {
            if matches!(sign, Sign::Mine | Sign::Safe) {
                settled.push((pos, sign));
            }
        }
    }

    let has_mines = settled.iter().any(|&(_, sign)| sign == Sign::Mine);
    let has_safe_tiles = settled.iter().any(|&(_, sign)| sign == Sign::Safe);
    let mut summary = Sentence::new(|lang| text::lessons::summary(lang, has_mines, has_safe_tiles));
    summary.numbers = found.numbers.clone();
    summary.subjects = settled;
    sentences.push(summary);
    Explanation::new(|lang| text::tips::pattern_match_name(lang, found), sentences)
}
