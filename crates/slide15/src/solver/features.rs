//! The features by which a beam search judges how far a position is from being solved.
//!
//! The score of a position is a linear evaluation function: the count of each feature times its
//! weight, added up. This file defines the features and counts them in the simplest way. The
//! searches use [`Scorer`](super::scorer::Scorer), which gets the same sum one move at a time.

use std::sync::LazyLock;

use grid_core::{Dir, Pos, Size};

use super::position::{Position, blank_tile, transposed};
use crate::rules::distance;

/// The features that have names. Those for pairs of neighbours follow them, and have only numbers.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Feature {
    /// The moves that the pattern databases count, in both orientations.
    Pattern,
    /// The steps between each tile and its home, which is the Manhattan distance.
    Distance,
    /// The square of each tile's straight distance from home. It keeps any tile from lagging.
    SquaredDistance,
    /// The tiles that are outside their home row, plus those that are outside their home column.
    WrongLine,
    /// For each tile that is not at home, the steps from its home to the bottom right corner.
    HomeToCorner,
    /// For each tile that is not at home, the walls beside its home.
    WallsAtHome,
    /// For each tile that is not at home, the walls beside it.
    WallsAtTile,
    /// The pairs of tiles whose rows, or whose columns, are in the wrong order.
    Inversion,
    /// The pairs of tiles in their home row or column that must pass each other.
    Conflict,
    /// The conflicts along a wall, where there is less room to pass.
    WallConflict,
    /// The walls beside the blank, which leave it fewer moves.
    WallsAtBlank,
}

pub(crate) const NAMED_FEATURES: [Feature; 11] = [
    Feature::Pattern,
    Feature::Distance,
    Feature::SquaredDistance,
    Feature::WrongLine,
    Feature::HomeToCorner,
    Feature::WallsAtHome,
    Feature::WallsAtTile,
    Feature::Inversion,
    Feature::Conflict,
    Feature::WallConflict,
    Feature::WallsAtBlank,
];

/// An offset tells apart distances of up to this many steps along each axis.
const MAX_STEPS: usize = 2;
/// The number of values that an offset has along one axis.
const SPAN: usize = 2 * MAX_STEPS + 1;

/// The way from a tile to its home, cut off at [`MAX_STEPS`], as one number: `x * SPAN + y`. Both
/// `x` and `y` have [`MAX_STEPS`] added, so that neither is negative.
pub(super) type Offset = usize;

/// The blank has an offset of its own, wherever it is.
pub(super) const BLANK_OFFSET: Offset = SPAN * SPAN;
pub(super) const OFFSET_COUNT: usize = BLANK_OFFSET + 1;

pub(super) fn offset(size: Size, tile: usize, pos: Pos) -> Offset {
    if tile == blank_tile(size) {
        return BLANK_OFFSET;
    }
    let home = size.pos(tile);
    let x = (home.x + MAX_STEPS).saturating_sub(pos.x).min(SPAN - 1);
    let y = (home.y + MAX_STEPS).saturating_sub(pos.y).min(SPAN - 1);
    x * SPAN + y
}

fn flip_x(offset: Offset) -> Offset {
    if offset == BLANK_OFFSET { offset } else { (SPAN - 1 - offset / SPAN) * SPAN + offset % SPAN }
}

fn flip_y(offset: Offset) -> Offset {
    swap_axes(flip_x(swap_axes(offset)))
}

fn swap_axes(offset: Offset) -> Offset {
    if offset == BLANK_OFFSET { offset } else { offset % SPAN * SPAN + offset / SPAN }
}

/// The number of the feature for two neighbours in a row, by the offsets of the left and the right
/// one. These features tell tiles that make way for each other from tiles that block each other.
static NEIGHBOUR_FEATURES: LazyLock<[[usize; OFFSET_COUNT]; OFFSET_COUNT]> =
    LazyLock::new(number_neighbour_features);

/// Gives each pair of offsets a number, which it shares with its mirror images.
fn number_neighbour_features() -> [[usize; OFFSET_COUNT]; OFFSET_COUNT] {
    const UNNUMBERED: usize = 0;
    let mut numbers = [[UNNUMBERED; OFFSET_COUNT]; OFFSET_COUNT];
    let mut next_number = NAMED_FEATURES.len();
    for left in 0..OFFSET_COUNT {
        for right in 0..OFFSET_COUNT {
            if numbers[left][right] != UNNUMBERED {
                continue;
            }
            for (left, right) in [(left, right), (flip_x(right), flip_x(left))] {
                numbers[left][right] = next_number;
                numbers[flip_y(left)][flip_y(right)] = next_number;
            }
            next_number += 1;
        }
    }
    numbers
}

/// Returns how many features there are, with names and without.
pub(crate) fn feature_count() -> usize {
    let last_feature = NEIGHBOUR_FEATURES[BLANK_OFFSET][BLANK_OFFSET];
    last_feature + 1
}

/// Returns the number of the feature for a tile with the offset `own`, whose neighbour in the
/// direction `dir` has the offset `other`.
pub(super) fn neighbour_feature(own: Offset, dir: Dir, other: Offset) -> usize {
    match dir {
        Dir::Right => NEIGHBOUR_FEATURES[own][other],
        Dir::Left => NEIGHBOUR_FEATURES[other][own],
        Dir::Down => NEIGHBOUR_FEATURES[swap_axes(own)][swap_axes(other)],
        Dir::Up => NEIGHBOUR_FEATURES[swap_axes(other)][swap_axes(own)],
    }
}

/// Counts the features that `tile` has at `pos` whatever the other tiles are. It may be the blank.
pub(super) fn tile_features(size: Size, tile: usize, pos: Pos) -> [(Feature, usize); 7] {
    let home = size.pos(tile);
    let is_blank = tile == blank_tile(size);
    let is_away = !is_blank && pos != home;
    let if_away = |count: usize| if is_away { count } else { 0 };
    let dx = if_away(home.x.abs_diff(pos.x));
    let dy = if_away(home.y.abs_diff(pos.y));
    let corner = Pos::new(size.width - 1, size.height - 1);
    [
        (Feature::Distance, dx + dy),
        (Feature::SquaredDistance, dx * dx + dy * dy),
        (Feature::WrongLine, usize::from(dx > 0) + usize::from(dy > 0)),
        (Feature::HomeToCorner, if_away(distance(home, corner))),
        (Feature::WallsAtHome, if_away(walls_beside(size, home))),
        (Feature::WallsAtTile, if_away(walls_beside(size, pos))),
        (Feature::WallsAtBlank, if is_blank { walls_beside(size, pos) } else { 0 }),
    ]
}

fn walls_beside(size: Size, pos: Pos) -> usize {
    let is_at_side = pos.x == 0 || pos.x == size.width - 1;
    let is_at_top_or_bottom = pos.y == 0 || pos.y == size.height - 1;
    usize::from(is_at_side) + usize::from(is_at_top_or_bottom)
}

/// Counts each feature of `position`, except for [`Feature::Pattern`], which is left at 0.
#[allow(dead_code, reason = "only the example `tune` and the tests use it")]
pub(crate) fn count_features(position: &Position) -> Vec<i32> {
    let size = position.size;
    let offset_at = |pos: Pos| offset(size, position.tile_at(pos), pos);
    let mut counts = vec![0; feature_count()];
    let mut tiles = Vec::new();
    let mut transposed_tiles = Vec::new();
    for pos in size.positions() {
        let tile = position.tile_at(pos);
        for (feature, count) in tile_features(size, tile, pos) {
            counts[feature as usize] += count as i32;
        }
        for dir in [Dir::Right, Dir::Down] {
            if let Some(next) = size.step(pos, dir) {
                counts[neighbour_feature(offset_at(pos), dir, offset_at(next))] += 1;
            }
        }
        if tile != blank_tile(size) {
            let home = size.pos(tile);
            tiles.push(PlacedTile { pos, home });
            transposed_tiles.push(PlacedTile { pos: transposed(pos), home: transposed(home) });
        }
    }
    count_disorder_of_rows(&tiles, size.height, &mut counts);
    count_disorder_of_rows(&transposed_tiles, size.width, &mut counts);
    counts
}

struct PlacedTile {
    pos: Pos,
    home: Pos,
}

/// Adds to `counts` the inversions between rows, and the conflicts within rows.
fn count_disorder_of_rows(tiles: &[PlacedTile], row_count: usize, counts: &mut [i32]) {
    for a in tiles {
        let row = a.pos.y;
        for b in tiles {
            if row < b.pos.y && a.home.y > b.home.y {
                counts[Feature::Inversion as usize] += 1;
            }
            let share_home_row = a.home.y == row && b.pos.y == row && b.home.y == row;
            if share_home_row && a.pos.x < b.pos.x && a.home.x > b.home.x {
                counts[Feature::Conflict as usize] += 1;
                if row == 0 || row == row_count - 1 {
                    counts[Feature::WallConflict as usize] += 1;
                }
            }
        }
    }
}
