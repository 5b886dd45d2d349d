//! The guess most likely to win, when no tile is safe.

use super::counter::{Counter, Mask, Puzzle};
use super::groups::UNTOUCHED;
use super::lookahead::Lookahead;
use super::notes::{Id, Notes};
use super::{cut_off, endgame, twins};

/// The counting that may be spent on looking ahead from one position.
const LOOKAHEAD_WORK: usize = 3_000_000;

/// A tile is scored if it is at least this safe, compared with the safest that can tell something.
const WITHIN: f64 = 0.9;

/// Half of all twins are lost anyway, so a guess that rules them out earns nearly that back.
const TWIN_CREDIT: f64 = 0.45;

#[derive(Clone, Copy)]
struct Candidate {
    tile: Id,
    safety: f64,
    /// Above 1 for a tile whose risk would in part have to be run anyway.
    bonus: f64,
}

/// `notes` hold everything that is certain, and no safe tile. `None` if they cannot be counted.
pub(super) fn best(notes: &Notes, counter: &mut Counter) -> Option<Id> {
    let mut puzzle = Puzzle::of(notes);
    let total = counter.count(&puzzle).ok()?;
    counter.weigh();
    let work_limit = counter.work + LOOKAHEAD_WORK;
    let mut candidates = candidates(notes, counter);
    let mut forced = Vec::new();
    for (tiles, mines) in counter.fixed_pieces() {
        match cut_off::guesses(notes, &tiles, mines).as_deref() {
            Some(&[only]) => return Some(only),
            tiles => forced.extend(tiles.unwrap_or_default()),
        }
    }
    if notes.unknown <= Mask::BITS as usize && total.at_most(endgame::MOST_LAYOUTS) {
        let tiles: Vec<Id> = notes.unknown_tiles().collect();
        if let Some(tile) = endgame::best_tile(notes, &tiles, &counter.layouts(&tiles)) {
            return Some(tile);
        }
    }
    for twins in twins::find(notes, &mut puzzle, total, counter, work_limit) {
        for candidate in &mut candidates {
            if twins.tiles.contains(&candidate.tile) {
                candidate.bonus += TWIN_CREDIT * twins.chance;
                // Wherever this tile is a mine there is a twin where it is not, so it loses nothing.
                if 1.0 - candidate.safety < twins.chance / 2.0 * (1.0 + 1e-9) {
                    forced.push(candidate.tile);
                }
            } else if twins.witnesses.contains(&candidate.tile) {
                candidate.bonus += TWIN_CREDIT * twins.chance;
            }
        }
    }
    if !forced.is_empty() {
        candidates.retain(|candidate| forced.contains(&candidate.tile));
    }
    let ahead = Lookahead { notes, puzzle: &mut puzzle, counter, total, opened: Vec::new() };
    most_promising(candidates, ahead, work_limit)
}

fn most_promising(
    mut candidates: Vec<Candidate>,
    mut ahead: Lookahead,
    work_limit: usize,
) -> Option<Id> {
    let promise = |candidate: &Candidate| candidate.safety * candidate.bonus;
    // Rounded, so that noise in the last digits does not decide between equals.
    candidates.sort_by_key(|candidate| -(promise(candidate) * 1e9).round() as i64);
    let (mut best, mut best_score, mut cutoff) = (candidates.first()?.tile, 0.0, 0.0);
    for candidate @ &Candidate { tile, safety, bonus } in &candidates {
        if promise(candidate) < cutoff || ahead.counter.work > work_limit {
            break;
        }
        if let Some(score) = ahead.score(tile, safety, best_score / bonus + 1e-9, 1) {
            (best, best_score) = (tile, score * bonus);
            cutoff = f64::max(cutoff, promise(candidate) * WITHIN);
        }
    }
    Some(best)
}

/// Every unknown tile, but only one of each kind among those far from all clues. Those with few
/// neighbours come first, since they most often show a useful number.
fn candidates(notes: &Notes, counter: &Counter) -> Vec<Candidate> {
    let is_touched = |tile| counter.groups().of(tile) != UNTOUCHED;
    let mut seen = [false; 9];
    let mut tiles: Vec<Id> = notes.unknown_tiles().collect();
    tiles.retain(|&tile| {
        let around = || notes.unknown_around(tile);
        is_touched(tile)
            || around().any(is_touched)
            || around().count() < 5
            || !std::mem::replace(&mut seen[around().count()], true)
    });
    tiles.sort_by_cached_key(|&tile| {
        notes.unknown_around(tile).filter(|&near| !is_touched(near)).count()
    });
    let candidate = |tile| Candidate { tile, safety: 1.0 - counter.risk(tile), bonus: 1.0 };
    tiles.into_iter().map(candidate).collect()
}
