//! `tune fit`: fits the weights by which the solver evaluates a position.
//!
//! The data comes from *rollouts*. At each guess of a game, a few alternative tiles are each opened
//! on the same field and played to the end. The luck of the field is the same for all of them, so
//! their results differ only by what each tile revealed. [`regression`] finds the weights that best
//! explain which of them won.

use grid_core::Dice;
use rayon::prelude::*;

use super::regression::{self, Rollout};
use crate::autoplay::{first_tile, play_from, seed_of_game};
use crate::rules::{FieldSpec, FirstTileRule, Minefield};
use crate::solver::evaluation::{FEATURE_NAMES, LOWEST_RISK};
use crate::solver::{self, Knowledge, Position, Solver, Strategy};

/// The most alternatives that are played out at one guess.
const MAX_ROLLOUTS: usize = 5;

/// Fit the weights from nothing, and print them as solver/guess/weights.rs
#[derive(clap::Args)]
pub(super) struct Fit {
    #[arg(long, default_value_t = 40_000)]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Fit {
    pub(super) fn run(&self) {
        let guesses: Vec<Vec<Rollout>> = (0..self.games)
            .into_par_iter()
            .flat_map_iter(|game| roll_out_guesses(seed_of_game(self.seed, game)))
            .collect();
        let weights = regression::fit_weights(&guesses);
        println!("// Printed by `tune fit --games {} --seed {}`.", self.games, self.seed);
        println!("[");
        for (weight, name) in weights.iter().zip(FEATURE_NAMES) {
            let entry = format!("{weight:.4},");
            println!("    {entry:8} // {name}");
        }
        println!("]");
    }
}

/// Returns the strategy that plays the games. It is quick, and knows only that risk is bad, so the
/// result does not depend on the weights that are shipped.
fn rollout_strategy() -> Strategy {
    let mut weights = [0.0; FEATURE_NAMES.len()];
    weights[LOWEST_RISK] = -1.0;
    Strategy { weights, depth: 1, endgame: 200, upper_bound: 1.0, ..Strategy::default() }
}

/// Plays one game, and returns the rollouts at each of its guesses. A guess is left out if it has
/// no choice or if every rollout loses, since that says nothing about the weights.
fn roll_out_guesses(seed: u64) -> Vec<Vec<Rollout>> {
    let spec = FieldSpec::EXPERT;
    let start = first_tile(spec.size, FirstTileRule::Safe);
    let field = Minefield::random(spec, seed, start, FirstTileRule::Safe);
    let mut solver = Solver::with_strategy(rollout_strategy());
    let covered = Knowledge::new(&Position::covered(spec.size, spec.mines));
    let mut before_guesses = Vec::new();
    play_from(&mut solver, &field, covered, start, |knowledge| {
        before_guesses.push(knowledge.clone());
    });

    let mut dice = Dice::new(seed);
    let mut guesses = Vec::new();
    for knowledge in &before_guesses {
        let number_at = |tile| field.number(knowledge.pos(tile));
        let mut alternatives = solver::alternatives(knowledge, number_at);
        dice.shuffle(&mut alternatives);
        if alternatives.len() < 2 {
            continue;
        }
        let mut rollouts = Vec::new();
        for alternative in alternatives.iter().take(MAX_ROLLOUTS) {
            let first = knowledge.pos(alternative.tile);
            let won = play_from(&mut solver, &field, knowledge.clone(), first, |_| {});
            rollouts.push(Rollout { features: alternative.features, won });
        }
        if rollouts.iter().any(|rollout| rollout.won) {
            guesses.push(rollouts);
        }
    }
    guesses
}
