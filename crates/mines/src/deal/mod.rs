//! Deals fields, including those that need no guess. A seed must give the same field in every
//! release.
//!
//! A no-guess field is first sought by *rejection sampling*: random fields are dealt and played
//! until one can be cleared (see [`generator`]). Such a field is drawn uniformly. On dense or large
//! fields almost none can be cleared, so after a budget the last field is repaired instead, as in
//! Simon Tatham's Mines (see [`repair`]). A field of a given grade is then made harder by hill
//! climbing (see [`graded`]).

mod generator;
mod graded;
mod repair;

use grid_core::{Cancel, Pos};

use crate::rules::{FieldSpec, FirstTileRule, Grade, Logic, Minefield};
use generator::{Deductions, Generator};

/// The reason that a search ended with no field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DealError {
    /// Every field that was tried needs a guess, or more reasoning than was asked for.
    TooHard,
    /// Every field that needs no guess is cleared by less reasoning than was asked for.
    TooEasy,
}

/// Deals the field that `seed` names, for a game that begins at `start`.
pub(crate) fn field(
    spec: FieldSpec,
    logic: Logic,
    seed: u64,
    start: Pos,
    cancel: &Cancel,
) -> Result<Minefield, DealError> {
    let deductions = match logic {
        Logic::MayNeedGuess => {
            return Ok(Minefield::random(spec, seed, start, FirstTileRule::Empty));
        }
        Logic::Graded(Grade::Easy) => Deductions::Singles,
        Logic::Graded(_) | Logic::NoGuess => Deductions::SinglesAndPairs,
    };
    let mut generator = Generator::new(spec, seed, start, deductions, cancel);
    if !generator.find_no_guess_field() {
        return Err(DealError::TooHard);
    }
    if let Some(grade) = logic.grade() {
        graded::harden(&mut generator, grade)?;
    }
    Ok(generator.field())
}
