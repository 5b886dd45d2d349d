//! The method by which people solve: first the top row or the left column, and then the smaller
//! puzzle that is left. Speed-solvers call it the fringe method when rows and columns take turns.
//!
//! The method goes in stages. Each brings one to three tiles home, and leaves the tiles of the
//! stages before it alone.

mod area;
mod plan;
mod review;
mod search;
mod stage;
#[cfg(test)]
mod tests;
mod tracker;

pub(crate) use area::Line;
pub(crate) use plan::{plan_stages, solve};
pub(crate) use review::{Order, Review, Split};
pub(crate) use stage::{Stage, StageKind};
pub(crate) use tracker::StageTracker;
