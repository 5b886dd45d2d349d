//! Twin layouts: two that no number can tell apart, so that one of them is lost whatever is played.

use super::counter::{Counter, Puzzle};
use super::notes::{Clue, Id, Notes, State};
use super::wide::Wide;

/// A pattern that needs more new mines than this around it is too rare to count.
const MOST_WITNESSES: usize = 3;

/// Two or four tiles, half of them mines, which can swap with the other half unseen if every
/// tile that could see the swap is a mine.
pub(super) struct Twins {
    pub(super) tiles: Vec<Id>,
    /// The unknown tiles that would see the swap.
    pub(super) witnesses: Vec<Id>,
    /// The chance that the field is one of these twins.
    pub(super) chance: f64,
}

/// The patterns that touch a clue. `puzzle` is that of `notes`, and has `total` layouts.
pub(super) fn find(
    notes: &Notes,
    puzzle: &mut Puzzle,
    total: Wide,
    counter: &mut Counter,
    work_limit: usize,
) -> Vec<Twins> {
    let mut found = Vec::new();
    for (tiles, onlookers) in notes.unknown_tiles().flat_map(|tile| patterns(notes, tile)) {
        let is_open = |tile: &Id| notes.state(*tile) == State::Open;
        let touches_clue = tiles.iter().flat_map(|&tile| notes.around(tile)).any(|t| is_open(&t));
        if !touches_clue || onlookers.iter().any(is_open) || counter.work > work_limit {
            continue;
        }
        let mut witnesses = onlookers;
        witnesses.retain(|&tile| notes.state(tile) == State::Unknown);
        let given = puzzle.clues.len();
        let one_of = |pair: &[Id]| Clue::new(pair[0], 1, pair.iter().copied());
        puzzle.clues.extend(tiles.windows(2).map(one_of));
        puzzle.clues.extend(witnesses.chunks(1).map(one_of));
        let chance = counter.count(puzzle).map_or(0.0, |layouts| layouts.over(total));
        puzzle.clues.truncate(given);
        if chance > 0.0 {
            found.push(Twins { tiles, witnesses, chance });
        }
    }
    found
}

/// The row, the column and the square that begin at `tile`, if they are unknown and have few
/// witnesses: their tiles, each beside the next, and the tiles that would see a swap.
fn patterns(notes: &Notes, tile: Id) -> Vec<(Vec<Id>, Vec<Id>)> {
    let [above_left, above, above_right, left, right, below_left, below, across] =
        notes.around(tile);
    let is_unknown = |tile| notes.state(tile) == State::Unknown;
    let down = below - tile;
    let (row_ends, column_ends) = (
        [above_left, left, below_left, above_right + 1, right + 1, across + 1],
        [above_left, above, above_right, below_left + down, below + down, across + down],
    );
    let mut patterns = Vec::new();
    let mut add = |tiles: &[Id], onlookers: &[Id]| {
        let unknown = onlookers.iter().filter(|&&tile| is_unknown(tile)).count();
        if unknown <= MOST_WITNESSES && tiles.iter().all(|&tile| is_unknown(tile)) {
            patterns.push((tiles.to_vec(), onlookers.to_vec()));
        }
    };
    add(&[tile, right], &row_ends);
    add(&[tile, below], &column_ends);
    if is_unknown(across) {
        let corners = [above_left, above_right + 1, below_left + down, across + down + 1];
        add(&[tile, right, across, below], &corners);
    }
    patterns
}
