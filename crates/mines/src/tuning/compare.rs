//! `tune compare`: plays several strategies on the same deals.
//!
//! It is a *paired comparison*. Only the deals that one strategy wins and the other loses add to the
//! error of the difference, so far fewer games are needed than with separate deals.

use std::time::Instant;

use anyhow::Result;

use super::changes::parse_strategy;
use super::estimate::Estimate;
use super::series::Series;
use crate::autoplay::play_game;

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
                play_game(solver, spec, seed, self.series.rule(), |_, _| {})
            });
            let cpu_seconds = start.elapsed().as_secs_f64() * rayon::current_num_threads() as f64;
            let wins = results.iter().filter(|&&won| won).count();
            let baseline = baseline.get_or_insert_with(|| results.clone());
            println!(
                "{name}: won {:.2}%, lead {}, {:.1} ms a game",
                100.0 * wins as f64 / games,
                lead(&results, baseline),
                1000.0 * cpu_seconds / games,
            );
        }
        Ok(())
    }
}

/// Returns how much higher one win rate is than another, on the same deals.
fn lead(results: &[bool], baseline: &[bool]) -> Estimate {
    let mut differences = Vec::new();
    for (&won, &baseline_won) in results.iter().zip(baseline) {
        differences.push(f64::from(won) - f64::from(baseline_won));
    }
    Estimate::of(&differences)
}
