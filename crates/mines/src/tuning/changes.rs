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
        "depth" => strategy.depth = parse_count(value)?,
        "finalists" => strategy.finalists = parse_count(value)?,
        "margin" => strategy.margin = parse_number(value)?,
        "next_guesses" => strategy.next_guesses = parse_count(value)?,
        "untouched_penalty" => strategy.untouched_penalty = parse_number(value)?,
        "min_chance" => strategy.min_chance = parse_number(value)?,
        "caution" => strategy.caution = parse_number(value)?,
        "endgame" => strategy.endgame = parse_count(value)?,
        "optimism" => strategy.optimism = parse_number(value)?,
        _ => bail!(
            "the names are weights, depth, finalists, margin, next_guesses, untouched_penalty, \
             min_chance, caution, endgame and optimism; solver/guess/strategy.rs explains them"
        ),
    }
    Ok(())
}

fn parse_count(value: &str) -> Result<usize> {
    match value.parse::<u16>() {
        Ok(count) => Ok(count.into()),
        Err(_) => bail!("the value must be a whole number from 0 to {}", u16::MAX),
    }
}

fn parse_number(value: &str) -> Result<f64> {
    match value.parse::<f64>() {
        Ok(number) if number.is_finite() && number >= 0.0 => Ok(number),
        _ => bail!("the value must be a number of at least 0"),
    }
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
