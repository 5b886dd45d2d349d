//! Splits the uncertain tiles into *regions*, and describes each as a whole.
//!
//! Two uncertain tiles are in one region if they are neighbours, or have a neighbour in common that
//! is open or safe. So only the count of mines links one region to another, and each has to be
//! cleared by itself. To spare a flood fill of the whole field, all the far tiles and whatever
//! reaches them are taken as one region.

use super::map::{Kind, Map};
use crate::solver::TileId;

pub(crate) type RegionFeatures = [f32; 18];

/// A region's expected number of mines is taken as fixed if it is this close to a whole number.
const WHOLE_NUMBER_TOLERANCE: f32 = 1e-4;

pub(super) struct RegionTiles {
    /// The uncertain tiles that are not far, and the safe tiles beside them.
    pub(super) near_tiles: Vec<TileId>,
    has_far_tiles: bool,
}

/// Returns the regions. The one with the far tiles comes last, if there are any.
pub(super) fn split(map: &Map) -> Vec<RegionTiles> {
    let mut regions = Vec::new();
    let mut main = RegionTiles { near_tiles: Vec::new(), has_far_tiles: true };
    let mut is_visited = vec![false; map.knowledge.ids().len()];
    for &start in &map.frontier {
        if is_visited[start] || map.uncertain_around(start) == 0 && map.kind(start) == Kind::Safe {
            continue;
        }
        let mut region = flood_fill(map, start, &mut is_visited);
        if region.has_far_tiles {
            main.near_tiles.append(&mut region.near_tiles);
        } else {
            regions.push(region);
        }
    }
    if map.kinds.contains(&Kind::Far) {
        regions.push(main);
    }
    regions
}

fn flood_fill(map: &Map, start: TileId, is_visited: &mut [bool]) -> RegionTiles {
    let mut has_far_tiles = false;
    let mut tiles = Vec::with_capacity(4 * map.frontier.len());
    tiles.push(start);
    is_visited[start] = true;
    let mut next = 0;
    while let Some(&tile) = tiles.get(next) {
        next += 1;
        // An open or safe tile links uncertain tiles only.
        let lowest_linked = if map.kind(tile).is_uncertain() { Kind::Open } else { Kind::Touched };
        for neighbour in map.knowledge.neighbours(tile) {
            let kind = map.kind(neighbour);
            has_far_tiles |= kind == Kind::Far;
            // One branch on `&` is quicker here than three on `&&`.
            if !is_visited[neighbour] & (kind >= lowest_linked) & (kind != Kind::Far) {
                is_visited[neighbour] = true;
                tiles.push(neighbour);
            }
        }
    }
    tiles.retain(|&tile| map.kind(tile) != Kind::Open);
    RegionTiles { near_tiles: tiles, has_far_tiles }
}

/// Figures about the tiles of one region.
#[derive(Default)]
struct RegionSummary {
    uncertain: f32,
    untouched: f32,
    safe: f32,
    /// The expected number of mines on the near tiles.
    mines: f32,
    far_corners: f32,
    far_edges: f32,
    lowest_risk: f32,
    second_lowest_risk: f32,
}

impl RegionSummary {
    /// A far tile with few neighbours counts as a corner or an edge, whatever it is that bounds it.
    fn count_far_tiles(&mut self, map: &Map) {
        let mut all: u32 = 0;
        let mut corners: u32 = 0;
        let mut edges: u32 = 0;
        for (tile, &kind) in map.kinds.iter().enumerate() {
            if kind == Kind::Far {
                let neighbours = map.knowledge.count_unknown_neighbours(tile);
                all += 1;
                corners += u32::from(neighbours <= 3);
                edges += u32::from(neighbours == 4 || neighbours == 5);
            }
        }
        self.uncertain = all as f32;
        self.untouched = all as f32;
        self.far_corners = corners as f32;
        self.far_edges = edges as f32;
    }
}

impl RegionTiles {
    fn summary(&self, map: &Map) -> RegionSummary {
        let mut summary =
            RegionSummary { lowest_risk: 1.0, second_lowest_risk: 1.0, ..RegionSummary::default() };
        if self.has_far_tiles {
            summary.count_far_tiles(map);
            summary.lowest_risk = map.totals.density;
            summary.second_lowest_risk = map.totals.density;
        }
        for &tile in &self.near_tiles {
            if map.kind(tile) == Kind::Safe {
                summary.safe += 1.0;
                continue;
            }
            let risk = map.risk(tile);
            summary.uncertain += 1.0;
            summary.untouched += f32::from(map.kind(tile) == Kind::BesideTouched);
            summary.mines += risk;
            summary.second_lowest_risk =
                risk.clamp(summary.lowest_risk, summary.second_lowest_risk);
            summary.lowest_risk = risk.min(summary.lowest_risk);
        }
        summary
    }

    /// Returns the region's features. The constants only bring each to about -1 to 1, where the
    /// fit converges best. Roots and reciprocals keep a huge field's features near that range too.
    pub(super) fn features(&self, map: &Map) -> RegionFeatures {
        let region = self.summary(map);
        let field = &map.totals;
        let has_fixed_mines = !self.has_far_tiles
            && (region.mines - region.mines.round()).abs() < WHOLE_NUMBER_TOLERANCE;
        // A coin toss in untouched tiles needs about four mines in just the right places.
        let density_squared = field.density * field.density;
        let coin_tosses_to_come = density_squared * density_squared * region.untouched;
        [
            1.0,
            // These say how large the region is.
            0.1 * region.uncertain.sqrt(),
            2.0 / region.uncertain.sqrt(),
            0.1 * region.untouched.sqrt(),
            region.far_corners.sqrt(),
            0.2 * region.far_edges.sqrt(),
            f32::from(self.has_far_tiles),
            // These say whether play can go on in it, and at what risk.
            f32::from(region.safe == 0.0),
            1.0 / (1.0 + region.safe),
            6.0 * (region.lowest_risk - 0.15),
            6.0 * (region.second_lowest_risk.min(0.6) - 0.15),
            10.0 * (field.density - 0.2),
            coin_tosses_to_come.min(4.0),
            // These say how much the count of mines is likely to settle.
            f32::from(has_fixed_mines),
            region.uncertain / field.tiles,
            3.0 / field.tiles.sqrt(),
            1.0 / (1.0 + field.untouched).sqrt(),
            1.0 / (0.5 + field.variance).sqrt(),
        ]
    }
}
