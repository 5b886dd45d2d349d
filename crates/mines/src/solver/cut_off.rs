//! Parts of the field that the rest can never help with. Their guess has to be made some time.

use super::counter::{Counter, Mask, Puzzle};
use super::endgame;
use super::notes::{Id, Notes, State};

/// Larger pieces are too rarely cut off to be worth the look.
const MOST_TILES: usize = 32;

/// The tiles worth opening in a piece that holds `mines` in every layout, if it is cut off.
pub(super) fn guesses(notes: &Notes, tiles: &[Id], mines: usize) -> Option<Vec<Id>> {
    if tiles.len() > MOST_TILES || tiles.len() == notes.unknown {
        return None;
    }
    let mut nearby: Vec<Id> = tiles.iter().flat_map(|&tile| notes.around(tile)).collect();
    nearby.sort_unstable();
    nearby.dedup();
    let clues = nearby.iter().filter_map(|&near| notes.clue(near)).collect();
    nearby.retain(|near| notes.state(*near) == State::Unknown && !tiles.contains(near));
    let is_walled_in = nearby.is_empty();
    if !is_walled_in && tiles.len() != 2 * mines {
        return None;
    }
    let mut counter = Counter::default();
    let total = counter.count(&Puzzle { clues, tiles: tiles.len(), mines }).ok()?;
    if !total.at_most(if is_walled_in { endgame::MOST_LAYOUTS } else { 2 }) {
        return None;
    }
    counter.weigh();
    let layouts = counter.layouts(tiles);
    if is_walled_in {
        return endgame::best_tile(notes, tiles, &layouts).map(|tile| vec![tile]);
    }
    // A coin toss: two layouts, which look the same from every tile outside.
    let sees = |near: Id, layout: Mask| {
        let is_seen =
            |bit: &usize| layout >> bit & 1 == 1 && notes.around(near).contains(&tiles[*bit]);
        (0..tiles.len()).filter(is_seen).count()
    };
    let is_blind =
        |&near: &Id| layouts.windows(2).all(|two| sees(near, two[0]) == sees(near, two[1]));
    nearby.iter().all(is_blind).then(|| tiles.to_vec())
}
