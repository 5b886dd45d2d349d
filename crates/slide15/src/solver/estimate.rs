//! How far from solved a position looks, to rank positions at the same depth of the beam.

use grid_core::{Dir, Pos, Size};

use super::position::Step;
use crate::rules::distance;

/// What each feature of a position costs. They were fitted to random 5×5 boards, as a logistic
/// model of which position in a beam lies on the best solution.
pub(super) struct Weights {
    /// Each move that the pattern tables count, on each side.
    pub(super) pattern: i32,
    /// Each step between a tile and its home.
    distance: i32,
    /// The square of that distance as the crow flies, so that no tile is left behind.
    square: i32,
    /// Each tile out of its row, and each out of its column.
    astray: i32,
    /// Each two tiles whose rows, or columns, are in the wrong order.
    inversion: i32,
    /// Each two tiles in their home row or column that must pass each other.
    conflict: i32,
    /// Each wall beside the blank, which leaves it fewer moves.
    wall: i32,
    /// Each tile beside the blank that a move would bring closer to home.
    ready: i32,
}

pub(super) const WITH_PATTERNS: Weights = Weights {
    pattern: 88,
    distance: -160,
    square: 63,
    astray: 91,
    inversion: 38,
    conflict: 176,
    wall: 110,
    ready: -115,
};

/// Conflicts cost more than was fitted, since a beam on a large board sticks on those it has made.
pub(super) const WITHOUT_PATTERNS: Weights = Weights {
    pattern: 0,
    distance: -74,
    square: 49,
    astray: 90,
    inversion: 34,
    conflict: 280,
    wall: 96,
    ready: -95,
};

/// The weights, spread over tables for one size.
pub(super) struct Estimate {
    size: Size,
    places: Vec<Pos>,
    conflict: i32,
    /// What a tile in a cell costs, at `tile * cells + cell`.
    alone: Vec<i32>,
    /// By direction and tile, what changes with another tile in the line left and the line entered.
    passing: Vec<[i16; 2]>,
    /// By direction and tile, what it is worth to have that move ready with the blank in a cell.
    ready: Vec<i32>,
}

impl Estimate {
    pub(super) fn new(size: Size, weights: &Weights) -> Self {
        let (cells, places): (_, Vec<_>) = (size.area(), size.positions().collect());
        let blank_home = places[cells - 1];
        let pairs = || size.positions().flat_map(|home| size.positions().map(move |at| (home, at)));
        let alone = pairs().map(|(home, at)| {
            if home == blank_home {
                let walls = Dir::ALL.into_iter().filter(|&dir| size.step(at, dir).is_none());
                return weights.wall * walls.count() as i32;
            }
            let cost =
                |d: i32| weights.distance * d + weights.square * d * d + weights.astray * d.min(1);
            cost(home.x.abs_diff(at.x) as i32) + cost(home.y.abs_diff(at.y) as i32)
        });
        let (mut passing, mut ready) = (Vec::new(), Vec::new());
        for dir in Dir::ALL {
            for (home, other) in pairs() {
                let order = match dir {
                    _ if other == blank_home => 0,
                    Dir::Up => home.y.cmp(&other.y) as i32,
                    Dir::Down => other.y.cmp(&home.y) as i32,
                    Dir::Left => home.x.cmp(&other.x) as i32,
                    Dir::Right => other.x.cmp(&home.x) as i32,
                };
                passing.push([order.max(0), order.min(0)].map(|n| (n * weights.inversion) as i16));
                let from = size.step(other, dir.opposite());
                let helps = from.is_some_and(|from| distance(other, home) < distance(from, home));
                ready.push(weights.ready * i32::from(helps && home != blank_home));
            }
        }
        Self { size, places, conflict: weights.conflict, alone: alone.collect(), passing, ready }
    }

    /// What `step` adds to the estimate, apart from the patterns and what is ready.
    #[inline(always)]
    pub(super) fn change(&self, tiles: &[u8], blank: usize, Step { from, dir }: Step) -> i32 {
        let (cells, tile) = (self.places.len(), usize::from(tiles[from]));
        let (own, blanks) = (tile * cells, (cells - 1) * cells);
        let mut change = self.alone[own + blank] - self.alone[own + from]
            + (self.alone[blanks + from] - self.alone[blanks + blank]);

        // Only the two lines that the tile passes between can change their order with it.
        let Size { width, height } = self.size;
        let (at, to, home) = (self.places[from], self.places[blank], self.places[tile]);
        let (left, entered, own_line, stride, length, along) = match dir {
            Dir::Up | Dir::Down => (at.y * width, to.y * width, home.y * width, 1, width, at.x),
            Dir::Left | Dir::Right => (at.x, to.x, home.x, width, height, at.y),
        };
        let passing = &self.passing[(dir as usize * cells + tile) * cells..][..cells];
        for i in 0..length {
            let (a, b) = (tiles[left + i * stride], tiles[entered + i * stride]);
            change += i32::from(passing[a as usize][0]) + i32::from(passing[b as usize][1]);
        }
        if own_line == left || own_line == entered {
            let mut conflicts = 0;
            for i in 0..length {
                let other = usize::from(tiles[own_line + i * stride]);
                let its_home = self.places[other];
                let belongs = if stride == 1 { its_home.y == home.y } else { its_home.x == home.x };
                let counts = belongs & (i != along) & (other != cells - 1);
                conflicts += i32::from(counts & ((other < tile) != (i < along)));
            }
            change += self.conflict * if own_line == left { -conflicts } else { conflicts };
        }
        change
    }

    /// What the moves that would be ready with the blank in `blank` are worth, once the tile there
    /// has slid into `back`.
    #[inline(always)]
    pub(super) fn readiness(&self, tiles: &[u8], blank: usize, next: &[Step], back: usize) -> i32 {
        let (cells, mut worth) = (self.places.len(), 0);
        for &Step { from, dir } in next {
            let tile = usize::from(tiles[if from == back { blank } else { from }]);
            worth += self.ready[(dir as usize * cells + tile) * cells + blank];
        }
        worth
    }
}
