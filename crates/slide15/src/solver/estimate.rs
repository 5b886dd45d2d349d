//! How far from solved a position looks, to rank positions at the same depth of the beam.

use grid_core::{Dir, Pos, Size};

use super::position::{Edge, beside};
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
    cells: usize,
    /// One for each edge.
    crossings: Vec<Crossing>,
    /// By edge and tile: what the slide adds by itself, and 1 or 0 for whether the line that it
    /// leaves, and the one that it enters, is the tile's own.
    alone: Vec<(i32, [i16; 2])>,
    /// By direction and two tiles, what the second costs when the first slides.
    pairs: Vec<Pair>,
    /// By direction, cell and tile, what it is worth to have that move into that cell ready.
    ready: Vec<i32>,
}

/// Only the two lines that a tile passes between can change their order with it.
struct Crossing {
    from: usize,
    dir: usize,
    /// The cells of the line left and of the line entered, and 1 for those past the tile.
    lines: Vec<[u8; 3]>,
    /// For each way to move next, the cell that holds the tile now, and its row of `ready`.
    next: [(usize, usize); 4],
}

#[derive(Clone, Copy)]
struct Pair {
    /// In the line left, and in the line entered.
    inversion: [i16; 2],
    /// Before the tile, and past it, in the home line of both.
    conflict: [i16; 2],
}

/// A cell's line across the way of a slide, and its place along that line.
fn line_and_place(pos: Pos, dir: Dir) -> (usize, usize) {
    if matches!(dir, Dir::Up | Dir::Down) { (pos.y, pos.x) } else { (pos.x, pos.y) }
}

impl Weights {
    /// What the tile of `home` costs at `at`.
    fn of_tile(&self, home: Pos, at: Pos) -> i32 {
        let cost = |d: i32| self.distance * d + self.square * d * d + self.astray * d.min(1);
        cost(home.x.abs_diff(at.x) as i32) + cost(home.y.abs_diff(at.y) as i32)
    }

    fn of_blank(&self, size: Size, at: Pos) -> i32 {
        self.wall * Dir::ALL.into_iter().filter(|&dir| size.step(at, dir).is_none()).count() as i32
    }

    fn of_pair(&self, dir: Dir, home: Pos, other: Pos) -> Pair {
        let ((line, place), (its_line, its_place)) =
            (line_and_place(home, dir), line_and_place(other, dir));
        let order =
            line.cmp(&its_line) as i32 * if matches!(dir, Dir::Up | Dir::Left) { 1 } else { -1 };
        let must_pass =
            [its_place > place, its_place < place].map(|wrong| wrong && line == its_line);
        Pair {
            inversion: [order.max(0), order.min(0)].map(|count| (count * self.inversion) as i16),
            conflict: must_pass.map(|must| i16::from(must) * self.conflict as i16),
        }
    }
}

impl Crossing {
    fn new(size: Size, &Edge { blank, from, dir, .. }: &Edge) -> Self {
        let (line, place) = line_and_place(size.pos(from), dir);
        let cells = size.positions().filter(|&pos| line_and_place(pos, dir).0 == line);
        let pair = |(along, pos): (usize, Pos)| {
            [size.index(pos), size.index(pos) + blank - from, usize::from(along > place)]
                .map(|n| n as u8)
        };
        // Off the board it reads the blank, which is never ready.
        let next = Dir::ALL.map(|dir| {
            let cell = beside(size, from, dir.opposite())
                .map(|cell| if cell == blank { from } else { cell });
            (cell.unwrap_or(blank), (dir as usize * size.area() + from) * size.area())
        });
        Self { from, dir: dir as usize, lines: cells.enumerate().map(pair).collect(), next }
    }
}

impl Estimate {
    pub(super) fn new(size: Size, edges: &[Edge], weights: &Weights) -> Self {
        let blank_home = size.pos(size.area() - 1);
        let mut alone = Vec::new();
        for edge in edges {
            let (from, to) = (size.pos(edge.from), size.pos(edge.blank));
            let blank = weights.of_blank(size, from) - weights.of_blank(size, to);
            let line = |pos| line_and_place(pos, edge.dir).0;
            alone.extend(size.positions().map(|home| {
                let change = blank + weights.of_tile(home, to) - weights.of_tile(home, from);
                (change, [from, to].map(|pos| i16::from(line(pos) == line(home))))
            }));
        }
        let (mut pairs, mut ready) = (Vec::new(), Vec::new());
        for dir in Dir::ALL {
            for (first, second) in
                size.positions().flat_map(|a| size.positions().map(move |b| (a, b)))
            {
                // The blank costs what a tile costs beside itself: nothing.
                pairs.push(weights.of_pair(
                    dir,
                    first,
                    if second == blank_home { first } else { second },
                ));
                let (to, home) = (first, second);
                let helps = size
                    .step(to, dir.opposite())
                    .is_some_and(|from| distance(to, home) < distance(from, home));
                ready.push(weights.ready * i32::from(helps && home != blank_home));
            }
        }
        let crossings = edges.iter().map(|edge| Crossing::new(size, edge)).collect();
        Self { cells: size.area(), crossings, alone, pairs, ready }
    }

    /// What a slide adds to the estimate, apart from the patterns, and what the moves that are
    /// then ready are worth.
    #[inline(always)]
    pub(super) fn change(&self, tiles: &[u8], edge: usize) -> (i32, i32) {
        let Crossing { from, dir, lines, next } = &self.crossings[edge];
        let (cells, tile) = (self.cells, usize::from(tiles[*from]));
        let (alone, [leaves_own, enters_own]) = self.alone[edge * cells + tile];
        let pairs = &self.pairs[(dir * cells + tile) * cells..][..cells];
        let (mut inversions, mut left, mut entered) = (0, 0, 0);
        for line in lines {
            let [a, b] =
                [line[0], line[1]].map(|cell| &pairs[usize::from(tiles[usize::from(cell)])]);
            inversions += a.inversion[0] + b.inversion[1];
            left += a.conflict[usize::from(line[2] & 1)];
            entered += b.conflict[usize::from(line[2] & 1)];
        }
        let ready = next.iter().map(|&(cell, row)| self.ready[row + usize::from(tiles[cell])]);
        (alone + i32::from(inversions + entered * enters_own - left * leaves_own), ready.sum())
    }
}
