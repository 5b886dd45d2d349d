//! Explains why the solver's guess is the best one, and recognises coin tosses.

use grid_core::Pos;

use crate::solver::{Knowledge, Odds, Solver, is_even_chance};

/// Risks that differ by less than this are shown to the player as the same.
const SAME_RISK: f64 = 0.0005;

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
    /// Another tile has only `lowest_risk`, but reveals less, and so wins fewer games.
    MoreInformative { lowest_risk: f64 },
    /// The position is too complex for exact odds.
    Estimated,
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
        let lowest_risk = lowest_risk_elsewhere(odds, pos);
        let has_safer_tile = lowest_risk < risk - SAME_RISK;
        if lowest_risk >= risk + SAME_RISK {
            Self::Safest
        } else if is_far_corner(knowledge, pos) {
            Self::FarCorner { lower_risk: has_safer_tile.then_some(lowest_risk) }
        } else if has_safer_tile {
            Self::MoreInformative { lowest_risk }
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

fn lowest_risk_elsewhere(odds: &Odds, except: Pos) -> f64 {
    let mut lowest: f64 = 1.0;
    for (pos, &risk) in odds.risks.iter() {
        if let Some(risk) = risk
            && pos != except
        {
            lowest = lowest.min(risk);
        }
    }
    lowest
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
