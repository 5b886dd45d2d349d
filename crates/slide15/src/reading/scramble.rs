//! A board that is given as the moves that lead to it from the goal.

use anyhow::{Context, Result, ensure};
use grid_core::{Rules, Size};

use crate::rules::{Board, Goal, Move};

/// The board after `text`, if that is moves such as `R2 D` and nothing else.
pub(super) fn read(text: &str, size: Option<Size>, goal: Goal) -> Option<Result<Board>> {
    let text =
        text.rsplit_once(':').filter(|_| !text.starts_with('#')).map_or(text, |(_, rest)| rest);
    let is_gap = |letter: char| letter.is_whitespace() || ",;\"'[]".contains(letter);
    let mut runs: Vec<(Move, Option<u32>)> = Vec::new();
    for word in text.split(is_gap) {
        let before = runs.len();
        for letter in word.chars() {
            match (letter.to_digit(10), runs[before..].last_mut()) {
                (Some(digit), Some((_, count))) => {
                    *count = Some(count.unwrap_or(0).min(99) * 10 + digit)
                }
                _ => runs.push((letter.to_string().parse().ok()?, None)),
            }
        }
    }
    (!runs.is_empty()).then(|| play(&runs, size, goal))
}

fn play(runs: &[(Move, Option<u32>)], size: Option<Size>, goal: Goal) -> Result<Board> {
    let size = size.context("these are moves: give the board that they scramble with --size")?;
    let mut board = Board::solved(size);
    for (number, &(step, count)) in (1..).zip(runs) {
        ensure!(
            (0..count.unwrap_or(1)).all(|_| board.play(&goal.step(step))),
            "letter {number}, {step}, goes off a {size} board: a letter is the way that a tile goes"
        );
    }
    Ok(board)
}
