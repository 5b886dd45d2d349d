//! Why a guess is the best one.

use grid_core::Pos;

use super::distance;
use crate::solver::{Notes, Odds, Solver};

/// Risks that differ by less than this are shown as the same.
const SAME_RISK: f64 = 0.0005;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Merit {
    /// These tiles can be filled in two ways, and nothing outside them will ever tell which.
    CoinToss(Vec<Pos>),
    /// Every other tile is riskier.
    Safest,
    /// Others are as safe, but tell no more.
    AsSafeAsAny,
    /// Another tile has only this risk, but wins fewer games.
    Telling(f64),
    /// The position is too tangled to count.
    Estimated,
}

impl Merit {
    /// `notes` hold all that `odds` prove.
    pub(super) fn of(solver: &mut Solver, notes: &Notes, odds: &Odds, pos: Pos) -> Self {
        let risk = odds.risks[pos].unwrap_or_default();
        let others =
            odds.risks.iter().filter(|&(other, _)| other != pos).filter_map(|(_, &risk)| risk);
        let least = others.fold(1.0, f64::min);
        match odds.exact.then(|| coin_toss(solver, notes, odds, pos)) {
            None => Self::Estimated,
            Some(Some(tiles)) => Self::CoinToss(tiles),
            _ if least < risk - SAME_RISK => Self::Telling(least),
            _ if least < risk + SAME_RISK => Self::AsSafeAsAny,
            _ => Self::Safest,
        }
    }
}

/// The tiles of the coin toss that `pos` is part of, if it is.
pub(crate) fn coin_toss(
    solver: &mut Solver,
    notes: &Notes,
    odds: &Odds,
    pos: Pos,
) -> Option<Vec<Pos>> {
    odds.risks[pos].filter(|risk| (risk - 0.5).abs() < 1e-9)?;
    let mut suppose = |is_mine| {
        let mut notes = notes.clone();
        notes.mark(notes.id(pos), is_mine);
        solver.odds(&mut notes).ok()
    };
    let (with, without) = (suppose(true)?, suppose(false)?);
    let turning = |risk: f64| -> Vec<Pos> {
        with.tiles_at(risk).filter(|&tile| without.risks[tile] == Some(1.0 - risk)).collect()
    };
    let ways = [turning(1.0), turning(0.0)];
    let tiles = ways.concat();
    let seen_from = |from: Pos| {
        ways.each_ref().map(|mines| mines.iter().filter(|&&mine| distance(from, mine) <= 2).count())
    };
    let could_tell = |from: Pos| {
        let [one, other] = seen_from(from);
        one != other && !tiles.contains(&from) && odds.risks[from] != Some(1.0)
    };
    let is_hidden = !tiles.iter().flat_map(|&tile| notes.size().neighbours(tile)).any(could_tell);
    (is_hidden && ways[0].len() == ways[1].len()).then_some(tiles)
}
