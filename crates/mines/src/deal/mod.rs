//! Fields that need no guess. A seed must give the same field in every release.

mod draft;
mod graded;

use grid_core::{Cancel, Pos};

use crate::rules::{Grade, Logic, Minefield, Promise, Setup, ordinary};
use draft::Draft;

/// Why a search ended with no field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// Every field that was tried needs a guess, or more reasoning than was asked for.
    TooHard,
    /// Every field that needs no guess is cleared by less reasoning than was asked for.
    TooEasy,
}

/// The field that `seed` names, for a game that begins at `start`.
pub(crate) fn field(
    setup: Setup,
    logic: Logic,
    seed: u64,
    start: Pos,
    cancel: &Cancel,
) -> Result<Minefield, Refusal> {
    if logic == Logic::Unpromised {
        return Ok(ordinary(setup, seed, start, Promise::Empty));
    }
    let mut draft = Draft::new(setup, seed, start, logic != Logic::Graded(Grade::Easy), cancel);
    if !draft.find() {
        return Err(Refusal::TooHard);
    }
    match logic.grade().is_none_or(|grade| graded::harden(&mut draft, grade)) {
        true => Ok(draft.field()),
        false => Err(Refusal::TooEasy),
    }
}
