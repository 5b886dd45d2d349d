//! Explains why the solver's guess is the best one, and recognises coin tosses.

use grid_core::Pos;

use crate::solver::{Knowledge, Odds, Solver, is_even_chance};

/// Risks that differ by less than this are shown to the player as the same.
const SAME_RISK: f64 = 0.0005;

/// A smaller lead in the chance of progress is not given as the reason for a guess.
const CLEAR_LEAD: f64 = 0.05;

/// How the best guess compares with the other tiles.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GuessKind {
    /// These tiles can be filled in two ways, and nothing outside them will ever tell which.
    CoinToss(Vec<Pos>),
    /// Every other tile is riskier.
    Safest,
    /// The tile is a corner far from every number, where an opening is likeliest. Another tile is
    /// as safe, or has only `lower_risk`.
    FarCorner { lower_risk: Option<f64> },
    /// Other tiles are as safe, but would reveal no more.
    AsSafeAsAny,
    /// Another tile is safer, but reveals less, and so wins fewer games.
    MoreInformative(SaferTile),
    /// The position is too complex for exact odds.
    Estimated,
}

/// The safest tile, where that is not the best guess.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SaferTile {
    pub(crate) pos: Pos,
    pub(crate) risk: f64,
    /// This is `None` if the best guess is not clearly ahead by this measure, but pays off later.
    pub(crate) progress: Option<Progress>,
}

/// The chances that a safe tile follows each of two guesses, if the guess is no mine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Progress {
    pub(crate) after_best: f64,
    pub(crate) after_safer: f64,
}

impl Progress {
    fn if_clear(solver: &mut Solver, knowledge: &Knowledge, best: Pos, safer: Pos) -> Option<Self> {
        let after_best = solver.chance_of_progress(knowledge, knowledge.id(best))?;
        let after_safer = solver.chance_of_progress(knowledge, knowledge.id(safer))?;
        (after_best > after_safer + CLEAR_LEAD).then_some(Self { after_best, after_safer })
    }
}

impl GuessKind {
    /// Classifies the guess at `pos`. `knowledge` must hold all that `odds` prove.
    pub(super) fn of(solver: &mut Solver, knowledge: &Knowledge, odds: &Odds, pos: Pos) -> Self {
        if !odds.exact {
            return Self::Estimated;
        }
        if let Some(tiles) = coin_toss(solver, knowledge, odds, pos) {
            return Self::CoinToss(tiles);
        }
        let risk = odds.risks[pos].unwrap_or_default();
        let (safest, lowest_risk) = safest_other_tile(odds, pos);
        let has_safer_tile = lowest_risk < risk - SAME_RISK;
        if lowest_risk >= risk + SAME_RISK {
            Self::Safest
        } else if is_far_corner(knowledge, pos) {
            Self::FarCorner { lower_risk: has_safer_tile.then_some(lowest_risk) }
        } else if has_safer_tile {
            let progress = Progress::if_clear(solver, knowledge, pos, safest);
            Self::MoreInformative(SaferTile { pos: safest, risk: lowest_risk, progress })
        } else {
            Self::AsSafeAsAny
        }
    }
}

/// Returns true if `pos` is a corner of the field, and no number says anything about its neighbours.
fn is_far_corner(knowledge: &Knowledge, pos: Pos) -> bool {
    let is_untouched =
        |tile| knowledge.is_unknown(tile) && !knowledge.touches_open_tile(knowledge.id(tile));
    let size = knowledge.size();
    size.neighbours(pos).count() == 3 && size.neighbours(pos).all(is_untouched)
}

/// Returns the safest tile besides `guess`, and its risk. Of several it takes the nearest, which is
/// the likeliest to be on the screen.
fn safest_other_tile(odds: &Odds, guess: Pos) -> (Pos, f64) {
    let distance = |pos: Pos| pos.x.abs_diff(guess.x) + pos.y.abs_diff(guess.y);
    let mut safest = guess;
    let mut lowest: f64 = 1.0;
    for (pos, &risk) in odds.risks.iter() {
        let Some(risk) = risk else { continue };
        let is_tie = (risk - lowest).abs() < 1e-9;
        let is_better = if is_tie { distance(pos) < distance(safest) } else { risk < lowest };
        if is_better && pos != guess {
            safest = pos;
            lowest = risk;
        }
    }
    (safest, lowest)
}

/// Returns the tiles of the coin toss that `pos` is part of, if it is part of one.
pub(crate) fn coin_toss(
    solver: &mut Solver,
    knowledge: &Knowledge,
    odds: &Odds,
    pos: Pos,
) -> Option<Vec<Pos>> {
    if !is_even_chance(odds.risks[pos]?) {
        return None;
    }
    solver.coin_toss(knowledge, pos)
}
