//! Runs two of the solver's beams on the same seeded boards, and says how their solutions differ.

use std::time::Instant;

use anyhow::{Result, bail};
use grid_core::{Cancel, Size, Source, path_of};
use rayon::prelude::*;

use crate::rules::Board;
use crate::solver::Metric;
use crate::solver::position::Position;
use crate::solver::strategy::Strategy;
use crate::solver::weights::Weights;

/// The solver has 23 bits for the index of a node in its layer, and this width is safely within them.
const MAX_WIDTH: usize = 4_000_000;

/// 95% of a normal distribution lies within this many standard deviations of its mean.
const Z_95: f64 = 1.96;

#[derive(clap::Args)]
pub(super) struct Compare {
    /// Each is the width of a beam, with the shipped weights or as WIDTH:FILE with those of a file
    #[arg(value_name = "STRATEGY", num_args = 2, required = true)]
    strategies: Vec<String>,
    #[arg(long, value_name = "WxH", default_value = "5", value_parser = crate::rules::read_size)]
    size: Size,
    #[arg(long, value_enum, default_value_t)]
    metric: Metric,
    /// How many boards. The interval needs at least 30.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(30..))]
    boards: u32,
    /// The seed of the first board
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

pub(super) fn parse_width(text: &str) -> Result<usize> {
    match text.parse() {
        Ok(width @ 1..=MAX_WIDTH) => Ok(width),
        _ => bail!("{text}: a width is from 1 to {MAX_WIDTH}"),
    }
}

impl Compare {
    /// Prints the mean of the paired differences in length, with its confidence interval.
    pub(super) fn run(&self) -> Result<()> {
        let first = self.measure(&self.strategies[0])?;
        let second = self.measure(&self.strategies[1])?;
        let differences: Vec<f64> = first.iter().zip(second).map(|(a, b)| b - a).collect();
        let count = differences.len() as f64;
        let average = mean(&differences);
        let squares: f64 = differences.iter().map(|value| (value - average).powi(2)).sum();
        let variance = squares / (count - 1.0);
        let margin = Z_95 * (variance / count).sqrt();
        println!(
            "second less first: {average:+.2} {}, 95% interval {:+.2} to {:+.2}",
            self.metric.unit(),
            average - margin,
            average + margin
        );
        Ok(())
    }

    /// Solves all the boards with the strategy called `name`. Prints a summary, and returns the
    /// length of each solution.
    fn measure(&self, name: &str) -> Result<Vec<f64>> {
        let strategy = self.parse_strategy(name)?;
        let solution_length = |number: u32| {
            let board = Board::deal(self.size, u64::from(self.seed) + u64::from(number));
            let solution = strategy.solve(&Position::from_board(&board), &Cancel::default());
            self.metric.length(&solution.moves) as f64
        };
        let start = Instant::now();
        let lengths: Vec<f64> = (0..self.boards).into_par_iter().map(solution_length).collect();
        let time = start.elapsed();
        println!("{name}: {:.2} {} on average, in {time:.1?}", mean(&lengths), self.metric.unit());
        Ok(lengths)
    }

    /// Parses `WIDTH` or `WIDTH:FILE`.
    fn parse_strategy(&self, name: &str) -> Result<Strategy> {
        let Some((width, file)) = name.split_once(':') else {
            return Ok(Strategy::shipped(self.metric, self.size.area(), parse_width(name)?));
        };
        let width = parse_width(width)?;
        let weights = Weights::parse(&Source::open(&path_of(file))?.text());
        Ok(Strategy { metric: self.metric, width, weights })
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
