//! Makes a field that needs no guess harder, until it has the grade that was asked for.
//!
//! The method is *stochastic hill climbing*. Each step moves a few mines at random and plays the
//! field. The step is kept if the field still needs no guess, is no easier than before, and is no
//! harder than the grade allows.

use std::ops::RangeInclusive;

use super::DealError;
use super::generator::{Deductions, Generator};
use crate::rules::Grade;
use crate::solver::{Coverage, Solver, TileId};

/// Steps are made until the fields that were played add up to this many tiles.
const MAX_TILES_TO_PLAY: usize = 30_000_000;

/// There are no more steps than this, however small the field is.
const MAX_STEPS: usize = 100_000;

/// A step moves one mine for each this many in the field, and at least one.
const MINES_PER_MOVE: usize = 100;
const MAX_MOVES_PER_STEP: usize = 20;

/// How much reasoning a field needs. It is 0 if single numbers clear the field, and 1 if pairs are
/// needed too. It is 1 more for each time that only counting the layouts gives a safe tile.
type Difficulty = usize;

struct MineMove {
    from: TileId,
    to: TileId,
}

fn difficulties_of(grade: Grade) -> RangeInclusive<Difficulty> {
    match grade {
        Grade::Easy => 0..=0,
        Grade::Medium => 1..=1,
        Grade::Hard => 2..=3,
        Grade::Evil => 4..=Difficulty::MAX,
    }
}

/// Moves the mines of a no-guess field until it has `grade`.
pub(super) fn harden(generator: &mut Generator, grade: Grade) -> Result<(), DealError> {
    let wanted = difficulties_of(grade);
    let mut solver = Solver::default();
    let mut current = measure_difficulty(generator, &mut solver).unwrap_or(0);
    let moves_per_step = (generator.mines / MINES_PER_MOVE).clamp(1, MAX_MOVES_PER_STEP);
    let steps = (MAX_TILES_TO_PLAY / generator.area()).min(MAX_STEPS);
    for _ in 0..steps {
        if wanted.contains(&current) || generator.cancel.is_set() {
            break;
        }
        let moves = move_random_mines(generator, moves_per_step);
        if let Some(difficulty) = measure_difficulty(generator, &mut solver)
            && (current..=*wanted.end()).contains(&difficulty)
        {
            current = difficulty;
        } else {
            for undone in moves.iter().rev() {
                generator.is_mine.swap(undone.from, undone.to);
            }
        }
    }
    if wanted.contains(&current) { Ok(()) } else { Err(DealError::TooEasy) }
}

/// Moves `count` random mines to random safe tiles, and returns the moves.
fn move_random_mines(generator: &mut Generator, count: usize) -> Vec<MineMove> {
    let mut moves = Vec::new();
    let has_room = generator.mines < generator.allowed.len();
    if !has_room {
        return moves;
    }
    for _ in 0..count {
        let mut from = random_tile(generator);
        while !generator.is_mine[from] {
            from = random_tile(generator);
        }
        let mut to = random_tile(generator);
        while generator.is_mine[to] {
            to = random_tile(generator);
        }
        generator.is_mine.swap(from, to);
        moves.push(MineMove { from, to });
    }
    moves
}

/// Returns any one of the tiles that may hold a mine.
fn random_tile(generator: &mut Generator) -> TileId {
    let index = generator.dice.below(generator.allowed.len());
    generator.allowed[index]
}

/// Plays the field. Returns `None` if it needs a guess, or is too costly to count.
fn measure_difficulty(generator: &mut Generator, solver: &mut Solver) -> Option<Difficulty> {
    let mut knowledge = generator.start_game();
    if generator.play_until_stuck(&mut knowledge, Deductions::Singles) {
        return Some(0);
    }
    let mut difficulty = 1;
    while !generator.play_until_stuck(&mut knowledge, Deductions::SinglesAndPairs) {
        let coverage = solver.mark_certain_tiles(&mut knowledge).ok()?;
        if coverage != Coverage::AllClues || knowledge.safe_tile().is_none() {
            return None;
        }
        difficulty += 1;
    }
    Some(difficulty)
}
