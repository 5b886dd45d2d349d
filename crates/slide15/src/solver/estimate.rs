//! What one move does to a position's estimate, by a few look-ups.

use grid_core::{Dir, Pos, Size};

use super::features::{self, BLANK_HEADING, Feature, HEADINGS};
use super::position::{Edge, beside};
use super::weights::Weights;

/// The weights, spread over arrays for one size.
pub(super) struct Estimate {
    cells: usize,
    inversion: i32,
    /// One for each edge.
    crossings: Vec<Crossing>,
    /// By edge and tile.
    alone: Vec<Alone>,
    /// By direction and two tiles, what the second costs when the first slides.
    pairs: Vec<Pair>,
    /// By cell and tile.
    headings: Vec<u8>,
    /// By a heading, a direction and the heading of the neighbour there: what the two cost, less
    /// what the blank would cost beside that neighbour. Rows are padded to a power of two.
    beside: Vec<[[i16; 32]; 4]>,
}

/// Only the two lines that a tile passes between can change their order with it.
struct Crossing {
    from: usize,
    dir: usize,
    /// The cells of the line left and of the line entered, and 1 for those past the tile.
    lines: Vec<[u8; 3]>,
    /// The three other neighbours of the cell left and of the cell entered, with their directions.
    /// One that is off the board is the blank's cell, which costs nothing.
    neighbours: [[(u8, u8); 3]; 2],
}

/// What a slide does, whatever the other tiles are.
#[derive(Clone, Copy)]
struct Alone {
    change: i32,
    /// In the line left and in the line entered: what a conflict costs, or 0 if it is not the
    /// tile's own, and the tile's heading there.
    conflict: [i16; 2],
    heading: [u8; 2],
}

#[derive(Clone, Copy)]
struct Pair {
    /// The inversions gained if the second is in the line left, and if it is in the line entered.
    inversion: [i8; 2],
    /// 1 if they share a home line and must pass, with the second before the first, and past it.
    conflict: [i8; 2],
}

/// A cell's line across the way of a slide, and its place along that line.
fn line_and_place(pos: Pos, dir: Dir) -> (usize, usize) {
    if matches!(dir, Dir::Up | Dir::Down) { (pos.y, pos.x) } else { (pos.x, pos.y) }
}

impl Pair {
    fn new(dir: Dir, home: Pos, other: Pos) -> Self {
        let ((line, place), (its_line, its_place)) =
            (line_and_place(home, dir), line_and_place(other, dir));
        let order =
            line.cmp(&its_line) as i8 * if matches!(dir, Dir::Up | Dir::Left) { 1 } else { -1 };
        let must_pass = [its_place > place, its_place < place];
        Self {
            inversion: [order.max(0), order.min(0)],
            conflict: must_pass.map(|wrong| i8::from(wrong && line == its_line)),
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
        let neighbours = [(from, dir), (blank, dir.opposite())].map(|(cell, towards_the_other)| {
            let mut dirs = Dir::ALL.into_iter().filter(|&dir| dir != towards_the_other);
            std::array::from_fn(|_| {
                let dir = dirs.next().unwrap_or(dir);
                (beside(size, cell, dir).unwrap_or(blank) as u8, dir as u8)
            })
        });
        Self { from, dir: dir as usize, lines: cells.enumerate().map(pair).collect(), neighbours }
    }
}

impl Estimate {
    pub(super) fn new(size: Size, edges: &[Edge], weights: &Weights) -> Self {
        let (cells, blank_home) = (size.area(), size.pos(size.area() - 1));
        let (mut costs, mut headings) = (Vec::new(), Vec::new());
        for (at, tile) in size.positions().flat_map(|at| (0..cells).map(move |tile| (at, tile))) {
            let counts = features::of_tile(size, tile, at);
            costs
                .push(counts.iter().map(|&(it, count)| weights.of(it) * count as i32).sum::<i32>());
            headings.push(features::heading(size, tile, at) as u8);
        }
        let side_by_side = |a: usize, dir, b: usize| weights.0[features::of_neighbours(a, dir, b)];
        let mut beside = vec![[[0; 32]; 4]; HEADINGS];
        for (a, row) in beside.iter_mut().enumerate() {
            for (dir, b) in
                Dir::ALL.into_iter().flat_map(|dir| (0..BLANK_HEADING).map(move |b| (dir, b)))
            {
                row[dir as usize][b] =
                    (side_by_side(a, dir, b) - side_by_side(BLANK_HEADING, dir, b)) as i16;
            }
        }
        let mut alone = Vec::new();
        for &Edge { blank, from, dir, .. } in edges {
            let gain = |tile: usize| costs[blank * cells + tile] - costs[from * cells + tile];
            let line = |pos| line_and_place(pos, dir).0;
            let lines = [from, blank].map(|cell| line(size.pos(cell)));
            alone.extend(size.positions().enumerate().map(|(tile, home)| {
                let heading = [from, blank].map(|cell| headings[cell * cells + tile]);
                let beside_blank = side_by_side(BLANK_HEADING, dir, heading[1].into())
                    - side_by_side(heading[0].into(), dir, BLANK_HEADING);
                let is_on_wall = line(home) == 0 || line(home) == line(blank_home);
                let conflict = weights.of(Feature::Conflict)
                    + weights.of(Feature::WallConflict) * i32::from(is_on_wall);
                Alone {
                    change: gain(tile) - gain(cells - 1) + beside_blank,
                    conflict: lines.map(|it| if it == line(home) { conflict as i16 } else { 0 }),
                    heading,
                }
            }));
        }
        let mut pairs = Vec::new();
        for (dir, home) in
            Dir::ALL.into_iter().flat_map(|dir| size.positions().map(move |it| (dir, it)))
        {
            // The blank costs what a tile costs beside itself: nothing.
            let others = size.positions().map(|it| if it == blank_home { home } else { it });
            pairs.extend(others.map(|other| Pair::new(dir, home, other)));
        }
        let crossings = edges.iter().map(|edge| Crossing::new(size, edge)).collect();
        let inversion = weights.of(Feature::Inversion);
        Self { cells, inversion, crossings, alone, pairs, headings, beside }
    }

    /// What a move adds to the estimate, apart from the patterns.
    #[inline(always)]
    pub(super) fn change(&self, tiles: &[u8], edge: usize) -> i32 {
        let Crossing { from, dir, lines, neighbours } = &self.crossings[edge];
        let (cells, tile) = (self.cells, usize::from(tiles[*from]));
        let Alone { change, conflict, heading } = self.alone[edge * cells + tile];
        let pairs = &self.pairs[(dir * cells + tile) * cells..][..cells];
        let (mut inversions, mut left, mut entered) = (0, 0, 0);
        for line in lines {
            let [a, b] =
                [line[0], line[1]].map(|cell| &pairs[usize::from(tiles[usize::from(cell)])]);
            inversions += a.inversion[0] + b.inversion[1];
            left += a.conflict[usize::from(line[2] & 1)];
            entered += b.conflict[usize::from(line[2] & 1)];
        }
        let company = self.company(tiles, heading[1], &neighbours[1])
            - self.company(tiles, heading[0], &neighbours[0]);
        let conflicts = i16::from(entered) * conflict[1] - i16::from(left) * conflict[0];
        change + i32::from(inversions) * self.inversion + i32::from(conflicts) + company
    }

    /// What a tile with this heading costs beside these neighbours. The masks change no value, and
    /// only spare the checks of bounds.
    #[inline(always)]
    fn company(&self, tiles: &[u8], heading: u8, neighbours: &[(u8, u8); 3]) -> i32 {
        let (costs, mut sum) = (&self.beside[usize::from(heading)], 0);
        for &(cell, dir) in neighbours {
            let cell = usize::from(cell);
            let other = self.headings[cell * self.cells + usize::from(tiles[cell])];
            sum += i32::from(costs[usize::from(dir & 3)][usize::from(other & 31)]);
        }
        sum
    }
}
