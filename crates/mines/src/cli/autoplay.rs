//! `mines autoplay`: the solver plays, to be measured or to be watched.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Result;
use grid_core::{Dice, Flags, show_progress};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::FieldArgs;
use crate::autoplay::{SeriesResult, play_game, seed_of_game};
use crate::console::{AutoplayConsole, MinesConsole};
use crate::rules::{FieldSpec, FirstTileRule};
use crate::solver::Solver;
use crate::text;

const EXAMPLES: &str = "\
Examples:
  mines autoplay --level expert
  mines autoplay --level expert --games 10000 --first safe --seed 1";

const DEFAULT_GAMES: u64 = 1000;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Autoplay {
    #[command(flatten)]
    shape: FieldArgs,

    /// How many games [default: on a terminal, one to watch; otherwise 1000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,

    /// Names the series of deals [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// What the first tile is promised
    #[arg(long, default_value = "empty", ignore_case = true)]
    first: FirstTileRule,

    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Autoplay {
    pub(super) fn run(&self, flags: &Flags<MinesConsole>) -> Result<ExitCode> {
        let spec = self.shape.spec(None)?;
        let is_watched = self.games.is_none() && !self.json && io::stdout().is_terminal();
        if is_watched {
            return flags.open(AutoplayConsole::page(spec, self.first, self.seed));
        }
        let result = self.play_series(spec);
        let line = if self.json {
            to_json(&result).to_string()
        } else {
            text::analysis::series_summary(flags.lang(), &result)
        };
        writeln!(io::stdout(), "{line}")?;
        Ok(ExitCode::SUCCESS)
    }

    /// Plays the games on every core, and shows the progress after each hundredth of them.
    fn play_series(&self, spec: FieldSpec) -> SeriesResult {
        let games = self.games.unwrap_or(DEFAULT_GAMES);
        let seed = self.seed.unwrap_or_else(Dice::fresh_seed);
        let games_per_update = games.div_ceil(100);
        let games_played = AtomicU64::new(0);
        let play = |solver: &mut Solver, game| {
            let won = play_game(solver, spec, seed_of_game(seed, game), self.first, |_, _| {});
            let played = games_played.fetch_add(1, Ordering::Relaxed) + 1;
            if played.is_multiple_of(games_per_update) {
                show_progress(&format!("{played}/{games}"));
            }
            won
        };
        let results = (0..games).into_par_iter().map_init(Solver::default, play);
        let wins = results.filter(|&won| won).count() as u64;
        show_progress("");
        SeriesResult { spec, rule: self.first, seed, games, wins }
    }
}

fn to_json(result: &SeriesResult) -> Value {
    json!({
        "games": result.games,
        "interval": result.confidence_interval(),
        "rate": result.win_rate(),
        "seed": result.seed,
        "wins": result.wins,
    })
}
