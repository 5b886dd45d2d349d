//! The options that name a series of seeded deals, and playing that series on every core.

use anyhow::Result;
use grid_core::Size;
use rayon::prelude::*;

use crate::autoplay::seed_of_game;
use crate::rules::{FieldSpec, FirstTileRule, Level};
use crate::solver::{Solver, Strategy};

#[derive(clap::Args)]
pub(super) struct Series {
    #[arg(long, default_value = "expert")]
    level: Level,
    /// A custom size such as 24x20, in place of the level's
    #[arg(long)]
    size: Option<Size>,
    /// A custom number of mines
    #[arg(long)]
    mines: Option<usize>,
    /// What the first tile is promised
    #[arg(long, default_value = "safe")]
    pub(super) first: FirstTileRule,
    #[arg(long, default_value_t = 60_000, value_parser = clap::value_parser!(u64).range(2..))]
    pub(super) games: u64,
    #[arg(long, default_value_t = 2)]
    seed: u64,
}

impl Series {
    pub(super) fn spec(&self) -> Result<FieldSpec> {
        let default = FieldSpec::from_options(Some(self.level), self.size, None);
        FieldSpec::new(default.size, self.mines.unwrap_or(default.mines))
    }

    /// Calls `play` with a solver and the seed of each game, and returns the results in order.
    pub(super) fn play<T: Send>(
        &self,
        strategy: &Strategy,
        play: impl Fn(&mut Solver, u64) -> T + Sync,
    ) -> Vec<T> {
        let new_solver = || Solver::with_strategy(strategy.clone());
        let games = (0..self.games).into_par_iter();
        games
            .map_init(new_solver, |solver, game| play(solver, seed_of_game(self.seed, game)))
            .collect()
    }
}
