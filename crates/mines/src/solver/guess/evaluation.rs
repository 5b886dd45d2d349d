//! The static evaluation: how good a position is, judged without any search.
//!
//! It is a *log-linear model*. A position's value is e to the power of the weighted sum of its
//! features. The value estimates the chance of winning from there, relative to a position with
//! plenty of safe tiles. As in David Hill's JSMinesweeper, what counts is whether play can go on,
//! and how risky the next guess is. The weights are fitted by `tuning/fit.rs`.
//!
//! A safe tile is *useful* if it touches a tile that is still uncertain.

use crate::solver::counting::{Counter, GroupRisk};
use crate::solver::{Knowledge, TileId};

/// The features by which a position is evaluated, or a weight for each of them.
pub(crate) type Features = [f64; FEATURE_NAMES.len()];

pub(crate) const FEATURE_NAMES: [&str; 10] = [
    "no useful safe tile",
    "one useful safe tile",
    "two useful safe tiles",
    "the lowest risk, with no useful safe tile",
    "the lowest risk, with one",
    "the lowest risk, with two",
    "the gap to the second lowest risk, with no useful safe tile",
    "the gap to the second lowest risk, with one",
    "the gap to the second lowest risk, with two",
    "the drop in total variance",
];

// Where each kind of feature begins. The first three kinds each have an entry for no useful safe
// tile, for one, and for two. With more useful safe tiles than that, all of those entries are zero.
const SAFE_TILES: usize = 0;
pub(crate) const LOWEST_RISK: usize = 3;
const RISK_GAP: usize = 6;
const VARIANCE_DROP: usize = 9;

/// A larger drop in variance than this is just a large opening, and one is as good as another.
const MAX_VARIANCE_DROP: f64 = 4.0;

/// What the evaluation measures in a position.
#[derive(Clone, Copy)]
pub(super) struct Evaluation {
    pub(super) useful_safe_tiles: usize,
    /// The useful safe tile that touches the fewest uncertain tiles.
    pub(super) next_safe_tile: Option<TileId>,
    /// The risk of the safest tile that is not safe, or zero if every tile is certain.
    pub(super) lowest_risk: f64,
    /// Likewise the risk of the second safest.
    second_lowest_risk: f64,
    variance_drop: f64,
}

impl Evaluation {
    /// Measures the position whose risks `counter` holds, in which the tiles of `opened` are
    /// supposed to be open. `knowledge` and `variance_before` are from before they were opened.
    pub(super) fn of(
        knowledge: &Knowledge,
        counter: &Counter,
        opened: &[TileId],
        variance_before: f64,
    ) -> Self {
        let mut useful_safe_tiles = 0;
        // The fewest uncertain neighbours so far, and the first tile that has that many.
        let mut best: Option<(usize, TileId)> = None;
        for &tile in counter.touched_tiles() {
            if counter.risk(tile) != 0.0 || opened.contains(&tile) {
                continue;
            }
            let uncertain = count_uncertain_neighbours(knowledge, counter, tile);
            if uncertain > 0 {
                useful_safe_tiles += 1;
                if best.is_none_or(|best| (uncertain, tile) < best) {
                    best = Some((uncertain, tile));
                }
            }
        }
        let [lowest_risk, second_lowest_risk] = two_lowest_risks(counter);
        Self {
            useful_safe_tiles,
            next_safe_tile: best.map(|(_, tile)| tile),
            lowest_risk,
            second_lowest_risk,
            variance_drop: variance_before - total_variance(counter),
        }
    }

    pub(super) fn features(&self) -> Features {
        let mut features = [0.0; FEATURE_NAMES.len()];
        let safe_tiles = self.useful_safe_tiles;
        if safe_tiles <= 2 {
            features[SAFE_TILES + safe_tiles] = 1.0;
            features[LOWEST_RISK + safe_tiles] = self.lowest_risk;
            features[RISK_GAP + safe_tiles] = self.second_lowest_risk - self.lowest_risk;
        }
        features[VARIANCE_DROP] = self.variance_drop.min(MAX_VARIANCE_DROP);
        features
    }
}

/// Returns the value of a position that has these features.
pub(crate) fn value(features: &Features, weights: &Features) -> f64 {
    let sum: f64 = features.iter().zip(weights).map(|(feature, weight)| feature * weight).sum();
    sum.exp()
}

/// Returns the sum over all tiles of the variance of whether the tile is a mine. It measures how
/// much is still uncertain.
pub(super) fn total_variance(counter: &Counter) -> f64 {
    counter.group_risks().map(|GroupRisk { risk, tiles }| risk * (1.0 - risk) * tiles as f64).sum()
}

fn count_uncertain_neighbours(knowledge: &Knowledge, counter: &Counter, tile: TileId) -> usize {
    let risks = knowledge.unknown_neighbours(tile).map(|neighbour| counter.risk(neighbour));
    risks.filter(|&risk| risk > 0.0 && risk < 1.0).count()
}

/// Returns the risks of the two safest tiles that are not safe, or zeros if every tile is certain.
fn two_lowest_risks(counter: &Counter) -> [f64; 2] {
    let mut lowest = 1.0;
    let mut second = 1.0;
    for GroupRisk { risk, tiles } in counter.group_risks() {
        if risk == 0.0 {
            continue;
        }
        if risk < lowest {
            second = if tiles > 1 { risk } else { lowest };
            lowest = risk;
        } else if risk < second {
            second = risk;
        }
    }
    if lowest < 1.0 { [lowest, second] } else { [0.0, 0.0] }
}
