//! What makes a position look far from solved, counted plainly.
//!
//! A position's estimate is the sum of its features, each times a fitted weight. The searches use
//! [`Estimate`](super::estimate::Estimate), which gets the same sum a move at a time.

use std::sync::LazyLock;

use grid_core::{Dir, Pos, Size};

use super::position::Position;
use crate::rules::distance;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Feature {
    /// Each move that the pattern databases count, on each side.
    Pattern,
    /// Each step between a tile and its home.
    Distance,
    /// The square of that distance as the crow flies, so that no tile is left behind.
    Square,
    /// Each tile out of its row, and each out of its column.
    Astray,
    /// For each tile away from home, the steps from its home to the blank's.
    Remote,
    /// For each tile away from home, the walls beside its home.
    Walled,
    /// For each tile away from home, the walls beside it.
    Cornered,
    /// Each two tiles whose rows, or columns, are in the wrong order.
    Inversion,
    /// Each two tiles in their home row or column that must pass each other.
    Conflict,
    /// Each such conflict along a wall, where there is less room to pass.
    WallConflict,
    /// Each wall beside the blank, which leaves it fewer moves.
    Wall,
}

use Feature::*;

pub(crate) const NAMED: [Feature; 11] = [
    Pattern,
    Distance,
    Square,
    Astray,
    Remote,
    Walled,
    Cornered,
    Inversion,
    Conflict,
    WallConflict,
    Wall,
];

/// A tile's heading is its way home, cut off at this many steps along each axis.
const REACH: usize = 2;
const SPAN: usize = 2 * REACH + 1;
pub(super) const BLANK_HEADING: usize = SPAN * SPAN;
pub(super) const HEADINGS: usize = BLANK_HEADING + 1;

/// After the named features comes one for each two headings that can stand side by side, which
/// tells tiles that make way for each other from those that block. Mirror images share a number.
static NEIGHBOURS: LazyLock<[[usize; HEADINGS]; HEADINGS]> = LazyLock::new(|| {
    let flipped = |heading: usize, flip: fn(usize, usize) -> usize| match heading {
        BLANK_HEADING => heading,
        _ => flip(heading / SPAN, heading % SPAN),
    };
    let along = |heading| flipped(heading, |x, y| (SPAN - 1 - x) * SPAN + y);
    let across = |heading| flipped(heading, |x, y| x * SPAN + SPAN - 1 - y);
    let (mut numbers, mut next) = ([[0; HEADINGS]; HEADINGS], NAMED.len());
    for (a, b) in (0..HEADINGS).flat_map(|a| (0..HEADINGS).map(move |b| (a, b))) {
        if numbers[a][b] == 0 {
            for (a, b) in [(a, b), (along(b), along(a))] {
                (numbers[a][b], numbers[across(a)][across(b)]) = (next, next);
            }
            next += 1;
        }
    }
    numbers
});

/// How many features there are.
pub(crate) fn count() -> usize {
    NEIGHBOURS[BLANK_HEADING][BLANK_HEADING] + 1
}

pub(super) fn heading(size: Size, tile: usize, at: Pos) -> usize {
    let home = size.pos(tile);
    let way = |home: usize, at: usize| (home + REACH).saturating_sub(at).min(SPAN - 1);
    if tile == size.area() - 1 {
        BLANK_HEADING
    } else {
        way(home.x, at.x) * SPAN + way(home.y, at.y)
    }
}

/// The feature of a cell with one heading, whose neighbour towards `dir` has the `other`.
pub(super) fn of_neighbours(heading: usize, dir: Dir, other: usize) -> usize {
    let turned = |it: usize| if it == BLANK_HEADING { it } else { it % SPAN * SPAN + it / SPAN };
    match dir {
        Dir::Right => NEIGHBOURS[heading][other],
        Dir::Left => NEIGHBOURS[other][heading],
        Dir::Down => NEIGHBOURS[turned(heading)][turned(other)],
        Dir::Up => NEIGHBOURS[turned(other)][turned(heading)],
    }
}

/// The features of one tile, or of the blank, by itself.
pub(super) fn of_tile(size: Size, tile: usize, at: Pos) -> [(Feature, usize); 7] {
    let (home, last) = (size.pos(tile), size.pos(size.area() - 1));
    let walls =
        |Pos { x, y }| usize::from(x == 0 || x == last.x) + usize::from(y == 0 || y == last.y);
    let is_blank = home == last;
    let (dx, dy) = if is_blank { (0, 0) } else { (home.x.abs_diff(at.x), home.y.abs_diff(at.y)) };
    let away = (dx + dy).min(1);
    [
        (Distance, dx + dy),
        (Square, dx * dx + dy * dy),
        (Astray, dx.min(1) + dy.min(1)),
        (Remote, away * distance(home, last)),
        (Walled, away * walls(home)),
        (Cornered, away * walls(at)),
        (Wall, usize::from(is_blank) * walls(at)),
    ]
}

/// How often `position` has each feature, but for [`Pattern`].
#[allow(dead_code, reason = "it is for the fitting and the tests")]
pub(crate) fn of(position: &Position) -> Vec<i32> {
    let (size, mut counts) = (position.size, vec![0; count()]);
    let tile_at = |pos: Pos| usize::from(position.tiles[size.index(pos)]);
    let heading_at = |pos: Pos| heading(size, tile_at(pos), pos);
    for at in size.positions() {
        for (feature, count) in of_tile(size, tile_at(at), at) {
            counts[feature as usize] += count as i32;
        }
        for dir in [Dir::Right, Dir::Down] {
            if let Some(next) = size.step(at, dir) {
                counts[of_neighbours(heading_at(at), dir, heading_at(next))] += 1;
            }
        }
    }
    let tiles = size.positions().filter(|&at| tile_at(at) != size.area() - 1);
    let rows: Vec<_> = tiles.map(|at| (at, size.pos(tile_at(at)))).collect();
    let turned = |Pos { x, y }| Pos::new(y, x);
    let columns = rows.iter().map(|&(at, home)| (turned(at), turned(home))).collect();
    for (tiles, lines) in [(rows, size.height), (columns, size.width)] {
        for (a, a_home) in &tiles {
            for (b, b_home) in &tiles {
                counts[Inversion as usize] += i32::from(a.y < b.y && a_home.y > b_home.y);
                if [a_home.y, b.y, b_home.y] == [a.y; 3] && a.x < b.x && a_home.x > b_home.x {
                    counts[Conflict as usize] += 1;
                    counts[WallConflict as usize] += i32::from(a.y == 0 || a.y == lines - 1);
                }
            }
        }
    }
    counts
}
