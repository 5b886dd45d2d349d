//! `mines autoplay`: the solver plays, to be measured or to be watched.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Result;
use grid_core::{Dice, Flags, show_progress, tr};
use rayon::prelude::*;
use serde_json::json;

use super::Shape;
use crate::autoplay::{seed_of_game, wins};
use crate::console::{Mines, Robot};
use crate::rules::Promise;
use crate::solver::Solver;

const EXAMPLES: &str = "\
Examples:
  mines autoplay --level expert
  mines autoplay --level expert --games 10000 --first safe --seed 1";

const USUAL_GAMES: u64 = 1000;

/// Let the solver play, and measure how often it wins
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Autoplay {
    #[command(flatten)]
    shape: Shape,

    /// How many games [default: on a terminal, one to watch; otherwise 1000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,

    /// Names the series of deals [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// What the first tile is promised
    #[arg(long, default_value = "empty", ignore_case = true)]
    first: Promise,

    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Autoplay {
    pub(super) fn run(&self, flags: &Flags<Mines>) -> Result<ExitCode> {
        let setup = self.shape.setup(None)?;
        if self.games.is_none() && !self.json && io::stdout().is_terminal() {
            return flags.open(Robot::page(setup, self.first, self.seed));
        }
        let (games, seed) =
            (self.games.unwrap_or(USUAL_GAMES), self.seed.unwrap_or_else(Dice::fresh_seed));
        let played = AtomicU64::new(0);
        let play = |solver: &mut Solver, game| {
            let won = wins(solver, setup, seed_of_game(seed, game), self.first);
            let played = played.fetch_add(1, Ordering::Relaxed) + 1;
            if played.is_multiple_of(games.div_ceil(100)) {
                show_progress(&format!("{played}/{games}"));
            }
            u64::from(won)
        };
        let wins: u64 = (0..games).into_par_iter().map_init(Solver::default, play).sum();
        show_progress("");
        let (rate, interval) = (wins as f64 / games as f64, wilson(wins, games));
        let [percent, low, high] = [rate, interval[0], interval[1]].map(|chance| chance * 100.0);
        let line = match self.json {
            true => json!({"games": games, "wins": wins, "rate": rate, "interval": interval, "seed": seed}).to_string(),
            false => tr!(
                flags.lang(),
                "{setup}, 시드 {seed}: {games}판 중 {wins}승, {percent:.2}% (95% 구간 {low:.2}% ~ {high:.2}%)",
                "{setup}, seed {seed}: won {wins} of {games}, {percent:.2}% (95% interval {low:.2}% to {high:.2}%)"
            ),
        };
        writeln!(io::stdout(), "{line}")?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Wilson's 95% interval, which stays between 0 and 1 however few the games.
fn wilson(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    let (wins, games) = (wins as f64, games as f64);
    let (middle, reach) =
        (wins + Z * Z / 2.0, Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt());
    let [low, high] = [middle - reach, middle + reach].map(|end| end / (games + Z * Z));
    [low.clamp(0.0, wins / games), high.clamp(wins / games, 1.0)]
}
