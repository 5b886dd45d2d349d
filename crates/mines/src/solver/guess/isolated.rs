//! Recognises a component that the rest of the field can never tell anything about.
//!
//! Its guess has to be made at some time, and making it at once may reveal something. The component
//! must hold the same number of mines in every layout, or the count of mines could settle it later.

use super::endgame;
use crate::solver::counting::{Constraints, Counter, FixedComponent, TileMask, has_bit};
use crate::solver::{Knowledge, TileId, TileState};

/// Larger components are isolated too rarely to be worth checking.
const MAX_TILES: usize = 32;

/// The ways in which a component can be isolated.
pub(super) enum Isolated {
    /// No other unknown tile touches the component, so it is a small game of its own.
    WalledIn { best_tile: TileId },
    /// The component has two layouts, and they look the same from every tile outside it.
    CoinToss,
}

/// Returns how `component` is isolated, or `None` if it is not, or is too costly to solve.
pub(super) fn classify(knowledge: &Knowledge, component: &FixedComponent) -> Option<Isolated> {
    let tiles = &component.tiles;
    if tiles.len() > MAX_TILES || tiles.len() == knowledge.unknown_count {
        return None;
    }
    let mut nearby: Vec<TileId> =
        tiles.iter().flat_map(|&tile| knowledge.neighbours(tile)).collect();
    nearby.sort_unstable();
    nearby.dedup();
    let constraints = Constraints {
        clues: nearby.iter().filter_map(|&tile| knowledge.clue(tile)).collect(),
        tiles: tiles.len(),
        mines: component.mines,
    };
    let mut outside = nearby;
    outside.retain(|&tile| knowledge.state(tile) == TileState::Unknown && !tiles.contains(&tile));

    if outside.is_empty() {
        let layouts = list_layouts(&constraints, tiles, endgame::MAX_LAYOUTS)?;
        let best_tile = endgame::best_tile(knowledge, tiles, &layouts)?;
        return Some(Isolated::WalledIn { best_tile });
    }

    // In a coin toss, each tile is a mine in exactly one of the two layouts.
    if tiles.len() != 2 * component.mines {
        return None;
    }
    let layouts = list_layouts(&constraints, tiles, 2)?;
    for observer in outside {
        let mines_seen = |layout| count_mines_around(knowledge, observer, tiles, layout);
        if layouts.windows(2).any(|pair| mines_seen(pair[0]) != mines_seen(pair[1])) {
            return None;
        }
    }
    Some(Isolated::CoinToss)
}

/// Returns the layouts of `tiles`, unless there are more than `limit`.
fn list_layouts(
    constraints: &Constraints,
    tiles: &[TileId],
    limit: usize,
) -> Option<Vec<TileMask>> {
    let mut counter = Counter::default();
    let layouts = counter.count(constraints).ok()?;
    if !layouts.is_at_most(limit) {
        return None;
    }
    counter.compute_risks();
    Some(counter.layouts(tiles))
}

/// Returns how many neighbours of `observer` are mines in a `layout` of `tiles`.
fn count_mines_around(
    knowledge: &Knowledge,
    observer: TileId,
    tiles: &[TileId],
    layout: TileMask,
) -> usize {
    let neighbours = knowledge.neighbours(observer);
    (0..tiles.len()).filter(|&bit| has_bit(layout, bit) && neighbours.contains(&tiles[bit])).count()
}
