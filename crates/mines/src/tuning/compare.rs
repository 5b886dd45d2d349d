//! `tune compare`: plays several strategies on the same deals.
//!
//! It is a *paired comparison*. Only the deals that one strategy wins and the other loses add to the
//! error of the difference, so far fewer games are needed than with separate deals.

use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};

use super::series::Series;
use crate::autoplay::play_game;
use crate::solver::Strategy;
use crate::solver::evaluation::network::{ROWS, Row, WIDTH};

/// A 95% confidence interval reaches this many standard errors to each side.
const Z_95: f64 = 1.96;

/// Play each strategy on the same deals, and print its lead over the first
#[derive(clap::Args)]
pub(super) struct Compare {
    /// `shipped`, or changes to it such as `depth=1,caution=0` or `weights=FILE`
    #[arg(required = true, num_args = 2..)]
    strategies: Vec<String>,
    #[command(flatten)]
    series: Series,
}

impl Compare {
    pub(super) fn run(&self) -> Result<()> {
        let mut strategies = Vec::new();
        for name in &self.strategies {
            strategies.push(parse_strategy(name)?);
        }
        let spec = self.series.spec()?;
        let games = self.series.games as f64;
        let mut baseline = None;
        for (name, strategy) in self.strategies.iter().zip(strategies) {
            let start = Instant::now();
            let results = self.series.play(&strategy, |solver, seed| {
                play_game(solver, spec, seed, self.series.first, |_| {})
            });
            let cpu_seconds = start.elapsed().as_secs_f64() * rayon::current_num_threads() as f64;
            let wins = results.iter().filter(|&&won| won).count();
            let baseline = baseline.get_or_insert_with(|| results.clone());
            let lead = Lead::between(&results, baseline);
            println!(
                "{name}: won {:.2}%, lead {:+.2} +- {:.2} points (95%), {:.1} ms a game",
                100.0 * wins as f64 / games,
                100.0 * lead.mean,
                100.0 * Z_95 * lead.standard_error,
                1000.0 * cpu_seconds / games,
            );
        }
        Ok(())
    }
}

/// How much higher one win rate is than another, on the same deals.
struct Lead {
    mean: f64,
    standard_error: f64,
}

impl Lead {
    fn between(results: &[bool], baseline: &[bool]) -> Self {
        let mut gained = 0.0;
        let mut lost = 0.0;
        for (&won, &baseline_won) in results.iter().zip(baseline) {
            if won && !baseline_won {
                gained += 1.0;
            } else if !won && baseline_won {
                lost += 1.0;
            }
        }
        let games = results.len() as f64;
        let mean = (gained - lost) / games;
        let variance = (gained + lost) / games - mean * mean;
        Self { mean, standard_error: (variance / (games - 1.0)).sqrt() }
    }
}

/// Reads a list of changes to the shipped strategy, which are separated by commas.
fn parse_strategy(changes: &str) -> Result<Strategy> {
    let mut strategy = Strategy::default();
    for change in changes.split(',').filter(|&change| change != "shipped") {
        apply_change(change, &mut strategy).with_context(|| format!("cannot apply '{change}'"))?;
    }
    Ok(strategy)
}

fn apply_change(change: &str, strategy: &mut Strategy) -> Result<()> {
    let (name, value) = change.split_once('=').context("write NAME=VALUE")?;
    match name {
        "weights" => strategy.weights = read_weights(value)?.into(),
        "depth" => strategy.depth = value.parse()?,
        "finalists" => strategy.finalists = value.parse()?,
        "margin" => strategy.margin = value.parse()?,
        "next_guesses" => strategy.next_guesses = value.parse()?,
        "untouched_penalty" => strategy.untouched_penalty = value.parse()?,
        "min_chance" => strategy.min_chance = value.parse()?,
        "caution" => strategy.caution = value.parse()?,
        "endgame" => strategy.endgame = value.parse::<u16>()?.into(),
        "optimism" => strategy.optimism = value.parse()?,
        _ => bail!("solver/guess/strategy.rs has the names"),
    }
    Ok(())
}

/// Reads a file that `tune fit` printed. Its first line is a comment.
fn read_weights(path: &str) -> Result<Vec<Row>> {
    let text = std::fs::read_to_string(path)?;
    let mut numbers: Vec<f32> = Vec::new();
    for line in text.lines().skip(1) {
        for word in line.split(['[', ']', ',', ' ']).filter(|word| !word.is_empty()) {
            numbers.push(word.parse().context("it is not what `fit` prints")?);
        }
    }
    ensure!(numbers.len() == ROWS * WIDTH, "it is not what `fit` prints");
    let (rows, _) = numbers.as_chunks();
    Ok(rows.to_vec())
}
