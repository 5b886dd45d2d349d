//! Runs two of the solver's beams on the same seeded boards, and says how their solutions differ.

use std::time::Instant;

use anyhow::{Context, Result};
use grid_core::{Cancel, Size, Source, path_of};
use rayon::prelude::*;

use crate::rules::Board;
use crate::solver::Metric;
use crate::solver::approach::Strategy;
use crate::solver::position::Position;
use crate::solver::weights::Weights;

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

pub(super) fn read_width(text: &str) -> Result<usize> {
    let width = text.parse().ok().filter(|width| (1..=4_000_000).contains(width));
    width.with_context(|| format!("{text}: a width is from 1 to 4000000"))
}

impl Compare {
    pub(super) fn run(&self) -> Result<()> {
        let (first, second) =
            (self.lengths(&self.strategies[0])?, self.lengths(&self.strategies[1])?);
        let gaps: Vec<f64> =
            first.iter().zip(second).map(|(first, second)| second - first).collect();
        let (gap, count) = (mean(&gaps), gaps.len() as f64);
        let variance = gaps.iter().map(|it| (it - gap).powi(2)).sum::<f64>() / (count - 1.0);
        // 95% of a normal distribution lies within 1.96 standard deviations.
        let margin = 1.96 * (variance / count).sqrt();
        let (least, most, unit) = (gap - margin, gap + margin, self.metric.name());
        println!("second less first: {gap:+.2} {unit}, 95% interval {least:+.2} to {most:+.2}");
        Ok(())
    }

    fn lengths(&self, name: &str) -> Result<Vec<f64>> {
        let (width, file) = name.split_once(':').map_or((name, None), |(a, b)| (a, Some(b)));
        let mut strategy = Strategy::shipped(self.metric, self.size.area(), read_width(width)?);
        if let Some(file) = file {
            strategy.weights = Weights::read(&Source::open(&path_of(file))?.text());
        }
        let length = |number: u32| {
            let board = Board::deal(self.size, u64::from(self.seed) + u64::from(number));
            let (moves, _) = strategy.solve(&Position::of(&board), &Cancel::default());
            self.metric.length(&moves) as f64
        };
        let start = Instant::now();
        let lengths: Vec<f64> = (0..self.boards).into_par_iter().map(length).collect();
        let (mean, unit, time) = (mean(&lengths), self.metric.name(), start.elapsed());
        println!("{name}: {mean:.2} {unit} on average, in {time:.1?}");
        Ok(lengths)
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
