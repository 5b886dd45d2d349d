//! The plausible guesses in a position and what each leads to, as data for fitting the weights.

use super::evaluation::{self, Evaluation, Features};
use super::lookahead::MAX_EXTRA_RISK;
use super::{Strategy, list_candidates};
use crate::solver::clue::Clue;
use crate::solver::counting::{Constraints, Counter};
use crate::solver::{Knowledge, TileId, TileState};

/// A guess that turns out to be safe, with the features of the position after it.
pub(crate) struct Alternative {
    pub(crate) tile: TileId,
    pub(crate) features: Features,
}

/// Returns the candidates that are nearly as safe as the safest, without those that are mines.
/// `number_at` gives the number that a tile shows, or `None` for a mine. There are no alternatives
/// in an endgame, where the weights decide nothing.
pub(crate) fn alternatives(
    knowledge: &Knowledge,
    number_at: impl Fn(TileId) -> Option<u8>,
) -> Vec<Alternative> {
    let mut counter = Counter::default();
    let constraints = Constraints::of(knowledge);
    let Ok(layouts) = counter.count(&constraints) else { return Vec::new() };
    if layouts.is_at_most(Strategy::default().endgame) {
        return Vec::new();
    }
    counter.compute_risks();
    let variance = evaluation::total_variance(&counter);
    let mut candidates = list_candidates(knowledge, &counter);
    let best_safety = candidates.iter().map(|candidate| candidate.safety).fold(0.0, f64::max);
    candidates.retain(|candidate| candidate.safety > best_safety - MAX_EXTRA_RISK);

    let mut alternatives = Vec::new();
    for candidate in candidates {
        let tile = candidate.tile;
        let Some(number) = number_at(tile) else { continue };
        let mut after = constraints.clone();
        after.clues.push(Clue::suppose_safe(tile));
        after.clues.push(clue_after_opening(knowledge, tile, number));
        if counter.count(&after).is_ok() {
            counter.compute_risks();
            let features = Evaluation::of(knowledge, &counter, &[tile], variance).features();
            alternatives.push(Alternative { tile, features });
        }
    }
    alternatives
}

/// Returns the clue that `tile` would give if it showed `number`.
fn clue_after_opening(knowledge: &Knowledge, tile: TileId, number: u8) -> Clue {
    let neighbours = knowledge.neighbours(tile).into_iter();
    let known_mines = neighbours.filter(|&near| knowledge.state(near) == TileState::Mine).count();
    Clue::new(tile, number - known_mines as u8, knowledge.unknown_neighbours(tile))
}
