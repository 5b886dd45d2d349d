//! Odds by belief propagation, for clues that are too tangled to count.

use super::notes::{Clue, Id, Notes};

const ROUNDS: usize = 30;

/// An estimate is kept this far from 0 and 1, which stand for proofs.
const DOUBT: f64 = 1e-3;

/// An estimate for each id, which means something for the unknown tiles.
pub(super) fn risks(notes: &Notes) -> Vec<f64> {
    let clues: Vec<Clue> = notes.clues().collect();
    let unknown: Vec<Id> = notes.unknown_tiles().collect();
    // All beliefs are logarithms of odds: what each clue tells each of its tiles, what each tile
    // is told in all, and what the number of mines tells them all.
    let mut told = vec![[0.0; 8]; clues.len()];
    let mut heard = vec![0.0; notes.ids().end];
    let wanted = logit(notes.mines as f64 / unknown.len() as f64);
    let mut density = wanted;
    for _ in 0..ROUNDS {
        for (clue, told) in clues.iter().zip(&mut told) {
            let mut beliefs = [0.0; 8];
            for (place, &tile) in clue.tiles().iter().enumerate() {
                beliefs[place] = chance(density + heard[tile] - told[place]);
            }
            for (place, &tile) in clue.tiles().iter().enumerate() {
                let others = (0..clue.tiles().len()).filter(|&other| other != place);
                let [if_mine, if_safe] = fits(others.map(|other| beliefs[other]), clue.mines);
                let change = (logit(if_mine / (if_mine + if_safe)) - told[place]) / 2.0;
                told[place] += change;
                heard[tile] += change;
            }
        }
        let expected: f64 = unknown.iter().map(|&tile| chance(density + heard[tile])).sum();
        density += wanted - logit(expected / unknown.len() as f64);
    }
    heard.into_iter().map(|heard| chance(density + heard)).collect()
}

/// The chances that tiles with these risks hold one mine fewer than `mines`, and `mines`.
fn fits(risks: impl Iterator<Item = f64>, mines: u8) -> [f64; 2] {
    let mut counts = [0.0; 10];
    counts[1] = 1.0;
    for risk in risks {
        for count in (1..counts.len()).rev() {
            counts[count] += (counts[count - 1] - counts[count]) * risk;
        }
    }
    [counts[usize::from(mines)], counts[usize::from(mines) + 1]]
}

fn chance(log_odds: f64) -> f64 {
    (1.0 / (1.0 + (-log_odds).exp())).clamp(DOUBT, 1.0 - DOUBT)
}

fn logit(chance: f64) -> f64 {
    let chance = chance.clamp(DOUBT, 1.0 - DOUBT);
    (chance / (1.0 - chance)).ln()
}
