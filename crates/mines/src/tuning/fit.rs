//! Fits the weights of a first impression.
//!
//! At a guess, a few rival tiles are each opened on the same field and played to the end. The
//! field's own luck is then the same for all, so their results differ only by what each showed.
//! The weights are those under which the winners among the rivals are likeliest, if each wins in
//! proportion to its worth: a Poisson regression with an effect of its own for every guess.

use grid_core::Dice;
use rayon::prelude::*;

use crate::autoplay::{first_tile, seed_of_game, wins_from};
use crate::rules::{Promise, Setup, ordinary};
use crate::solver::{self, Notes, Position, Solver, Strategy, TRAITS, Traits};

const RIVALS: usize = 5;

/// The weights have stopped moving in their fourth decimal long before these are through.
const STEPS: usize = 8;
const SWEEPS: usize = 400;

/// The rivals at one guess: what each showed, and whether it went on to win.
type Contest = Vec<(Traits, bool)>;

/// Fit the weights from nothing, and print them as solver/weights.rs
#[derive(clap::Args)]
pub(super) struct Fit {
    #[arg(long, default_value_t = 40_000)]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Fit {
    pub(super) fn run(&self) {
        // The player who plays the rivals out is a quick one, and knows only that risk is bad.
        let weights =
            TRAITS.map(|name| if name == "the least risk, with none" { -1.0 } else { 0.0 });
        let player = Strategy { weights, depth: 1, endgame: 200, hope: 1.0, ..Strategy::default() };
        let play = |game| contests(player, seed_of_game(self.seed, game));
        let contests: Vec<Contest> = (0..self.games).into_par_iter().flat_map_iter(play).collect();
        println!("// Printed by `tune fit --games {} --seed {}`.\n[", self.games, self.seed);
        for (weight, name) in likeliest(&contests).iter().zip(TRAITS) {
            println!("    {:8} // {name}", format!("{weight:.4},"));
        }
        println!("]");
    }
}

/// The contests of one game, but for those that nobody won, which say nothing.
fn contests(strategy: Strategy, seed: u64) -> Vec<Contest> {
    let (setup, mut dice) = (Setup::EXPERT, Dice::new(seed));
    let start = first_tile(setup.size, Promise::Safe);
    let field = ordinary(setup, seed, start, Promise::Safe);
    let (mut solver, mut guesses) = (Solver::default(), Vec::new());
    solver.strategy = strategy;
    let covered = Notes::new(&Position::covered(setup.size, setup.mines));
    wins_from(&mut solver, &field, covered, start, |notes, _| guesses.push(notes.clone()));
    let contest = |notes: &Notes| -> Option<Contest> {
        let mut rivals = solver::rivals(notes, |tile| field.number(notes.pos(tile)))?;
        dice.shuffle(&mut rivals);
        let play = |&(tile, traits): &(_, Traits)| {
            (traits, wins_from(&mut solver, &field, notes.clone(), notes.pos(tile), |_, _| {}))
        };
        (rivals.len() > 1).then(|| rivals.iter().take(RIVALS).map(play).collect())
    };
    guesses.iter().filter_map(contest).filter(|rivals| rivals.iter().any(|it| it.1)).collect()
}

/// Newton's method. Each step solves its linear equations by sweeping over them in turn.
fn likeliest(contests: &[Contest]) -> Traits {
    let mut weights: Traits = [0.0; _];
    for _ in 0..STEPS {
        let (mut slope, mut curve): (Traits, [Traits; TRAITS.len()]) = ([0.0; _], [[0.0; _]; _]);
        for rivals in contests {
            let worths: Vec<f64> = rivals.iter().map(|it| solver::worth(&it.0, &weights)).collect();
            let (total, wins) =
                (worths.iter().sum::<f64>(), rivals.iter().filter(|it| it.1).count());
            let mean: Traits = std::array::from_fn(|i| {
                rivals.iter().zip(&worths).map(|(it, worth)| it.0[i] * worth / total).sum()
            });
            for ((traits, won), worth) in rivals.iter().zip(&worths) {
                let apart: Traits = std::array::from_fn(|i| traits[i] - mean[i]);
                let expected = wins as f64 * worth / total;
                for (i, row) in curve.iter_mut().enumerate() {
                    slope[i] += f64::from(*won) * apart[i];
                    row.iter_mut()
                        .zip(apart)
                        .for_each(|(sum, it)| *sum += expected * apart[i] * it);
                }
            }
        }
        let mut step: Traits = [0.0; _];
        for i in (0..step.len()).cycle().take(SWEEPS * step.len()) {
            let met: f64 = curve[i].iter().zip(step).map(|(curve, step)| curve * step).sum();
            step[i] += (slope[i] - met) / curve[i][i].max(f64::MIN_POSITIVE);
        }
        weights.iter_mut().zip(step).for_each(|(weight, step)| *weight += step);
    }
    weights
}
