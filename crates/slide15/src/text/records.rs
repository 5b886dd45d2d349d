//! The words that the rules supply to the records.
//!
//! The example `tune` includes this file along with `rules`, so it cannot use any other module.

use grid_core::Words;

/// The name of the moves beyond the target, in a game for the fewest moves.
pub(crate) const SCORE: Words = ["점수", "score"];

/// The name of a game for the fewest moves. It follows the size.
pub(crate) const FEWEST_MOVES: Words = ["최소 이동", "fewest moves"];
