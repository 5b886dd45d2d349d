//! Chooses the guess that is most likely to win the game, when no tile is safe.
//!
//! The outline is that of David Hill's JSMinesweeper. The first of these that applies decides:
//!
//! 1. A part of the field that is walled in by mines is solved by itself. See [`isolated`].
//! 2. With few layouts left, the whole game tree is searched. See [`endgame`].
//! 3. A coin toss that nothing can settle is taken at once, since it may reveal something. See
//!    [`isolated`] and [`coin_toss`].
//! 4. Each candidate is scored by the numbers that it may show, and the best few are scored again
//!    by a deeper search. See [`lookahead`].

#[cfg(feature = "tuning")]
pub(super) mod alternatives;
mod coin_toss;
mod endgame;
pub(crate) mod evaluation;
mod isolated;
mod lookahead;
mod strategy;

use super::counting::{Constraints, Counter, TileMask};
use super::{Knowledge, TileId};
use coin_toss::CoinToss;
use isolated::Isolated;
use lookahead::{Baseline, Lookahead};
pub(crate) use strategy::Strategy;

/// The counting that may be spent on one guess, besides the endgame search.
const MAX_WORK: usize = 4_000_000;

/// The part of [`MAX_WORK`] that may be spent on finding coin tosses.
const MAX_COIN_TOSS_WORK: usize = MAX_WORK / 4;

/// A tile that might be guessed.
#[derive(Clone, Copy)]
struct Candidate {
    tile: TileId,
    /// The chance that the tile is safe.
    safety: f64,
    /// The factor on the tile's score. It is above 1 if part of the tile's risk would have to be
    /// taken later anyway.
    bonus: f64,
}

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

    // If any tile's risk can never be avoided, the guess is chosen among such tiles.
    let mut unavoidable = Vec::new();
    for component in counter.fixed_components() {
        match isolated::classify(knowledge, &component) {
            Some(Isolated::WalledIn { best_tile }) => return Some(best_tile),
            Some(Isolated::CoinToss) => unavoidable.extend(component.tiles),
            None => {}
        }
    }

    if knowledge.unknown_count <= TileMask::BITS as usize && layouts.is_at_most(strategy.endgame) {
        let tiles: Vec<TileId> = knowledge.unknown_tiles().collect();
        if let Some(tile) = endgame::best_tile(knowledge, &tiles, &counter.layouts(&tiles)) {
            return Some(tile);
        }
    }

    let mut candidates = list_candidates(knowledge, counter);
    let baseline = Baseline { layouts, variance: evaluation::total_variance(counter) };
    let work_limit = counter.work + MAX_WORK;
    let toss_work_limit = counter.work + MAX_COIN_TOSS_WORK;
    for toss in coin_toss::find(knowledge, &mut constraints, layouts, counter, toss_work_limit) {
        add_bonuses(&toss, strategy, &mut candidates);
        unavoidable.extend(unavoidable_tiles(&toss, &candidates));
    }
    if !unavoidable.is_empty() {
        candidates.retain(|candidate| unavoidable.contains(&candidate.tile));
    }

    let lookahead = Lookahead::new(knowledge, strategy, constraints, baseline, counter, work_limit);
    choose(candidates, lookahead, strategy)
}

/// Returns the unknown tiles, those with the fewest untouched neighbours first, since they most
/// often show a useful number. Tiles that are far from every clue differ only in their number of
/// neighbours, so only one is listed for each such number.
fn list_candidates(knowledge: &Knowledge, counter: &Counter) -> Vec<Candidate> {
    let mut is_far_tile_listed = [false; 9];
    let mut candidates = Vec::new();
    for tile in knowledge.unknown_tiles() {
        let is_near_a_clue = counter.is_touched(tile)
            || knowledge.unknown_neighbours(tile).any(|neighbour| counter.is_touched(neighbour));
        if !is_near_a_clue {
            let neighbours = knowledge.unknown_neighbours(tile).count();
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
fn count_untouched_neighbours(knowledge: &Knowledge, counter: &Counter, tile: TileId) -> usize {
    knowledge.unknown_neighbours(tile).filter(|&neighbour| !counter.is_touched(neighbour)).count()
}

/// Raises the bonus of each candidate that would settle `toss`, or rule it out.
fn add_bonuses(toss: &CoinToss, strategy: &Strategy, candidates: &mut [Candidate]) {
    for candidate in candidates {
        if toss.tiles.contains(&candidate.tile) || toss.observers.contains(&candidate.tile) {
            candidate.bonus += strategy.coin_toss_bonus * toss.chance;
        }
    }
}

/// Returns the candidates that are mines only when `toss` happens. Opening one loses nothing: for
/// each layout in which it is a mine, there is one in which it is safe, and only one can be won.
fn unavoidable_tiles(toss: &CoinToss, candidates: &[Candidate]) -> Vec<TileId> {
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

/// Chooses among the candidates in two rounds: a shallow search of all, and a deeper one of the best.
fn choose(
    mut candidates: Vec<Candidate>,
    mut lookahead: Lookahead,
    strategy: &Strategy,
) -> Option<TileId> {
    candidates.sort_by_key(|candidate| highest_first(candidate.safety * candidate.bonus));
    if candidates.len() > 1 && strategy.depth > 0 {
        candidates = keep_best(&mut lookahead, &candidates, 0, strategy.finalist_ratio);
        candidates.truncate(strategy.finalists);
    }
    if candidates.len() > 1 && strategy.depth > 1 {
        candidates = keep_best(&mut lookahead, &candidates, strategy.depth - 1, 1.0);
    }
    candidates.first().map(|candidate| candidate.tile)
}

/// Returns the candidates that score at least `ratio` times the best score, best first, and only
/// one of any that tie. If none can be scored, it returns the first candidate.
fn keep_best(
    lookahead: &mut Lookahead,
    candidates: &[Candidate],
    depth: usize,
    ratio: f64,
) -> Vec<Candidate> {
    let mut scored = Vec::new();
    let mut threshold = 0.0;
    for &candidate in candidates {
        let Candidate { tile, safety, bonus } = candidate;
        // A tile that can show only one number tells nothing, so it can wait.
        if let Some(score) = lookahead.score(tile, safety, threshold / bonus, depth)
            && score.possible_numbers > 1
        {
            let value = score.value * bonus;
            threshold = f64::max(threshold, value * ratio);
            scored.push((value, candidate));
        } else if lookahead.is_over_budget() {
            break;
        }
    }
    scored.retain(|&(value, _)| value >= threshold);
    if scored.is_empty() {
        return vec![candidates[0]];
    }
    scored.sort_by_key(|&(value, _)| highest_first(value));
    scored.dedup_by_key(|&mut (value, _)| highest_first(value));
    scored.into_iter().map(|(_, candidate)| candidate).collect()
}

/// Returns a key that sorts the highest score first. It rounds to eight decimal places, so that
/// noise in the last digits decides nothing.
fn highest_first(score: f64) -> i64 {
    -(score * 1e8).round() as i64
}
