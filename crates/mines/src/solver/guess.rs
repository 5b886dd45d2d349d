//! The guess most likely to win, when no tile is safe.

use super::counter::{Counter, Mask, Puzzle};
use super::groups::UNTOUCHED;
use super::lookahead::Lookahead;
use super::notes::{Id, Notes};
use super::strategy::Strategy;
use super::twins::{self, Twins};
use super::{cut_off, endgame, evaluation};

/// The counting that may be spent on one guess, besides the endgame search.
const MOST_WORK: usize = 4_000_000;

#[derive(Clone, Copy)]
struct Candidate {
    tile: Id,
    safety: f64,
    /// Above 1 for a tile whose risk would in part have to be run anyway.
    bonus: f64,
}

/// `notes` hold everything that is certain, and no safe tile. `None` if they cannot be counted.
pub(super) fn best(notes: &Notes, counter: &mut Counter, strategy: &Strategy) -> Option<Id> {
    let mut puzzle = Puzzle::of(notes);
    let total = counter.count(&puzzle).ok()?;
    counter.weigh();
    let mut forced = Vec::new();
    for (tiles, mines) in counter.fixed_pieces() {
        match cut_off::guesses(notes, &tiles, mines).as_deref() {
            Some(&[only]) => return Some(only),
            tiles => forced.extend(tiles.unwrap_or_default()),
        }
    }
    if notes.unknown <= Mask::BITS as usize && total.at_most(strategy.endgame) {
        let tiles: Vec<Id> = notes.unknown_tiles().collect();
        if let Some(tile) = endgame::best_tile(notes, &tiles, &counter.layouts(&tiles)) {
            return Some(tile);
        }
    }
    let (mut candidates, before) =
        (candidates(notes, counter), (total, evaluation::doubt(counter)));
    let start = counter.work;
    for twins in twins::find(notes, &mut puzzle, total, counter, start + MOST_WORK / 4) {
        forced.extend(credit(&twins, strategy.twin_credit, &mut candidates));
    }
    if !forced.is_empty() {
        candidates.retain(|candidate| forced.contains(&candidate.tile));
    }
    candidates.sort_by_key(|candidate| rank(candidate.safety * candidate.bonus));
    let mut ahead = Lookahead::new(notes, strategy, puzzle, before, counter, start + MOST_WORK);
    if candidates.len() > 1 && strategy.depth > 0 {
        candidates = finalists(&mut ahead, &candidates, 0, strategy.within);
        candidates.truncate(strategy.finalists);
    }
    if candidates.len() > 1 && strategy.depth > 1 {
        candidates = finalists(&mut ahead, &candidates, strategy.depth - 1, 1.0);
    }
    candidates.first().map(|candidate| candidate.tile)
}

/// Sorts the highest first. It is rounded, so that noise in the last digits decides nothing.
fn rank(score: f64) -> i64 {
    -(score * 1e8).round() as i64
}

/// Gives the bonuses for a pattern, and returns the tiles that lose nothing by being opened:
/// wherever such a tile is a mine, there is a twin where it is not.
fn credit(twins: &Twins, share: f64, candidates: &mut [Candidate]) -> Vec<Id> {
    let mut free = Vec::new();
    for Candidate { tile, safety, bonus } in candidates {
        let is_inside = twins.tiles.contains(tile);
        if is_inside || twins.witnesses.contains(tile) {
            *bonus += share * twins.chance;
        }
        if is_inside && 1.0 - *safety < twins.chance / 2.0 * (1.0 + 1e-9) {
            free.push(*tile);
        }
    }
    free
}

/// The candidates that score `within` the best, best first, and only one of those that tie.
/// A tile that can show only one number is passed over, since it can wait.
fn finalists(
    ahead: &mut Lookahead,
    candidates: &[Candidate],
    depth: usize,
    within: f64,
) -> Vec<Candidate> {
    let (mut scored, mut floor) = (Vec::new(), 0.0);
    for &candidate in candidates {
        let Candidate { tile, safety, bonus } = candidate;
        if let Some(score) =
            ahead.score(tile, safety, floor / bonus, depth).filter(|it| it.numbers > 1)
        {
            floor = f64::max(floor, score.worth * bonus * within);
            scored.push((score.worth * bonus, candidate));
        } else if ahead.is_spent() {
            break;
        }
    }
    scored.retain(|&(score, _)| score >= floor);
    scored.sort_by_key(|&(score, _)| rank(score));
    scored.dedup_by_key(|&mut (score, _)| rank(score));
    let finalists: Vec<_> = scored.into_iter().map(|(_, candidate)| candidate).collect();
    if finalists.is_empty() { candidates[..1].to_vec() } else { finalists }
}

/// Every unknown tile, but of those far from all clues only one for each number of neighbours.
/// Those with few untouched neighbours come first, since they most often show a useful number.
fn candidates(notes: &Notes, counter: &Counter) -> Vec<Candidate> {
    let is_touched = |tile| counter.groups().of(tile) != UNTOUCHED;
    let untouched_around =
        |tile| notes.unknown_around(tile).filter(|&near| !is_touched(near)).count();
    let mut seen = [false; 9];
    let mut tiles: Vec<Id> = notes.unknown_tiles().collect();
    tiles.retain(|&tile| {
        let is_near = is_touched(tile) || notes.unknown_around(tile).any(is_touched);
        is_near || !std::mem::replace(&mut seen[untouched_around(tile)], true)
    });
    tiles.sort_by_cached_key(|&tile| untouched_around(tile));
    let candidate = |tile| Candidate { tile, safety: 1.0 - counter.risk(tile), bonus: 1.0 };
    tiles.into_iter().map(candidate).collect()
}

/// The candidates that are nearly as safe as any, each with the traits of the position that it
/// leads to, if it `shows` a number. There are none in an endgame, where no weight decides.
#[cfg(feature = "tuning")]
pub(crate) fn rivals(
    notes: &Notes,
    shows: impl Fn(Id) -> Option<u8>,
) -> Option<Vec<(Id, evaluation::Traits)>> {
    use super::notes::{Clue, State};

    let (mut counter, puzzle) = (Counter::default(), Puzzle::of(notes));
    counter.count(&puzzle).ok().filter(|total| !total.at_most(Strategy::default().endgame))?;
    counter.weigh();
    let (candidates, doubt) = (candidates(notes, &counter), evaluation::doubt(&counter));
    let safest = candidates.iter().map(|candidate| candidate.safety).reduce(f64::max)?;
    let outcome = |&Candidate { tile, .. }: &Candidate| {
        let known = notes.around(tile).into_iter().filter(|&near| notes.state(near) == State::Mine);
        let shown = Clue::new(tile, shows(tile)? - known.count() as u8, notes.unknown_around(tile));
        let mut puzzle = puzzle.clone();
        puzzle.clues.extend([Clue::new(tile, 0, [tile]), shown]);
        counter.count(&puzzle).ok()?;
        counter.weigh();
        Some((tile, evaluation::Evaluation::of(notes, &counter, &[tile], doubt).traits()))
    };
    let close = candidates.iter().filter(|it| it.safety > safest - super::lookahead::RISKIER);
    Some(close.filter_map(outcome).collect())
}
