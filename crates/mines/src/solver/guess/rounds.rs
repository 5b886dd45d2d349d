//! Chooses among the candidates in rounds. Each round searches one move deeper than the one before,
//! and keeps fewer candidates.

use super::Strategy;
use super::candidates::Candidate;
use super::lookahead::Lookahead;
use crate::solver::TileId;

/// The share of [`Strategy::margin`] that holds at the start of a game.
const MARGIN_AT_START: f64 = 0.25;

/// Returns the best candidate. `progress` is the share of the field that is known.
pub(super) fn choose(
    mut candidates: Vec<Candidate>,
    mut lookahead: Lookahead,
    strategy: &Strategy,
    progress: f64,
) -> Option<TileId> {
    candidates.sort_by_key(|candidate| highest_first(candidate.safety * candidate.bonus));
    let margin = strategy.margin * (MARGIN_AT_START + (1.0 - MARGIN_AT_START) * progress);
    for depth in 1..=strategy.depth {
        if candidates.len() <= 1 {
            break;
        }
        let is_last_round = depth == strategy.depth;
        let ratio = if is_last_round { 1.0 } else { 1.0 - margin / depth as f64 };
        candidates = keep_best(&mut lookahead, &candidates, depth, ratio);
        candidates.truncate(strategy.finalists.div_ceil(depth));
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
        if let Some(score) = lookahead.score_guess(tile, safety, threshold / bonus, depth)
            && !score.tells_nothing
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

/// Returns a key that sorts the highest score first. It rounds to six decimal places, so that
/// noise in the last digits decides nothing.
fn highest_first(score: f64) -> i64 {
    -(score * 1e6).round() as i64
}
