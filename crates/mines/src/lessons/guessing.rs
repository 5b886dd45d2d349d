//! Decides whether a position in which no tile is certain makes a fair exercise on guessing.

use grid_core::Pos;

use super::{GuessIdea, Task, Ways};
use crate::proof;
use crate::review::is_clearly_riskier;
use crate::rules::Game;
use crate::solver::{Knowledge, Odds, Solver};

/// The odds that are counted by hand may be this far from the exact ones.
const MAX_ERROR: f64 = 0.03;

/// With fewer far tiles than this, the count of mines left would upset the odds by hand.
pub(super) const MIN_FAR_TILES: usize = 25;

/// Returns the task of finding the coin toss, if there is just one and it has two tiles.
pub(super) fn coin_toss(solver: &mut Solver, knowledge: &Knowledge, odds: &Odds) -> Option<Task> {
    Some(Task::CoinToss(tiles_of_coin_tosses(solver, knowledge, odds).try_into().ok()?))
}

pub(super) fn tiles_of_coin_tosses(
    solver: &mut Solver,
    knowledge: &Knowledge,
    odds: &Odds,
) -> Vec<Pos> {
    let mut tiles = Vec::new();
    for tile in knowledge.unknown_tiles() {
        let pos = knowledge.pos(tile);
        if proof::coin_toss(solver, knowledge, odds, pos).is_some() {
            tiles.push(pos);
        }
    }
    tiles
}

/// Returns the task on `idea`, if its answer is clear. `wants_far_tile` says which answer an
/// exercise on the far tile is to have, so that both come equally often.
pub(super) fn guess(
    idea: GuessIdea,
    wants_far_tile: bool,
    game: &Game,
    odds: &Odds,
) -> Option<Task> {
    let ways = Ways::of(game)?;
    let all_tiles = [ways.near_tiles.clone(), ways.far_tiles.clone()].concat();
    let is_close = |&tile: &Pos| {
        odds.risks[tile].is_some_and(|exact| (exact - ways.risk(tile)).abs() <= MAX_ERROR)
    };
    if ways.far_tiles.len() < MIN_FAR_TILES || !all_tiles.iter().all(is_close) {
        return None;
    }

    let candidates = if idea == GuessIdea::Ways { &ways.near_tiles } else { &all_tiles };
    let mut answers = clearly_safest(&ways, candidates)?;
    let is_far = ways.is_far(answers[0]);
    match idea {
        GuessIdea::FarTile if is_far != wants_far_tile => return None,
        GuessIdea::Corner if !is_far => return None,
        GuessIdea::Corner => answers = free_corners(&ways)?,
        GuessIdea::Ways | GuessIdea::FarTile => {}
    }
    Some(Task::Guess { idea, ways, answers })
}

/// Lists the `candidates` with the lowest risk, if there are others and all are clearly riskier.
fn clearly_safest(ways: &Ways, candidates: &[Pos]) -> Option<Vec<Pos>> {
    let lowest_risk = candidates.iter().map(|&tile| ways.risk(tile)).fold(1.0, f64::min);
    let (safest, others): (Vec<Pos>, Vec<Pos>) =
        candidates.iter().partition(|&&tile| ways.risk(tile) == lowest_risk);
    let is_clear = others.iter().all(|&tile| is_clearly_riskier(ways.risk(tile), lowest_risk));
    (is_clear && !others.is_empty()).then_some(safest)
}

/// Lists the corners that are far tiles, if there are any and all their neighbours are far too.
fn free_corners(ways: &Ways) -> Option<Vec<Pos>> {
    let mut corners = ways.far_tiles.clone();
    corners.retain(|&tile| ways.is_corner(tile));
    let is_free = |&corner: &Pos| ways.size.neighbours(corner).all(|pos| ways.is_far(pos));
    (!corners.is_empty() && corners.iter().all(is_free)).then_some(corners)
}
