//! Shows that a tile can be either, by two layouts that fit every number and differ in few tiles.
//!
//! A layout is found greedily. The tiles are settled in order, and each gets its preferred state,
//! mine or safe, if some layout is still left then. To stay close to another layout, each tile
//! prefers the state that it has there, and the tiles that may differ come last.

use std::cmp::Reverse;

use grid_core::Pos;

use super::squared_distance;
use crate::solver::{Contradiction, Knowledge, Solver, TileState};

/// Two ways to place all the mines, each of which fits every number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TwoLayouts {
    /// The mines, in reading order, of the layout that has one on the tile.
    pub(crate) if_mine: Vec<Pos>,
    /// The mines of the layout that has none on the tile.
    pub(crate) if_safe: Vec<Pos>,
}

impl TwoLayouts {
    /// Returns `None` if the position is too complex for the solver to count its layouts.
    pub(super) fn find(solver: &mut Solver, knowledge: &Knowledge, tile: Pos) -> Option<Self> {
        // A tile that touches no number comes last, since a change there disturbs no other tile.
        let mut order: Vec<Pos> = knowledge.unknown_tiles().map(|id| knowledge.pos(id)).collect();
        order.sort_by_cached_key(|&pos| {
            let is_far = !knowledge.touches_open_tile(knowledge.id(pos));
            (is_far, Reverse(squared_distance(pos, tile)))
        });
        let mut layout_like = |model: &[Pos], is_mine: bool| {
            let mut preferences = vec![(tile, is_mine)];
            for &pos in &order {
                preferences.push((pos, has_mine(model, pos)));
            }
            settle_all(solver, knowledge.clone(), &preferences).ok()
        };
        let first_draft = layout_like(&[], true)?;
        let if_safe = layout_like(&first_draft, false)?;
        let if_mine = layout_like(&if_safe, true)?;
        let disagree_on_tile = if_mine.contains(&tile) && !if_safe.contains(&tile);
        disagree_on_tile.then_some(Self { if_mine, if_safe })
    }

    /// Lists the mines that only the first layout has, and those that only the second has.
    pub(crate) fn differences(&self) -> (Vec<Pos>, Vec<Pos>) {
        let only_in = |one: &[Pos], other: &[Pos]| -> Vec<Pos> {
            one.iter().copied().filter(|&mine| !has_mine(other, mine)).collect()
        };
        (only_in(&self.if_mine, &self.if_safe), only_in(&self.if_safe, &self.if_mine))
    }
}

/// Looks for `pos` in a layout, whose mines are in reading order.
fn has_mine(layout: &[Pos], pos: Pos) -> bool {
    layout.binary_search_by_key(&(pos.y, pos.x), |mine| (mine.y, mine.x)).is_ok()
}

/// Settles every tile, and returns the mines in reading order. Counting is slow, so many preferences
/// are tried at once, and a batch that leaves no layout is halved.
fn settle_all(
    solver: &mut Solver,
    mut knowledge: Knowledge,
    mut preferences: &[(Pos, bool)],
) -> Result<Vec<Pos>, Contradiction> {
    solver.mark_certain_tiles(&mut knowledge)?;
    let mut batch_size = preferences.len();
    while !preferences.is_empty() {
        let (batch, later) = preferences.split_at(batch_size.min(preferences.len()));
        let mut trial = knowledge.clone();
        match settle_batch(solver, &mut trial, batch) {
            Ok(()) => {
                knowledge = trial;
                preferences = later;
                batch_size = 2 * batch.len();
            }
            // Every certain tile has been marked, so one tile fails only if counting gave up.
            Err(contradiction) if batch.len() == 1 => return Err(contradiction),
            Err(_) => batch_size = batch.len() / 2,
        }
    }
    let mines = knowledge.ids().filter(|&id| knowledge.state(id) == TileState::Mine);
    Ok(mines.map(|id| knowledge.pos(id)).collect())
}

/// Gives each tile that is still unknown its preferred state. Fails if no layout is left.
fn settle_batch(
    solver: &mut Solver,
    knowledge: &mut Knowledge,
    preferences: &[(Pos, bool)],
) -> Result<(), Contradiction> {
    for &(pos, is_mine) in preferences {
        if !knowledge.is_unknown(pos) {
            continue;
        }
        let must_be_mine = knowledge.mines_left == knowledge.unknown_count as isize;
        let may_be_mine = knowledge.mines_left > 0;
        knowledge.mark(knowledge.id(pos), must_be_mine || (is_mine && may_be_mine));
        knowledge.deduce_all()?;
    }
    solver.mark_certain_tiles(knowledge)?;
    Ok(())
}
