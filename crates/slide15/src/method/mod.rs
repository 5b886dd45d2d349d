//! The method by which people solve: first the top row or the left column, and then the smaller
//! puzzle that is left. Speed-solvers call it the fringe method when rows and columns take turns.
//!
//! The method goes in stages. Each brings one to three tiles home, and leaves the tiles of the
//! stages before it alone. It is taught in steps, each of which brings one tile to one cell.

mod area;
mod plan;
mod review;
mod search;
mod stage;
mod stage_records;
mod step;
#[cfg(test)]
mod step_tests;
#[cfg(test)]
mod tests;
mod tracker;

pub(crate) use area::Line;
pub(crate) use plan::{plan_stages, solve, usual_stages};
pub(crate) use review::{Order, Review, Split};
pub(crate) use stage::{Stage, StageKind};
pub(crate) use stage_records::StageRecords;
pub(crate) use step::{Pair, Step, StepKind};
pub(crate) use tracker::{Slip, StepTracker, solve_in_steps};
