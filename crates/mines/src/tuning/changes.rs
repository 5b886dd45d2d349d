//! Reads a strategy that is written as changes to the shipped one.

use anyhow::{Context, Result, bail, ensure};

use crate::solver::Strategy;
use crate::solver::evaluation::network::{ROWS, Row, WIDTH};

/// Reads a list of changes to the shipped strategy, which are separated by commas.
pub(super) fn parse_strategy(changes: &str) -> Result<Strategy> {
    let mut strategy = Strategy::default();
    for change in changes.split(',').filter(|&change| change != "shipped") {
        apply_change(change, &mut strategy).with_context(|| format!("cannot apply '{change}'"))?;
    }
    Ok(strategy)
}

fn apply_change(change: &str, strategy: &mut Strategy) -> Result<()> {
    let (name, value) = change.split_once('=').context("write NAME=VALUE")?;
    match name {
        "weights" => strategy.weights = read_weights(value)?.into(),
        "depth" => strategy.depth = value.parse()?,
        "finalists" => strategy.finalists = value.parse()?,
        "margin" => strategy.margin = value.parse()?,
        "next_guesses" => strategy.next_guesses = value.parse()?,
        "untouched_penalty" => strategy.untouched_penalty = value.parse()?,
        "min_chance" => strategy.min_chance = value.parse()?,
        "caution" => strategy.caution = value.parse()?,
        "endgame" => strategy.endgame = value.parse::<u16>()?.into(),
        "optimism" => strategy.optimism = value.parse()?,
        _ => bail!("solver/guess/strategy.rs has the names"),
    }
    Ok(())
}

/// Reads a file that `tune fit` printed. Its first line is a comment.
fn read_weights(path: &str) -> Result<Vec<Row>> {
    let text = std::fs::read_to_string(path)?;
    let mut numbers: Vec<f32> = Vec::new();
    for line in text.lines().skip(1) {
        for word in line.split(['[', ']', ',', ' ']).filter(|word| !word.is_empty()) {
            numbers.push(word.parse().context("it is not what `fit` prints")?);
        }
    }
    ensure!(numbers.len() == ROWS * WIDTH, "it is not what `fit` prints");
    let (rows, _) = numbers.as_chunks();
    Ok(rows.to_vec())
}
