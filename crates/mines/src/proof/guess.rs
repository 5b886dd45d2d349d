//! Explains why the solver's guess is the best one, and recognises coin tosses.

use grid_core::Pos;

use super::is_within_one_step;
use crate::solver::{Knowledge, Odds, Solver};

/// Risks that differ by less than this are shown to the player as the same.
const SAME_RISK: f64 = 0.0005;

/// How far the arithmetic may leave an even chance from exactly a half.
const ROUNDING_ERROR: f64 = 1e-9;

/// How the best guess compares with the other tiles.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GuessKind {
    /// These tiles can be filled in two ways, and nothing outside them will ever tell which.
    CoinToss(Vec<Pos>),
    /// Every other tile is riskier.
    Safest,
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
        if lowest_risk < risk - SAME_RISK {
            Self::MoreInformative { lowest_risk }
        } else if lowest_risk < risk + SAME_RISK {
            Self::AsSafeAsAny
        } else {
            Self::Safest
        }
    }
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
///
/// A coin toss, or 50/50, is a group of tiles with two layouts that nothing else can tell apart.
/// So both layouts must have equally many mines, and must give every tile outside the group the
/// same number.
pub(crate) fn coin_toss(
    solver: &mut Solver,
    knowledge: &Knowledge,
    odds: &Odds,
    pos: Pos,
) -> Option<Vec<Pos>> {
    let risk = odds.risks[pos]?;
    if (risk - 0.5).abs() >= ROUNDING_ERROR {
        return None;
    }
    let if_mine = odds_supposing(solver, knowledge, pos, true)?;
    let if_safe = odds_supposing(solver, knowledge, pos, false)?;
    let one_layout = mines_only_in(&if_mine, &if_safe);
    let other_layout = mines_only_in(&if_safe, &if_mine);
    if one_layout.len() != other_layout.len() {
        return None;
    }

    let tiles = [one_layout.as_slice(), other_layout.as_slice()].concat();
    for &tile in &tiles {
        for neighbour in knowledge.size().neighbours(tile) {
            let could_show_a_number =
                !tiles.contains(&neighbour) && odds.risks[neighbour] != Some(1.0);
            if could_show_a_number
                && mines_around(neighbour, &one_layout) != mines_around(neighbour, &other_layout)
            {
                return None;
            }
        }
    }
    Some(tiles)
}

/// Returns the odds as they would be if `pos` were known to be a mine, or to be safe.
fn odds_supposing(
    solver: &mut Solver,
    knowledge: &Knowledge,
    pos: Pos,
    is_mine: bool,
) -> Option<Odds> {
    let mut knowledge = knowledge.clone();
    knowledge.mark(knowledge.id(pos), is_mine);
    solver.odds(&mut knowledge).ok()
}

/// Lists the tiles that are certain mines in `one` case, and certainly safe in the `other`.
fn mines_only_in(one: &Odds, other: &Odds) -> Vec<Pos> {
    one.mine_tiles().filter(|&tile| other.risks[tile] == Some(0.0)).collect()
}

fn mines_around(pos: Pos, mines: &[Pos]) -> usize {
    mines.iter().filter(|&&mine| is_within_one_step(pos, mine)).count()
}
