//! What a lesson says about an exercise: its example, its solution, or one tile that was chosen.

use grid_core::Pos;

use super::{Explanation, Sentence, Sign, clicks, example, guessing, tip, with_sign};
use crate::lessons::{Exercise, Task, fewest_clicks};
use crate::proof::{Goal, Reason, Tip};
use crate::rules::{Move, MoveKind};
use crate::solver::Solver;
use crate::text;

/// Works through `exercise` as an example, which takes no answer.
pub(crate) fn example(exercise: &Exercise) -> Option<Explanation> {
    if exercise.task != Task::Settle {
        return solution(exercise, exercise.start);
    }
    let Reason::Proof(proof) = simplest_tip(exercise, exercise.start)?.reason else { return None };
    Some(example::worked_pattern(&exercise.game, &proof.pattern_match))
}

/// Shows a right answer and why it is right. Of several, it takes the nearest to `near`.
pub(crate) fn solution(exercise: &Exercise, near: Pos) -> Option<Explanation> {
    match &exercise.task {
        Task::CoinToss(tiles) => Some(guessing::coin_toss(*tiles)),
        Task::Guess { idea, ways, answers } => {
            let answer = if answers.contains(&near) { near } else { *answers.first()? };
            Some(guessing::solution(*idea, ways, answer))
        }
        _ => Some(tip::of_tip(&simplest_tip(exercise, near)?)),
    }
}

/// Answers the question "why this one?" of the tile or the click that the learner chose.
pub(crate) fn about_move(exercise: &Exercise, chosen: &Move) -> Option<Explanation> {
    let Exercise { game, odds, .. } = exercise;
    let tile = chosen.pos;
    match &exercise.task {
        Task::FewestClicks(_) => Some(clicks::about_click(game, chosen)),
        Task::CoinToss(tiles) if tiles.contains(&tile) => Some(guessing::coin_toss(*tiles)),
        Task::CoinToss(_) => Some(guessing::no_coin_toss(tile, odds.risks[tile]?)),
        Task::Guess { idea, ways, .. } => Some(guessing::about_tile(*idea, ways, tile)),
        _ => {
            let mut solver = Solver::default();
            let tip = Tip::about(&mut solver, &game.position(), odds, &game.flags(), tile)?;
            Some(tip::of_tile(&tip))
        }
    }
}

/// Returns the next move of an exercise that takes several, with its reason in one sentence.
pub(crate) fn next_move(exercise: &Exercise) -> Option<(Move, Sentence)> {
    let game = &exercise.game;
    if let Some(tile) = exercise.first_tile_to_open() {
        let sentence = Sentence::new(text::lessons::first_click).pointing_at(tile);
        return Some((Move::new(MoveKind::Open, tile), sentence));
    }
    if let Task::FewestClicks(_) = exercise.task {
        let click = fewest_clicks(game).into_iter().next()?;
        let sentence = clicks::reason_for(game, &click);
        return Some((click, sentence));
    }

    // The boards on which the rules are learnt need no more than one number at a time.
    let Tip { pos, is_mine, reason: Reason::Proof(proof), .. } =
        simplest_tip(exercise, game.spec().middle())?
    else {
        return None;
    };
    let number = *proof.pattern_match.numbers.first()?;
    let value = game.number(number)?;
    let mut sentence = Sentence::new(|lang| text::lessons::one_number(lang, value, is_mine));
    sentence.numbers = vec![number];
    sentence.subjects = with_sign(&proof.steps.last()?.tiles, Sign::mine_or_safe(is_mine));
    let kind = if is_mine { MoveKind::Flag } else { MoveKind::Open };
    Some((Move::new(kind, pos), sentence.pointing_at(pos)))
}

fn simplest_tip(exercise: &Exercise, near: Pos) -> Option<Tip> {
    let Exercise { game, odds, task, .. } = exercise;
    let goal = if matches!(task, Task::OpenSafeTile(_)) { Goal::SafeTile } else { Goal::AnyTile };
    Tip::simplest(&mut Solver::default(), &game.position(), odds, &game.flags(), goal, near)
}
