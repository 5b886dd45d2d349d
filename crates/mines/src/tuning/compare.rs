//! Strategies side by side, on the same deals.

use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;

use crate::autoplay::{seed_of_game, wins};
use crate::rules::{Promise, Setup};
use crate::solver::{Solver, Strategy};

/// Play each strategy on the same deals, and print its lead over the first
#[derive(clap::Args)]
pub(super) struct Compare {
    /// `shipped`, or changes to it such as `depth=1,trust=0.5` or `weights=FILE`
    #[arg(required = true, num_args = 2..)]
    strategies: Vec<String>,
    #[arg(long, default_value_t = 60_000, value_parser = clap::value_parser!(u64).range(2..))]
    games: u64,
    #[arg(long, default_value_t = 2)]
    seed: u64,
}

impl Compare {
    pub(super) fn run(&self) -> Result<()> {
        let strategies: Vec<_> =
            self.strategies.iter().map(|it| read(it)).collect::<Result<_>>()?;
        let (games, mut first) = (self.games as f64, None);
        for (name, strategy) in self.strategies.iter().zip(strategies) {
            let start = Instant::now();
            let play = |solver: &mut Solver, game| {
                solver.strategy = strategy;
                wins(solver, Setup::EXPERT, seed_of_game(self.seed, game), Promise::Safe)
            };
            let results: Vec<bool> =
                (0..self.games).into_par_iter().map_init(Solver::default, play).collect();
            let first = first.get_or_insert_with(|| results.clone());
            let count = |pair| results.iter().zip(&*first).filter(|&it| it == pair).count() as f64;
            let (gained, lost) = (count((&true, &false)), count((&false, &true)));
            // Only the deals that one wins and the other loses vary the difference.
            let lead = (gained - lost) / games;
            let error = (((gained + lost) / games - lead * lead) / (games - 1.0)).sqrt();
            let threads = rayon::current_num_threads() as f64;
            println!(
                "{name}: won {:.2}%, lead {:+.2} +- {:.2} points (95%), {:.1} ms a game",
                100.0 * (gained + count((&true, &true))) / games,
                100.0 * lead,
                196.0 * error,
                start.elapsed().as_secs_f64() * 1000.0 * threads / games,
            );
        }
        Ok(())
    }
}

fn read(changes: &str) -> Result<Strategy> {
    let mut strategy = Strategy::default();
    for change in changes.split(',').filter(|&change| change != "shipped") {
        apply(change, &mut strategy).with_context(|| format!("cannot apply '{change}'"))?;
    }
    Ok(strategy)
}

fn apply(change: &str, strategy: &mut Strategy) -> Result<()> {
    let (name, value) = change.split_once('=').context("write NAME=VALUE")?;
    match name {
        "depth" => strategy.depth = value.parse()?,
        "finalists" => strategy.finalists = value.parse()?,
        "within" => strategy.within = value.parse()?,
        "next_guesses" => strategy.next_guesses = value.parse()?,
        "vagueness" => strategy.vagueness = value.parse()?,
        "trust" => strategy.trust = value.parse()?,
        "twin_credit" => strategy.twin_credit = value.parse()?,
        "hope" => strategy.hope = value.parse()?,
        "endgame" => strategy.endgame = value.parse::<u16>()?.into(),
        "weights" => {
            let text = std::fs::read_to_string(value)?;
            let numbers =
                text.lines().filter_map(|line| line.split(',').next()?.trim().parse().ok());
            let numbers: Vec<f64> = numbers.collect();
            ensure!(numbers.len() == strategy.weights.len(), "it is not what `fit` prints");
            strategy.weights.copy_from_slice(&numbers);
        }
        _ => bail!("solver/strategy.rs has the names"),
    }
    Ok(())
}
