//! Fits the solver's weights to its own play.
//!
//! Each round solves seeded boards with the weights so far. At each depth of each beam, it sets the
//! position that led to the solution beside another that the beam kept. Logistic regression then
//! finds the weights that best tell the two apart.

use clap::ValueEnum;
use grid_core::{Cancel, Dice, Size};
use rayon::prelude::*;

use crate::rules::{Board, Move};
use crate::solver::Metric;
use crate::solver::approach::Strategy;
use crate::solver::features::{self, Feature};
use crate::solver::patterns::Patterns;
use crate::solver::position::Position;
use crate::solver::weights::Weights;

/// Far from the seeds that the benchmarks and `compare` use.
const FIRST_SEED: u64 = 1 << 40;

/// How many others each position that led on is set beside.
const RIVALS: usize = 2;

/// A weight counts hundredths.
const SCALE: f64 = 100.0;

/// The pull of each weight towards 0, which settles those of rare features.
const RIDGE: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Set {
    /// For moves, on up to 25 cells
    Small,
    /// For moves, on larger boards
    Large,
    /// For slides
    Slides,
}

#[derive(clap::Args)]
pub(super) struct Fit {
    set: Set,
    /// How many times to play and fit
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u64).range(1..100))]
    rounds: u64,
    /// The boards of the last round. Each round before it has two thirds as many as the next.
    #[arg(long, default_value_t = 900, value_parser = clap::value_parser!(u64).range(1..1_000_000))]
    boards: u64,
    /// The width of the beam
    #[arg(long, default_value = "1000", value_parser = crate::compare::read_width)]
    width: usize,
}

/// The features that a rival has more of than the position that led on, and by how many.
type Sample = Vec<(u8, i16)>;

impl Fit {
    pub(super) fn run(self) {
        let Self { set, rounds, boards, width } = self;
        let (metric, sides) = match set {
            Set::Small => (Metric::Moves, [5, 5]),
            Set::Large => (Metric::Moves, [6, 7]),
            Set::Slides => (Metric::Slides, [4, 4]),
        };
        let mut weights = Weights::unfitted();
        weights.0[Feature::Pattern as usize] = if set == Set::Small { 50 } else { 0 };
        let (mut strategy, mut seed) = (Strategy { metric, width, weights }, FIRST_SEED);
        for round in 1..=rounds {
            let count = (round..rounds).fold(boards, |count, _| (count * 2).div_ceil(3));
            let deal = |seed: u64| {
                let side = sides[seed as usize % sides.len()];
                play(&Position::of(&Board::deal(Size::new(side, side), seed)), &strategy, seed)
            };
            let games: Vec<_> = (seed..seed + count).into_par_iter().map(deal).collect();
            seed += count;
            let mean = games.iter().map(|game| game.0).sum::<usize>() as f64 / count as f64;
            eprintln!("round {round}: {count} boards took {mean:.2} {} on average", metric.name());
            let samples = Vec::from_iter(games.into_iter().flat_map(|game| game.1));
            strategy.weights = regress(&samples);
        }
        let (named, neighbours) = strategy.weights.0.split_at(features::NAMED.len());
        let name = format!("{set:?}").to_lowercase();
        println!(
            "# Written by examples/tune: fit {name} --rounds {rounds} --boards {boards} --width {width}"
        );
        features::NAMED
            .iter()
            .zip(named)
            .for_each(|(feature, weight)| println!("{feature:?} {weight}"));
        println!("# Neighbours");
        for row in neighbours.chunks(16) {
            println!("{}", row.iter().map(|weight| format!("{weight:5}")).collect::<String>());
        }
    }
}

/// How far the beam goes, to the goal or until it sticks, and what it teaches.
fn play(start: &Position, strategy: &Strategy, seed: u64) -> (usize, Vec<Sample>) {
    let (trail, mut dice) = (strategy.search(start, &Cancel::default()), Dice::new(seed));
    let features_after = |moves: &[Move]| {
        let mut position = start.clone();
        position.play(moves);
        let mut counts = features::of(&position);
        if strategy.weights.0[Feature::Pattern as usize] != 0 {
            let saved = Patterns::of(start.size).totals(start, moves);
            counts[Feature::Pattern as usize] = -saved.iter().sum::<i32>();
        }
        counts
    };
    let solution = trail.moves();
    let steps = solution.chunk_by(|a, b| strategy.metric == Metric::Slides && a == b);
    let (mut samples, mut played) = (Vec::new(), 0);
    for (depth, step) in (1..).zip(steps) {
        played += step.len();
        let chosen = features_after(&solution[..played]);
        for _ in 0..RIVALS {
            let rival = features_after(&trail.moves_to(depth, dice.below(strategy.width)));
            let more = (0..).zip(rival.iter().zip(&chosen)).map(|(n, (a, b))| (n, (a - b) as i16));
            samples.push(more.filter(|&(_, count)| count != 0).collect());
        }
    }
    (strategy.metric.length(&solution), samples)
}

/// The likeliest weights, by Newton's method.
fn regress(samples: &[Sample]) -> Weights {
    let count = features::count();
    let mut weights = vec![0.0; count];
    loop {
        // A row for each weight: the curvature, and last the slope.
        let mut rows = vec![vec![0.0; count + 1]; count];
        for (n, row) in rows.iter_mut().enumerate() {
            (row[n], row[count]) = (RIDGE, -RIDGE * weights[n]);
        }
        for sample in samples {
            let lead: f64 =
                sample.iter().map(|&(n, more)| weights[usize::from(n)] * f64::from(more)).sum();
            let wrong = 1.0 / (1.0 + lead.exp());
            for &(n, more) in sample {
                let (row, slope) = (&mut rows[usize::from(n)], wrong * f64::from(more));
                row[count] += slope;
                for &(other, also) in sample {
                    row[usize::from(other)] += slope * (1.0 - wrong) * f64::from(also);
                }
            }
        }
        let steps = solve_linear(rows);
        weights.iter_mut().zip(&steps).for_each(|(weight, step)| *weight += step);
        // Each step squares the error, so what is left after this one is lost in the rounding.
        if steps.iter().all(|step| step.abs() < 0.05) {
            return Weights(weights.iter().map(|weight| (weight * SCALE).round() as i32).collect());
        }
    }
}

/// Gauss-Jordan elimination. The ridge keeps every pivot positive.
fn solve_linear(mut rows: Vec<Vec<f64>>) -> Vec<f64> {
    for n in 0..rows.len() {
        let pivot: Vec<f64> = rows[n].iter().map(|value| value / rows[n][n]).collect();
        for row in &mut rows {
            let factor = row[n];
            row.iter_mut().zip(&pivot).for_each(|(value, above)| *value -= factor * above);
        }
        rows[n] = pivot;
    }
    rows.iter().map(|row| row[rows.len()]).collect()
}
