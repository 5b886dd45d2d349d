//! `tune losses`: shows at which stage of a game the solver guesses, and at which it loses.

use anyhow::Result;

use super::series::Series;
use crate::autoplay::play_game;
use crate::solver::{Knowledge, Strategy};

/// Each stage begins when this share of the field's tiles is open or certain, in percent.
const STAGE_STARTS: [usize; 5] = [0, 3, 20, 80, 95];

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
            let won = play_game(solver, spec, seed, self.series.first, |knowledge| {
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
        for (stage, start) in STAGE_STARTS.iter().enumerate() {
            println!(
                "from {start:2}% known: {:.2} guesses a game, {:4.1}% of games lost",
                guesses[stage] / count,
                100.0 * losses[stage] / count,
            );
        }
        Ok(())
    }
}

fn stage_of(knowledge: &Knowledge) -> usize {
    let area = knowledge.size().area();
    let percent_known = 100 * (area - knowledge.unknown_count) / area;
    STAGE_STARTS.iter().rposition(|&start| start <= percent_known).unwrap_or(0)
}
