//! The static evaluation: the chance of winning from a position, judged without any search.
//!
//! 1. [`map`] sorts the tiles into kinds, by their exact risks.
//! 2. [`regions`] splits the field into parts that can tell nothing about each other.
//! 3. [`tile_features`] describes each tile near a number: for example, how likely it is to open an
//!    area, to prove another tile safe, or to end up in a coin toss.
//! 4. [`network`] turns those features into the chance of clearing each region. The chance of
//!    winning is the product of them all.
//!
//! The network's weights are fitted by `tuning/fit`.

mod map;
pub(crate) mod network;
mod regions;
mod tile_features;

use super::counting::Counter;
use super::{Knowledge, TileId};
use map::{Kind, Map};
pub(crate) use regions::RegionFeatures;
pub(crate) use tile_features::TileFeatures;
use tile_features::TileSummary;

/// The features of a region, and of each of its tiles that is near a number.
pub(crate) struct Region {
    pub(crate) features: RegionFeatures,
    pub(crate) tiles: Vec<TileFeatures>,
}

/// All that the evaluation measures in a position.
pub(crate) struct PositionFeatures {
    /// There is no region once every tile is certain.
    pub(crate) regions: Vec<Region>,
    /// The number of safe tiles that are not open yet, and touch an uncertain tile.
    pub(super) useful_safe_tiles: usize,
    /// Of those, the one that is likeliest to prove another tile safe.
    pub(crate) next_safe_tile: Option<TileId>,
    /// The risk of the safest tile that is not certain.
    pub(super) lowest_risk: f64,
}

impl PositionFeatures {
    /// Describes the position whose risks `counter` holds, in which the tiles of `opened` are
    /// supposed to be open. `knowledge` is from before they were opened.
    pub(super) fn of(knowledge: &Knowledge, counter: &Counter, opened: &[TileId]) -> Self {
        let map = Map::new(knowledge, counter, opened);
        let mut features = Self {
            regions: Vec::new(),
            useful_safe_tiles: 0,
            next_safe_tile: None,
            lowest_risk: map.totals.lowest_risk,
        };
        let mut best_progress = -1.0;
        for region in regions::split(&map) {
            let mut tiles = Vec::with_capacity(region.near_tiles.len());
            for &tile in &region.near_tiles {
                let summary = TileSummary::of(&map, counter, tile);
                tiles.push(summary.features());
                if map.kind(tile) != Kind::Safe {
                    continue;
                }
                features.useful_safe_tiles += 1;
                if summary.chance_of_progress() > best_progress {
                    best_progress = summary.chance_of_progress();
                    features.next_safe_tile = Some(tile);
                }
            }
            features.regions.push(Region { features: region.features(&map), tiles });
        }
        features
    }

    /// Returns the logarithm of the chance of winning. On a large field, the chance itself can be
    /// too small for a float.
    pub(crate) fn log_win_chance(&self, weights: &[network::Row]) -> f64 {
        let mut sum = 0.0;
        for region in &self.regions {
            sum += network::run(region, weights).output;
        }
        f64::from(sum).min(0.0)
    }
}
