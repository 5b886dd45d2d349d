//! `tune losses`: shows at which stage of a game the solver guesses, and at which it loses.

use anyhow::Result;

use super::series::Series;
use super::stage::{STAGE_STARTS, stage_name, stage_of};
use crate::autoplay::play_game;
use crate::solver::Strategy;

/// Play the shipped strategy, and print its guesses and losses at each stage of a game
#[derive(clap::Args)]
pub(super) struct Losses {
    #[command(flatten)]
    series: Series,
}

struct PlayedGame {
    won: bool,
    /// The stage of each guess, as an index of [`STAGE_STARTS`].
    guesses: Vec<usize>,
}

impl Losses {
    pub(super) fn run(&self) -> Result<()> {
        let spec = self.series.spec()?;
        let games = self.series.play(&Strategy::default(), |solver, seed| {
            let mut guesses = Vec::new();
            let won = play_game(solver, spec, seed, self.series.rule(), |knowledge, _| {
                guesses.push(stage_of(knowledge));
            });
            PlayedGame { won, guesses }
        });

        let mut guesses = [0.0; STAGE_STARTS.len()];
        let mut losses = [0.0; STAGE_STARTS.len()];
        for game in &games {
            for &stage in &game.guesses {
                guesses[stage] += 1.0;
            }
            if !game.won
                && let Some(&stage) = game.guesses.last()
            {
                losses[stage] += 1.0;
            }
        }
        let count = games.len() as f64;
        for stage in 0..STAGE_STARTS.len() {
            println!(
                "{}: {:.2} guesses a game, {:4.1}% of games lost",
                stage_name(stage),
                guesses[stage] / count,
                100.0 * losses[stage] / count,
            );
        }
        Ok(())
    }
}
