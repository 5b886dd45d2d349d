//! Solves a component that is walled in by mines, as a small game of its own.
//!
//! The rest of the field can never tell anything about it, so its guess has to be made at some time.
//! The component must hold the same number of mines in every layout, or the count of mines could
//! settle it later.

use super::endgame;
use crate::solver::counting::{Constraints, Counter, FixedComponent};
use crate::solver::{Knowledge, TileId, TileState};

/// Larger components are walled in too rarely to be worth checking.
const MAX_TILES: usize = 32;

/// Returns the best tile of `component`, or `None` if some other unknown tile touches it, or it is
/// too costly to solve.
pub(super) fn best_tile(knowledge: &Knowledge, component: &FixedComponent) -> Option<TileId> {
    let tiles = &component.tiles;
    if tiles.len() > MAX_TILES || tiles.len() == knowledge.unknown_count {
        return None;
    }
    let mut nearby: Vec<TileId> =
        tiles.iter().flat_map(|&tile| knowledge.neighbours(tile)).collect();
    nearby.sort_unstable();
    nearby.dedup();
    let is_outside = |tile| knowledge.state(tile) == TileState::Unknown && !tiles.contains(&tile);
    if nearby.iter().copied().any(is_outside) {
        return None;
    }

    let constraints = Constraints {
        clues: nearby.iter().filter_map(|&tile| knowledge.clue(tile)).collect(),
        tiles: tiles.len(),
        mines: component.mines,
    };
    let mut counter = Counter::default();
    if !counter.count(&constraints).ok()?.is_at_most(endgame::MAX_LAYOUTS) {
        return None;
    }
    counter.compute_risks();
    endgame::best_tile(knowledge, tiles, &counter.layouts(tiles))
}
