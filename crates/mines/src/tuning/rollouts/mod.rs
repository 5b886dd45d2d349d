//! `tune rollouts`: measures how far other guesses would beat the shipped strategy's, stage by stage.
//!
//! A *rollout* draws a layout that fits a position, makes a guess, and plays the game to its end. The
//! rival guesses are played on the same layouts as the shipped one.
//!
//! One strategy's lead over another is the sum of the leads of its guesses, where the two differ
//! (Kakade and Langford, 2002). So no time goes on the games in which they agree, and far smaller
//! leads can be measured than by `tune compare`.

mod player;
#[cfg(test)]
mod tests;

use anyhow::Result;
use grid_core::Dice;
use rayon::prelude::*;

use super::changes::parse_strategy;
use super::estimate::Estimate;
use super::series::Series;
use super::stage::{STAGE_STARTS, stage_name, stage_of};
use crate::autoplay::play_game;
use crate::rules::Minefield;
use crate::solver::{Knowledge, Solver, TileId};
use player::Player;

/// Without a strategy to compare, this many of the next best tiles are the rivals.
const RIVALS: usize = 3;

/// A tile that is this much riskier than the safest is no rival.
const MAX_EXTRA_RISK: f64 = 0.1;

/// Measure what other guesses than the shipped ones would gain, at each stage of a game
///
/// It plays the games, and collects the positions that have another guess. In each it places the
/// hidden mines at random many times, and plays both guesses to the end. Gains are in percentage
/// points of the win rate, with their 95% intervals, which need some dozens of positions to be true.
#[derive(clap::Args)]
pub(super) struct Rollouts {
    /// Changes such as `depth=1,caution=0`, which make the other guesses. Without any, the other
    /// guess is whichever of the next best tiles wins most
    strategy: Option<String>,
    #[command(flatten)]
    series: Series,
    /// The most positions to play out at each stage
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(2..))]
    positions: u32,
    /// How many times to place the hidden mines of each position
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(2..))]
    layouts: u32,
}

/// A position in which the shipped guess has rivals.
struct Contest {
    knowledge: Knowledge,
    shipped: TileId,
    rivals: Vec<TileId>,
    /// The seed of the layouts.
    seed: u64,
}

impl Rollouts {
    pub(super) fn run(&self) -> Result<()> {
        let contests = self.find_contests()?;
        println!("The change in the win rate if the other guesses were made:");
        let mut total = Estimate::default();
        for stage in 0..STAGE_STARTS.len() {
            let name = stage_name(stage);
            let at_stage: Vec<&Contest> =
                contests.iter().filter(|contest| stage_of(&contest.knowledge) == stage).collect();
            let count = at_stage.len();
            match self.lead_per_game(&at_stage) {
                Some(lead) => {
                    println!("{name}: {lead}, over {count} guesses");
                    total = total.plus(lead);
                }
                None => println!("{name}: too few guesses to measure"),
            }
        }
        println!("The whole game: {total}");
        Ok(())
    }

    /// Plays out the first of `contests`, and scales their mean lead up to all of them.
    fn lead_per_game(&self, contests: &[&Contest]) -> Option<Estimate> {
        let played = contests.par_iter().take(self.positions as usize);
        let leads: Vec<f64> = played.filter_map(|contest| self.lead_of_rivals(contest)).collect();
        if leads.len() < 2 {
            return None;
        }
        let contests_per_game = contests.len() as f64 / self.series.games as f64;
        Some(Estimate::of(&leads).times(contests_per_game))
    }

    /// Plays the series, and returns the positions in which the shipped guess has rivals.
    fn find_contests(&self) -> Result<Vec<Contest>> {
        let strategy = parse_strategy(self.strategy.as_deref().unwrap_or("shipped"))?;
        let spec = self.series.spec()?;
        let games = self.series.play(&strategy, |solver, seed| {
            let mut positions = Vec::new();
            play_game(solver, spec, seed, self.series.rule(), |knowledge, guess| {
                positions.push((knowledge.clone(), knowledge.id(guess)));
            });
            let mut dice = Dice::new(!seed);
            let mut contests = Vec::new();
            for (knowledge, guess) in positions {
                contests.extend(self.contest(knowledge, guess, dice.next_u64()));
            }
            contests
        });
        Ok(games.into_iter().flatten().collect())
    }

    fn contest(&self, mut knowledge: Knowledge, guess: TileId, seed: u64) -> Option<Contest> {
        let mut solver = Solver::default();
        let (shipped, rivals) = if self.strategy.is_some() {
            let shipped = solver.best_tile(&mut knowledge).ok()??;
            (knowledge.id(shipped), vec![guess])
        } else {
            (guess, next_best_tiles(&mut solver, &knowledge, guess)?)
        };
        if rivals.is_empty() || rivals == [shipped] {
            return None;
        }
        Some(Contest { knowledge, shipped, rivals, seed })
    }

    fn lead_of_rivals(&self, contest: &Contest) -> Option<f64> {
        let halves = contest.leads_on_halves(self.layouts as usize / 2)?;
        let [first, second] = &halves;
        if self.strategy.is_some() {
            return Some((first[0] + second[0]) / 2.0);
        }
        Some((lead_of_choice(first, second) + lead_of_choice(second, first)) / 2.0)
    }
}

impl Contest {
    /// Returns each rival's lead over the shipped guess, on each of two sets of `layouts` layouts.
    fn leads_on_halves(&self, layouts: usize) -> Option<[Vec<f64>; 2]> {
        let mut player = Player::default();
        let mut dice = Dice::new(self.seed);
        let mut halves = [vec![0.0; self.rivals.len()], vec![0.0; self.rivals.len()]];
        for leads in &mut halves {
            for _ in 0..layouts {
                let mines = player.solver.random_layout(&self.knowledge, &mut dice)?;
                let field = Minefield::with_mines(self.knowledge.size(), mines);
                let baseline = player.play(&self.knowledge, &field, self.shipped)?;
                for (lead, &rival) in leads.iter_mut().zip(&self.rivals) {
                    let result = player.play(&self.knowledge, &field, rival)?;
                    *lead += (result - baseline) / layouts as f64;
                }
            }
        }
        Some(halves)
    }
}

/// Returns the tiles besides `guess` that a search of one move scores highest. It returns `None` for
/// an endgame, where the guess is known to be the best.
fn next_best_tiles(
    solver: &mut Solver,
    knowledge: &Knowledge,
    guess: TileId,
) -> Option<Vec<TileId>> {
    if solver.exact_win_chance(knowledge).is_some() {
        return None;
    }
    let mut scored = Vec::new();
    for tile in solver.plausible_guesses(knowledge, MAX_EXTRA_RISK)? {
        if tile != guess
            && let Some(score) = solver.score_guess(knowledge, tile)
        {
            scored.push((score, tile));
        }
    }
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    // Tiles with the same score are mirror images of each other.
    scored.dedup_by(|a, b| (a.0 - b.0).abs() < 1e-6);
    Some(scored.iter().take(RIVALS).map(|&(_, tile)| tile).collect())
}

/// Chooses the rival with the best lead on one set of layouts, and returns its lead on another. On
/// the set that chose it, luck would flatter it. If no rival leads, the shipped guess is kept.
fn lead_of_choice(choosing: &[f64], measuring: &[f64]) -> f64 {
    let mut best = 0.0;
    let mut lead = 0.0;
    for (&chosen_by, &measured) in choosing.iter().zip(measuring) {
        if chosen_by > best {
            best = chosen_by;
            lead = measured;
        }
    }
    lead
}
