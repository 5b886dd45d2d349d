//! Recognises a coin toss (a "50/50") that the field is certain to hold, whatever its shape.
//!
//! Suppose that a tile is a mine, and then that it is safe. The tiles that are a mine in one case
//! and safe in the other form a *chain*. It is a coin toss if nothing can tell its two layouts apart:
//! they have equally many mines, and give every tile outside the chain the same number.

use crate::solver::clue::Clue;
use crate::solver::counting::{Constraints, Counter};
use crate::solver::{Knowledge, TileId, TileState};

/// How far the arithmetic may leave an even chance from exactly a half.
const ROUNDING_ERROR: f64 = 1e-9;

/// Returns true if a tile with this risk can be part of a coin toss.
pub(crate) fn is_even_chance(risk: f64) -> bool {
    (risk - 0.5).abs() < ROUNDING_ERROR
}

/// Returns the tiles of the coin toss that `tile` is part of, if it is part of one. `knowledge` must
/// have every certain mine marked.
pub(in crate::solver) fn coin_toss_at(
    knowledge: &Knowledge,
    counter: &mut Counter,
    tile: TileId,
) -> Option<Vec<TileId>> {
    let if_mine = certain_tiles(knowledge, counter, Clue::suppose_mine(tile))?;
    let if_safe = certain_tiles(knowledge, counter, Clue::suppose_safe(tile))?;
    let one_layout = tiles_in_both(&if_mine.mines, &if_safe.safe);
    let other_layout = tiles_in_both(&if_safe.mines, &if_mine.safe);
    if one_layout.len() != other_layout.len() {
        return None;
    }

    let chain = [one_layout.as_slice(), other_layout.as_slice()].concat();
    for observer in chain.iter().flat_map(|&link| knowledge.neighbours(link)) {
        let is_blind = matches!(knowledge.state(observer), TileState::Mine | TileState::Border);
        if is_blind || chain.contains(&observer) {
            continue;
        }
        let around = knowledge.neighbours(observer);
        if tiles_in_both(&around, &one_layout).len() != tiles_in_both(&around, &other_layout).len()
        {
            return None;
        }
    }
    Some(chain)
}

/// The unknown tiles that a supposition proves, in reading order.
struct CertainTiles {
    mines: Vec<TileId>,
    safe: Vec<TileId>,
}

fn certain_tiles(
    knowledge: &Knowledge,
    counter: &mut Counter,
    supposition: Clue,
) -> Option<CertainTiles> {
    let mut constraints = Constraints::of(knowledge);
    constraints.clues.push(supposition);
    counter.count(&constraints).ok()?;
    counter.compute_risks();
    counter.work += knowledge.ids().len();
    let with_risk =
        |risk| knowledge.unknown_tiles().filter(|&tile| counter.risk(tile) == risk).collect();
    Some(CertainTiles { mines: with_risk(1.0), safe: with_risk(0.0) })
}

/// Returns the tiles of `tiles` that are also in `sorted`.
fn tiles_in_both(tiles: &[TileId], sorted: &[TileId]) -> Vec<TileId> {
    tiles.iter().copied().filter(|tile| sorted.binary_search(tile).is_ok()).collect()
}
