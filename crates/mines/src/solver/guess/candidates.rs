//! The tiles that are worth a look when a guess is needed.

use super::coin_toss::CoinToss;
use crate::solver::counting::Counter;
use crate::solver::{Knowledge, TileId};

/// A tile that might be guessed.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) tile: TileId,
    /// The chance that the tile is safe.
    pub(super) safety: f64,
    /// The factor on the tile's score. It is above 1 if part of the tile's risk would have to be
    /// taken later anyway.
    pub(super) bonus: f64,
}

/// Returns the unknown tiles, those with the fewest untouched neighbours first, since they most
/// often show a useful number. Tiles that are far from every clue differ only in their number of
/// neighbours, so only one is listed for each such number.
pub(super) fn list(knowledge: &Knowledge, counter: &Counter) -> Vec<Candidate> {
    let mut is_far_tile_listed = [false; 9];
    let mut candidates = Vec::new();
    for tile in knowledge.unknown_tiles() {
        let is_near_a_clue = counter.is_touched(tile)
            || knowledge.unknown_neighbours(tile).any(|neighbour| counter.is_touched(neighbour));
        if !is_near_a_clue {
            let neighbours = knowledge.count_unknown_neighbours(tile);
            if is_far_tile_listed[neighbours] {
                continue;
            }
            is_far_tile_listed[neighbours] = true;
        }
        candidates.push(Candidate { tile, safety: 1.0 - counter.risk(tile), bonus: 1.0 });
    }
    candidates.sort_by_cached_key(|candidate| {
        count_untouched_neighbours(knowledge, counter, candidate.tile)
    });
    candidates
}

/// Returns the number of unknown neighbours of `tile` that are in no clue.
pub(super) fn count_untouched_neighbours(
    knowledge: &Knowledge,
    counter: &Counter,
    tile: TileId,
) -> usize {
    knowledge.unknown_neighbours(tile).filter(|&neighbour| !counter.is_touched(neighbour)).count()
}

/// Raises the bonus of each candidate that would settle `toss`, or rule it out. Half of the layouts
/// with a coin toss are lost whatever is played. The evaluation allows for that too, so the bonus
/// is given only on the `share` of a score that does not come from it.
pub(super) fn add_bonuses(toss: &CoinToss, share: f64, candidates: &mut [Candidate]) {
    for candidate in candidates {
        if toss.tiles.contains(&candidate.tile) || toss.observers.contains(&candidate.tile) {
            candidate.bonus += share * toss.chance / 2.0;
        }
    }
}

/// Returns the candidates that are mines only when `toss` happens. Opening one loses nothing: for
/// each layout in which it is a mine, there is one in which it is safe, and only one can be won.
pub(super) fn unavoidable_tiles(toss: &CoinToss, candidates: &[Candidate]) -> Vec<TileId> {
    const ROUNDING_ALLOWANCE: f64 = 1.0 + 1e-9;
    let risk_from_toss = toss.chance / 2.0;
    let mut tiles = Vec::new();
    for candidate in candidates {
        let risk = 1.0 - candidate.safety;
        if toss.tiles.contains(&candidate.tile) && risk < risk_from_toss * ROUNDING_ALLOWANCE {
            tiles.push(candidate.tile);
        }
    }
    tiles
}
