//! The options that name a series of seeded deals, and playing that series on every core.

use anyhow::Result;
use grid_core::Size;
use rayon::prelude::*;

use crate::autoplay::seed_of_game;
use crate::rules::{FieldSpec, FirstTileRule, Level};
use crate::solver::{Solver, Strategy};

/// The kind of game to play. Each subcommand has its own default for what is not given.
#[derive(Clone, Copy, Default, clap::Args)]
pub(super) struct GameOptions {
    /// One of the three usual fields
    #[arg(long)]
    level: Option<Level>,
    /// A custom size such as 24x20, in place of the level's
    #[arg(long)]
    size: Option<Size>,
    /// A custom number of mines
    #[arg(long)]
    mines: Option<usize>,
    /// What the first tile is promised
    #[arg(long)]
    pub(super) first: Option<FirstTileRule>,
}

impl GameOptions {
    /// Returns the field that the options choose, or `None` if they say nothing about it.
    pub(super) fn spec(&self) -> Result<Option<FieldSpec>> {
        if self.level.is_none() && self.size.is_none() && self.mines.is_none() {
            return Ok(None);
        }
        let level = self.level.unwrap_or(Level::Expert);
        let default = FieldSpec::from_options(Some(level), self.size, None);
        let spec = FieldSpec::new(default.size, self.mines.unwrap_or(default.mines))?;
        Ok(Some(spec))
    }
}

#[derive(clap::Args)]
pub(super) struct Series {
    #[command(flatten)]
    options: GameOptions,
    /// How many games to play. They are Expert with a safe first tile, unless the flags say otherwise
    #[arg(long, default_value_t = 60_000, value_parser = clap::value_parser!(u64).range(2..))]
    pub(super) games: u64,
    /// The seed that deals the games
    #[arg(long, default_value_t = 2)]
    pub(super) seed: u64,
}

impl Series {
    pub(super) fn spec(&self) -> Result<FieldSpec> {
        Ok(self.options.spec()?.unwrap_or(FieldSpec::EXPERT))
    }

    pub(super) fn rule(&self) -> FirstTileRule {
        self.options.first.unwrap_or(FirstTileRule::Safe)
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
