//! The working of a guess, as it can be done by hand.

use grid_core::Pos;

use super::{Explanation, Sentence, Sign, mines_and_safe_tiles, with_sign};
use crate::lessons::{GuessIdea, Ways};
use crate::text::guessing as text;

/// Shows the two ways of a coin toss, which are a mine on one of `tiles` or on the other.
pub(super) fn coin_toss([one, other]: [Pos; 2]) -> Explanation {
    let mut first_way = Sentence::new(text::first_way_of_toss);
    first_way.subjects = mines_and_safe_tiles(&[one], &[other]);
    let mut second_way = Sentence::new(text::second_way_of_toss);
    second_way.subjects = mines_and_safe_tiles(&[other], &[one]);
    let mut no_help = Sentence::new(text::nothing_will_tell);
    no_help.subjects = with_sign(&[one, other], Sign::Letter('A'));
    Explanation::new(text::coin_toss, vec![first_way, second_way, no_help])
}

/// Says why `tile`, which has this `risk`, is in no coin toss.
pub(super) fn no_coin_toss(tile: Pos, risk: f64) -> Explanation {
    let sentence = Sentence::new(|lang| text::why_no_coin_toss(lang, risk)).pointing_at(tile);
    Explanation::new(text::no_coin_toss, vec![sentence])
}

/// Works out what `idea` asks about `tile` alone.
pub(super) fn about_tile(idea: GuessIdea, ways: &Ways, tile: Pos) -> Explanation {
    if idea == GuessIdea::Corner && ways.is_far(tile) {
        let chance = ways.chance_of_opening(tile);
        let mut sentences = vec![opening(ways, tile)];
        if !ways.is_corner(tile) {
            sentences.push(Sentence::new(text::corner_has_fewer_neighbours).pointing_at(tile));
        }
        return Explanation::new(|lang| text::opens(lang, chance), sentences);
    }
    let risk = ways.risk(tile);
    let mut sentences = risk_sentences(ways, tile);
    if idea != GuessIdea::Ways {
        sentences.push(Sentence::new(|lang| text::lowest_chances(lang, ways)));
    }
    Explanation::new(|lang| text::risks(lang, risk), sentences).pointing_at(tile)
}

/// Works out that `answer` is the best guess, by comparing it with its nearest rival.
pub(super) fn solution(idea: GuessIdea, ways: &Ways, answer: Pos) -> Explanation {
    let mut sentences = Vec::new();
    match idea {
        GuessIdea::Ways => {
            sentences = risk_sentences(ways, answer);
            sentences.push(Sentence::new(text::fewest_ways).pointing_at(answer));
        }
        GuessIdea::FarTile => {
            let near_tile = if ways.is_far(answer) { ways.safest_near_tile() } else { answer };
            let far_tile = if ways.is_far(answer) { answer } else { ways.most_central_far_tile() };
            sentences = risk_sentences(ways, near_tile);
            sentences.extend(risk_sentences(ways, far_tile));
            let verdict = Sentence::new(|lang| text::near_or_far(lang, ways));
            sentences.push(verdict.pointing_at(answer));
        }
        GuessIdea::Corner => {
            sentences.push(opening(ways, answer));
            let mut middle = opening(ways, ways.most_central_far_tile());
            middle.text = middle.text.after_remark(text::to_compare);
            sentences.push(middle);
            let verdict = Sentence::new(|lang| text::corner_is_best(lang, ways));
            sentences.push(verdict.pointing_at(answer));
        }
    }
    Explanation::new(text::working, sentences)
}

fn risk_sentences(ways: &Ways, tile: Pos) -> Vec<Sentence> {
    if ways.is_far(tile) {
        let mut sentence = Sentence::new(|lang| text::far_risk(lang, ways)).pointing_at(tile);
        sentence.subjects = with_sign(&ways.near_tiles, Sign::Letter('A'));
        return vec![sentence];
    }
    let mut sentences = Vec::new();
    for (index, mines) in ways.layouts.iter().enumerate() {
        let mut sentence = Sentence::new(|lang| text::one_way(lang, ways, index));
        for &pos in &ways.near_tiles {
            sentence.subjects.push((pos, Sign::mine_or_safe(mines.contains(&pos))));
        }
        sentences.push(sentence);
    }
    sentences.push(Sentence::new(|lang| text::near_risk(lang, ways, tile)).pointing_at(tile));
    sentences
}

fn opening(ways: &Ways, tile: Pos) -> Sentence {
    let neighbours: Vec<Pos> = ways.size.neighbours(tile).collect();
    let chance = ways.chance_of_opening(tile);
    let mut sentence = Sentence::new(|lang| text::opening(lang, neighbours.len(), chance));
    sentence.subjects = with_sign(&neighbours, Sign::Letter('A'));
    sentence.pointing_at(tile)
}
