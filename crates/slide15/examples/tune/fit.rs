//! Fits the solver's weights to its own play.
//!
//! Each round solves seeded boards with the weights so far. At each depth of each beam, it pairs the
//! position that led to the solution with others that the beam kept, called its rivals. Logistic
//! regression then finds the weights that best tell the two apart. This is known as pairwise learning
//! to rank.

use clap::ValueEnum;
use grid_core::{Cancel, Dice, Size};
use rayon::prelude::*;

use crate::regression::{self, Sample, Term};
use crate::rules::{Board, Move};
use crate::solver::Metric;
use crate::solver::features::{self, Feature, NAMED_FEATURES};
use crate::solver::patterns::Patterns;
use crate::solver::position::Position;
use crate::solver::strategy::Strategy;
use crate::solver::weights::Weights;

/// The boards are dealt from seeds far from those that the benchmarks and `compare` use.
const FIRST_SEED: u64 = 1 << 40;

const RIVALS_PER_DEPTH: usize = 2;

/// The solver's weights are whole numbers that count hundredths.
const WEIGHT_SCALE: f64 = 100.0;

/// The weight of the pattern databases in the first round, for the set that uses them.
const FIRST_PATTERN_WEIGHT: i32 = 50;

const WEIGHTS_PER_LINE: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum WeightSet {
    /// For moves, on up to 25 cells
    Small,
    /// For moves, on larger boards
    Large,
    /// For slides
    Slides,
}

#[derive(clap::Args)]
pub(super) struct Fit {
    set: WeightSet,
    /// How many times to play and fit
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u64).range(1..100))]
    rounds: u64,
    /// The boards of the last round. Each round before it has two thirds as many as the next.
    #[arg(long, default_value_t = 900, value_parser = clap::value_parser!(u64).range(1..1_000_000))]
    boards: u64,
    /// The width of the beam
    #[arg(long, default_value = "1000", value_parser = crate::compare::parse_width)]
    width: usize,
}

impl WeightSet {
    fn metric(self) -> Metric {
        match self {
            Self::Small | Self::Large => Metric::Moves,
            Self::Slides => Metric::Slides,
        }
    }

    /// Deals a board of the kind that this set is fitted on.
    fn deal(self, seed: u64) -> Board {
        let side = match self {
            Self::Small => 5,
            Self::Large if seed.is_multiple_of(2) => 6,
            Self::Large => 7,
            Self::Slides => 4,
        };
        Board::deal(Size::new(side, side), seed)
    }
}

impl Fit {
    pub(super) fn run(self) {
        let metric = self.set.metric();
        let mut strategy = Strategy { metric, width: self.width, weights: Weights::unfitted() };
        if self.set == WeightSet::Small {
            strategy.weights.0[Feature::Pattern as usize] = FIRST_PATTERN_WEIGHT;
        }
        let mut first_seed = FIRST_SEED;
        for round in 1..=self.rounds {
            let count = self.boards_in_round(round);
            let games: Vec<Game> = (first_seed..first_seed + count)
                .into_par_iter()
                .map(|seed| play(&Position::from_board(&self.set.deal(seed)), &strategy, seed))
                .collect();
            first_seed += count;

            let mean = games.iter().map(|game| game.length).sum::<usize>() as f64 / count as f64;
            eprintln!("round {round}: {count} boards took {mean:.2} {} on average", metric.unit());
            let samples: Vec<Sample> = games.into_iter().flat_map(|game| game.samples).collect();
            let fitted = regression::fit_weights(&samples, features::feature_count());
            let rounded = fitted.iter().map(|weight| (weight * WEIGHT_SCALE).round() as i32);
            strategy.weights = Weights(rounded.collect());
        }
        self.print(&strategy.weights);
    }

    fn boards_in_round(&self, round: u64) -> u64 {
        let mut count = self.boards;
        for _ in round..self.rounds {
            count = (count * 2).div_ceil(3);
        }
        count
    }

    /// Prints `weights` in the form of the files in `src/solver/weights`.
    fn print(&self, weights: &Weights) {
        let Self { set, rounds, boards, width } = self;
        let name = format!("{set:?}").to_lowercase();
        println!(
            "# Written by examples/tune: fit {name} --rounds {rounds} --boards {boards} --width {width}"
        );
        for feature in NAMED_FEATURES {
            println!("{feature:?} {}", weights.of(feature));
        }
        println!("# Neighbours");
        for line in weights.0[NAMED_FEATURES.len()..].chunks(WEIGHTS_PER_LINE) {
            for weight in line {
                print!("{weight:5}");
            }
            println!();
        }
    }
}

/// What one run of a beam has shown.
struct Game {
    /// How far the beam went, until it reached the goal or got stuck.
    length: usize,
    samples: Vec<Sample>,
}

/// Runs a beam from `start`. The rivals are picked at random, by `seed`.
fn play(start: &Position, strategy: &Strategy, seed: u64) -> Game {
    let tree = strategy.search(start, &Cancel::default());
    let solution = tree.best_moves();
    // Each depth is one move, or in the beam over slides a run of equal moves.
    let steps = solution.chunk_by(|a, b| strategy.metric == Metric::Slides && a == b);
    let mut dice = Dice::new(seed);
    let mut samples = Vec::new();
    let mut played = 0;
    for (index, step) in steps.enumerate() {
        played += step.len();
        let chosen = features_after(start, &solution[..played], &strategy.weights);
        for _ in 0..RIVALS_PER_DEPTH {
            let rival_moves = tree.moves_to(index + 1, dice.below(strategy.width));
            let rival = features_after(start, &rival_moves, &strategy.weights);
            samples.push(difference(&rival, &chosen));
        }
    }
    Game { length: strategy.metric.length(&solution), samples }
}

/// Counts the features of the position that `moves` lead to. [`Feature::Pattern`] is counted from
/// its value at `start`, which is enough because only differences are used.
fn features_after(start: &Position, moves: &[Move], weights: &Weights) -> Vec<i32> {
    let mut position = start.clone();
    position.play(moves);
    let mut counts = features::count_features(&position);
    if weights.of(Feature::Pattern) != 0 {
        let [direct, mirrored] = Patterns::for_size(start.size).decrease_along(start, moves);
        counts[Feature::Pattern as usize] = -(direct + mirrored);
    }
    counts
}

/// Lists how many more of each feature `rival` has than `chosen`, where the two differ.
fn difference(rival: &[i32], chosen: &[i32]) -> Sample {
    let mut sample = Vec::new();
    for (feature, (rival_count, chosen_count)) in rival.iter().zip(chosen).enumerate() {
        if rival_count != chosen_count {
            sample
                .push(Term { feature: feature as u8, value: (rival_count - chosen_count) as i16 });
        }
    }
    sample
}
