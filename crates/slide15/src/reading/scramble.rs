//! Reads a scramble, which is a board given as the moves that lead to it from the goal.

use anyhow::{Context, Result, ensure};
use grid_core::{Rules, Size};

use crate::rules::{Board, Goal, Move};

/// A count is cut down to this before it gets another digit, so that it cannot overflow. A run that
/// long goes off any board anyway.
const COUNT_LIMIT: u32 = 99;

/// A letter, with the count that follows it if there is one, such as `R2`.
pub(super) struct Run {
    step: Move,
    count: Option<u32>,
}

/// Parses moves such as `R2 D`, which may follow a label such as `Scramble:`. Returns `None` if
/// `text` is anything else.
pub(super) fn parse(text: &str) -> Option<Vec<Run>> {
    if text.starts_with('#') {
        return None;
    }
    let moves = text.rsplit_once(':').map_or(text, |(_label, moves)| moves);
    let mut runs = Vec::new();
    for word in moves.split(is_separator) {
        runs.extend(parse_word(word)?);
    }
    if runs.is_empty() { None } else { Some(runs) }
}

fn is_separator(ch: char) -> bool {
    ch.is_whitespace() || ",;\"'[]".contains(ch)
}

fn parse_word(word: &str) -> Option<Vec<Run>> {
    let mut runs: Vec<Run> = Vec::new();
    for ch in word.chars() {
        if let Some(digit) = ch.to_digit(10) {
            let run = runs.last_mut()?;
            run.count = Some(run.count.unwrap_or(0).min(COUNT_LIMIT) * 10 + digit);
        } else {
            let step = ch.to_string().parse().ok()?;
            runs.push(Run { step, count: None });
        }
    }
    Some(runs)
}

/// Plays `runs` on a solved board.
pub(super) fn play(runs: &[Run], size: Option<Size>, goal: Goal) -> Result<Board> {
    let size = size.context("these are moves: give the board that they scramble with --size")?;
    let mut board = Board::solved(size);
    for (index, &Run { step, count }) in runs.iter().enumerate() {
        for _ in 0..count.unwrap_or(1) {
            let is_legal = board.play(&goal.convert_move(step));
            ensure!(
                is_legal,
                "letter {}, {step}, goes off a {size} board: a letter is the way that a tile goes",
                index + 1
            );
        }
    }
    Ok(board)
}
