//! Tips, each with an argument that a person can follow. `docs/mines-learning.md` describes them.
//!
//! To *settle* a tile is to prove that it is a mine, or that it is safe. The solver knows which
//! tiles can be settled, and this module finds a short reason. Start with [`Tip::simplest`].
//!
//! - `equations` restates a position, with `claim` and `fact` as the material of a proof.
//! - `search` and `counting` derive facts, and `prover` chooses the ones that make the proof.
//! - `writer` turns those facts into the steps that the player reads, and `pattern` names them.
//! - `cases` argues for a tile that has no short proof, and `guess` explains a guess.
//! - `either` shows that a tile cannot be settled, and `learn` only names what a move needed.

mod cases;
mod claim;
mod counting;
mod either;
mod equations;
mod fact;
mod guess;
mod learn;
mod pattern;
mod prover;
mod search;
mod step;
mod tile_set;
mod tip;
mod writer;

use grid_core::Pos;

pub(crate) use cases::{Conflict, ForcedStep};
pub(crate) use either::TwoLayouts;
pub(crate) use guess::{GuessKind, SaferTile, coin_toss};
pub(crate) use learn::learn_tile;
pub(crate) use pattern::{Pattern, PatternMatch};
pub(crate) use prover::{Goal, settle_pattern};
pub(crate) use search::{Depth, simplest_patterns};
pub(crate) use step::{Inference, Step};
pub(crate) use tip::{Reason, Tip};

pub(crate) use cases::CaseProof;

/// Returns the square of the straight distance between two tiles.
pub(crate) fn squared_distance(from: Pos, to: Pos) -> usize {
    from.x.abs_diff(to.x).pow(2) + from.y.abs_diff(to.y).pow(2)
}

/// Returns true if two tiles are neighbours, or are the same tile.
fn is_within_one_step(from: Pos, to: Pos) -> bool {
    from.x.abs_diff(to.x) <= 1 && from.y.abs_diff(to.y) <= 1
}
