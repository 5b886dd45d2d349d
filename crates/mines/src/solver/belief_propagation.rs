//! Estimates the odds where the clues are too tangled to count.
//!
//! The method is *loopy belief propagation* (the sum-product algorithm), with damping. In each
//! round, every clue sends each of its tiles a message: how much likelier the clue is to hold if
//! that tile is a mine than if it is safe, given what is believed of its other tiles. A tile's
//! belief is the sum of its messages and of a prior that all tiles share. After each round the
//! prior is shifted, so that the expected number of mines approaches the true one. Messages,
//! beliefs and the prior are all log-odds.

use super::clue::Clue;
use super::{Knowledge, TileId};

const ROUNDS: usize = 30;

/// A message moves only this share of the way to its new value, so that it does not oscillate.
const DAMPING: f64 = 0.5;

/// An estimate is kept this far from 0 and 1, which stand for proofs.
const MARGIN: f64 = 1e-3;

/// The messages from one clue, in the order of its tiles.
type Messages = [f64; 8];

/// Returns a risk for each [`TileId`]. Only those of the unknown tiles mean anything.
pub(super) fn estimate_risks(knowledge: &Knowledge) -> Vec<f64> {
    let clues: Vec<Clue> = knowledge.clues().collect();
    let unknown: Vec<TileId> = knowledge.unknown_tiles().collect();
    let mut messages: Vec<Messages> = vec![[0.0; 8]; clues.len()];
    let mut message_sums = vec![0.0; knowledge.ids().len()];
    let true_density = logit(knowledge.mines_left as f64 / unknown.len() as f64);
    let mut prior = true_density;
    for _ in 0..ROUNDS {
        for (clue, messages) in clues.iter().zip(&mut messages) {
            update_messages(clue, prior, messages, &mut message_sums);
        }
        let expected_mines: f64 =
            unknown.iter().map(|&tile| sigmoid(prior + message_sums[tile])).sum();
        prior += true_density - logit(expected_mines / unknown.len() as f64);
    }
    message_sums.into_iter().map(|sum| sigmoid(prior + sum)).collect()
}

/// Updates the messages that `clue` sends, and each of its tiles' sum of messages.
fn update_messages(clue: &Clue, prior: f64, messages: &mut Messages, message_sums: &mut [f64]) {
    // The clue's own message is left out of each risk, so that it does not hear itself back.
    let mut risks = [0.0; 8];
    for (index, &tile) in clue.tiles().iter().enumerate() {
        risks[index] = sigmoid(prior + message_sums[tile] - messages[index]);
    }
    let risks = &risks[..clue.tiles().len()];
    for (index, &tile) in clue.tiles().iter().enumerate() {
        let target = logit(risk_given_others(risks, index, usize::from(clue.mines)));
        let change = (target - messages[index]) * DAMPING;
        messages[index] += change;
        message_sums[tile] += change;
    }
}

/// Returns the chance that tile number `index` of a clue is a mine, if the clue's tiles hold
/// `mines` in all, and the others are mines independently with their `risks`.
fn risk_given_others(risks: &[f64], index: usize, mines: usize) -> f64 {
    // `chances[n + 1]` is the chance that the others hold `n` mines. The first entry stands for
    // -1 mines, and stays zero.
    let mut chances = [0.0; 10];
    chances[1] = 1.0;
    for (other, &risk) in risks.iter().enumerate() {
        if other == index {
            continue;
        }
        for entry in (1..chances.len()).rev() {
            chances[entry] += (chances[entry - 1] - chances[entry]) * risk;
        }
    }
    let holds_if_mine = chances[mines];
    let holds_if_safe = chances[mines + 1];
    holds_if_mine / (holds_if_mine + holds_if_safe)
}

/// Turns log-odds into a chance.
fn sigmoid(log_odds: f64) -> f64 {
    let chance = 1.0 / (1.0 + (-log_odds).exp());
    chance.clamp(MARGIN, 1.0 - MARGIN)
}

/// Turns a chance into log-odds.
fn logit(chance: f64) -> f64 {
    let chance = chance.clamp(MARGIN, 1.0 - MARGIN);
    (chance / (1.0 - chance)).ln()
}
