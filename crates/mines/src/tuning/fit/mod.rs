//! `tune fit`: fits the weights by which the solver evaluates a position.
//!
//! The method is *temporal-difference learning* from self-play (Sutton, 1988). It starts from random
//! weights. In each round the solver plays some games with the weights so far, which gives
//! [`samples`]: positions, each with a better estimate of its chance of winning. The [`gradient`] of
//! the error on those samples then tells the [`optimiser`] how to move the weights.

mod gradient;
mod optimiser;
mod samples;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::VecDeque;

use anyhow::Result;
use grid_core::Dice;
use rayon::prelude::*;

use super::series::GameOptions;
use crate::solver::Strategy;
use crate::solver::evaluation::network::{self, ROWS, Row, WIDTH};
use optimiser::Optimiser;
use samples::{GameMix, Sample, SelfPlay};

const GAMES_PER_ROUND: usize = 500;

/// Samples are drawn from this many of the latest rounds. Older ones were made by worse weights.
const ROUNDS_KEPT: usize = 40;

/// Each sample is drawn about this many times in all. Making one costs far more than using it.
const USES_PER_SAMPLE: usize = 2;

/// The weights move once for each batch of samples, which two threads share.
const BATCH_SIZE: usize = 256;

/// The learning rate falls evenly from this to nothing.
const FIRST_LEARNING_RATE: f32 = 0.002;

/// Fit the weights from nothing, and print them as solver/evaluation/weights.rs. It takes about
/// half an hour of CPU time
#[derive(clap::Args)]
pub(super) struct Fit {
    #[command(flatten)]
    options: GameOptions,
    /// How many games to play. They are a mix of fields and promises, unless the flags choose one
    #[arg(long, default_value_t = 700_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The seed of the first weights and of the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Fit {
    pub(super) fn run(&self) -> Result<()> {
        let mix = GameMix { spec: self.options.spec()?, rule: self.options.first };
        println!("// Printed by `tune fit {}`.", self.flags(mix));
        println!("[");
        for row in self.fit_weights(mix) {
            let numbers: Vec<String> = row.iter().map(|weight| format!("{weight:.4}")).collect();
            println!("    [{}],", numbers.join(", "));
        }
        println!("]");
        Ok(())
    }

    /// Returns the flags that repeat this fit.
    fn flags(&self, mix: GameMix) -> String {
        let mut flags = format!("--games {} --seed {}", self.games, self.seed);
        if let Some(spec) = mix.spec {
            flags += &format!(" --size {} --mines {}", spec.size, spec.mines);
        }
        if let Some(rule) = mix.rule {
            flags += &format!(" --first {rule:?}").to_lowercase();
        }
        flags
    }

    fn fit_weights(&self, mix: GameMix) -> Vec<Row> {
        let mut dice = Dice::new(self.seed);
        let mut optimiser = Optimiser::new(random_weights(&mut dice));
        let mut kept: VecDeque<Vec<Sample>> = VecDeque::new();
        let rounds = (self.games as usize).div_ceil(GAMES_PER_ROUND);
        for round in 0..rounds {
            let new_samples = play_round(&optimiser.average_weights, mix, &mut dice);
            let batches = USES_PER_SAMPLE * new_samples.len() / BATCH_SIZE;
            kept.push_back(new_samples);
            if kept.len() > ROUNDS_KEPT {
                kept.pop_front();
            }

            let samples: Vec<&Sample> = kept.iter().flatten().collect();
            let learning_rate = FIRST_LEARNING_RATE * (1.0 - round as f32 / rounds as f32);
            for _ in 0..batches {
                let batch: Vec<&Sample> =
                    (0..BATCH_SIZE).map(|_| samples[dice.below(samples.len())]).collect();
                let gradient = gradient::of_batch(&batch, &optimiser.weights);
                optimiser.step(&gradient, learning_rate);
            }
        }
        optimiser.average_weights
    }
}

/// Returns small random weights. The more inputs a layer has, the smaller its weights are, so that
/// every layer's units begin at about the same size. The output begins near zero.
fn random_weights(dice: &mut Dice) -> Vec<Row> {
    let mut weights = vec![[0.0; WIDTH]; ROWS];
    let mut randomise = |rows: &mut [Row], largest: f32| {
        for weight in rows.as_flattened_mut() {
            *weight = largest * (dice.below(2001) as f32 / 1000.0 - 1.0);
        }
    };
    for layer in [network::TILE_LAYER, network::REGION_LAYER, network::HIDDEN_LAYER] {
        let largest = (2.0 / layer.len() as f32).sqrt();
        randomise(&mut weights[layer], largest);
    }
    randomise(&mut weights[network::OUTPUT_ROW..], 0.005);
    weights
}

fn play_round(weights: &[Row], mix: GameMix, dice: &mut Dice) -> Vec<Sample> {
    let strategy = quick_strategy(weights);
    let seeds: Vec<u64> = (0..GAMES_PER_ROUND).map(|_| dice.next_u64()).collect();
    let play = |seed| SelfPlay::samples_of_game(&strategy, mix, seed);
    seeds.into_par_iter().flat_map_iter(play).collect()
}

/// Returns the strategy that plays the games. It searches little, and relies on `weights` alone.
fn quick_strategy(weights: &[Row]) -> Strategy {
    Strategy {
        weights: Cow::Owned(weights.to_vec()),
        depth: 1,
        caution: 0.0,
        endgame: 300,
        optimism: 1.15,
        ..Strategy::default()
    }
}
