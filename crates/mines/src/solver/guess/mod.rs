//! Chooses the guess that is most likely to win the game, when no tile is safe.
//!
//! The outline is that of David Hill's JSMinesweeper. The first of these that applies decides:
//!
//! 1. A part of the field that is walled in by mines is solved by itself. See [`walled_in`].
//! 2. With few layouts left, the whole game tree is searched. See [`endgame`].
//! 3. A coin toss that nothing can settle is taken at once, since it may reveal something. See
//!    [`chain`] and [`coin_toss`].
//! 4. Each of the [`candidates`] is scored by the numbers that it may show, and the best few are
//!    scored again by deeper searches. See [`rounds`] and [`lookahead`].

mod candidates;
pub(super) mod chain;
mod coin_toss;
mod endgame;
mod lookahead;
mod outcomes;
mod rounds;
mod strategy;
#[cfg(any(test, feature = "tuning"))]
mod study;
mod walled_in;

use super::counting::{BigFloat, Constraints, Counter, TileMask};
use super::{Knowledge, TileId};
use candidates::Candidate;
use lookahead::Lookahead;
pub(crate) use strategy::Strategy;

/// The work that may be spent on one guess, besides the endgame search.
const MAX_WORK: usize = 4_000_000;

/// The part of [`MAX_WORK`] that may be spent on finding coin tosses.
const MAX_COIN_TOSS_WORK: usize = MAX_WORK / 4;

/// Returns the best guess, or `None` if the layouts are too costly to count. `knowledge` must have
/// every certain tile marked, and no safe tile.
pub(super) fn best_guess(
    knowledge: &Knowledge,
    counter: &mut Counter,
    strategy: &Strategy,
) -> Option<TileId> {
    let mut constraints = Constraints::of(knowledge);
    let layouts = counter.count(&constraints).ok()?;
    counter.compute_risks();
    for component in counter.fixed_components() {
        if let Some(tile) = walled_in::best_tile(knowledge, &component) {
            return Some(tile);
        }
    }
    if is_endgame(knowledge, layouts, strategy) {
        let tiles: Vec<TileId> = knowledge.unknown_tiles().collect();
        if let Some(tile) = endgame::best_tile(knowledge, &tiles, &counter.layouts(&tiles)) {
            return Some(tile);
        }
    }

    let progress = 1.0 - knowledge.unknown_count as f64 / knowledge.size().area() as f64;
    let caution = strategy.caution * progress;
    let work_limit = counter.work + MAX_WORK;
    let toss_work_limit = counter.work + MAX_COIN_TOSS_WORK;
    let mut candidates = candidates::list(knowledge, counter);

    // If any tile's risk can never be avoided, the guess is chosen among such tiles.
    let mut unavoidable = find_chain(knowledge, &candidates, counter, toss_work_limit);
    for toss in coin_toss::find(knowledge, &mut constraints, layouts, counter, toss_work_limit) {
        candidates::add_bonuses(&toss, caution, &mut candidates);
        unavoidable.extend(candidates::unavoidable_tiles(&toss, &candidates));
    }
    if !unavoidable.is_empty() {
        candidates.retain(|candidate| unavoidable.contains(&candidate.tile));
    }

    let lookahead = Lookahead::new(knowledge, strategy, counter, 1.0 - caution, work_limit)?;
    rounds::choose(candidates, lookahead, strategy, progress)
}

/// Returns true if so few tiles and `layouts` are left that the whole game tree is searched.
fn is_endgame(knowledge: &Knowledge, layouts: BigFloat, strategy: &Strategy) -> bool {
    knowledge.unknown_count <= TileMask::BITS as usize && layouts.is_at_most(strategy.endgame)
}

/// Returns the tiles of the first certain coin toss that a candidate is part of, or no tiles.
fn find_chain(
    knowledge: &Knowledge,
    candidates: &[Candidate],
    counter: &mut Counter,
    work_limit: usize,
) -> Vec<TileId> {
    for candidate in candidates {
        if chain::is_even_chance(candidate.safety)
            && counter.work < work_limit
            && let Some(tiles) = chain::coin_toss_at(knowledge, counter, candidate.tile)
        {
            return tiles;
        }
    }
    Vec::new()
}
