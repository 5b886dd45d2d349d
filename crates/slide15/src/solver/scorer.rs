//! Incremental evaluation: finds what one move does to the score of a position, by a few look-ups.
//!
//! A tile that moves up or down goes from one row to the next, and a tile that moves sideways goes
//! from one column to the next. Here these are called its old line and its new line. Only the tiles
//! in those two lines can gain or lose an inversion or a conflict with it.

use grid_core::{Dir, Pos, Size};

use super::edge::Edge;
use super::features::{self, BLANK_OFFSET, Feature, OFFSET_COUNT, Offset};
use super::position::{blank_tile, neighbour};
use super::weights::Weights;

/// Rows of offsets are padded to a power of two, so that a mask can replace the bounds check.
const PADDED_OFFSET_COUNT: usize = OFFSET_COUNT.next_power_of_two();

/// What a tile with a given offset scores beside a neighbour, by the direction and the offset of
/// that neighbour. What the blank would score there is subtracted, since the two swap cells.
type NeighbourScores = [[i16; PADDED_OFFSET_COUNT]; 4];

/// The weights, spread over tables for one size of board.
pub(super) struct Scorer {
    cells: usize,
    inversion_weight: i32,
    /// There is one of these for each edge.
    surroundings: Vec<Surroundings>,
    /// The effect of moving a tile along an edge is at `edge * cells + tile`.
    tile_effects: Vec<TileEffect>,
    /// The effect on another tile is at `(dir * cells + tile) * cells + other`.
    pair_effects: Vec<PairEffect>,
    /// The offset of a tile in a cell is at `cell * cells + tile`.
    offsets: Vec<u8>,
    /// There is one of these for each offset.
    neighbour_scores: Vec<NeighbourScores>,
}

/// The cells whose tiles matter to a move along one edge.
struct Surroundings {
    from: usize,
    dir: Dir,
    lines: Vec<CellPair>,
    old_neighbours: [Neighbour; 3],
    new_neighbours: [Neighbour; 3],
}

/// A cell of the old line, and the cell beside it in the new line.
struct CellPair {
    old: u8,
    new: u8,
    /// True if these cells are further along their lines than the tile that moves.
    is_after_tile: bool,
}

#[derive(Clone, Copy)]
struct Neighbour {
    cell: u8,
    dir: Dir,
}

/// What a move of one tile along one edge does, whatever the other tiles are.
#[derive(Clone, Copy)]
struct TileEffect {
    score_change: i32,
    /// The weight of a conflict in the old line, or 0 if that is not the home line of the tile.
    old_conflict_weight: i16,
    new_conflict_weight: i16,
    old_offset: u8,
    new_offset: u8,
}

/// What a move of one tile does to its order with another tile.
#[derive(Clone, Copy)]
struct PairEffect {
    /// The change in inversions if the other tile is in the old line, which is 0 or 1.
    inversions_in_old_line: i8,
    /// The change in inversions if the other tile is in the new line, which is 0 or -1.
    inversions_in_new_line: i8,
    /// This is 1 if the two have the same home line and would have to pass each other in it. The
    /// index is [`CellPair::is_after_tile`] for the other tile.
    conflicts: [i8; 2],
}

impl Scorer {
    pub(super) fn new(size: Size, edges: &[Edge], weights: &Weights) -> Self {
        let mut offsets = Vec::new();
        for pos in size.positions() {
            offsets.extend((0..size.area()).map(|tile| features::offset(size, tile, pos) as u8));
        }
        Self {
            cells: size.area(),
            inversion_weight: weights.of(Feature::Inversion),
            surroundings: edges.iter().map(|edge| Surroundings::new(size, edge)).collect(),
            tile_effects: tile_effects(size, edges, weights, &offsets),
            pair_effects: pair_effects(size),
            offsets,
            neighbour_scores: (0..OFFSET_COUNT).map(|own| neighbour_scores(weights, own)).collect(),
        }
    }

    /// Returns what the move along `edge` adds to the score, apart from [`Feature::Pattern`].
    #[inline(always)]
    pub(super) fn score_change(&self, tiles: &[u8], edge: usize) -> i32 {
        let cells = self.cells;
        let around = &self.surroundings[edge];
        let tile = usize::from(tiles[around.from]);
        let effect = self.tile_effects[edge * cells + tile];
        let pairs = &self.pair_effects[(around.dir as usize * cells + tile) * cells..][..cells];

        let mut inversions = 0;
        let mut old_conflicts = 0;
        let mut new_conflicts = 0;
        for cell_pair in &around.lines {
            let in_old_line = &pairs[usize::from(tiles[usize::from(cell_pair.old)])];
            let in_new_line = &pairs[usize::from(tiles[usize::from(cell_pair.new)])];
            inversions += in_old_line.inversions_in_old_line + in_new_line.inversions_in_new_line;
            old_conflicts += in_old_line.conflicts[usize::from(cell_pair.is_after_tile)];
            new_conflicts += in_new_line.conflicts[usize::from(cell_pair.is_after_tile)];
        }
        let from_neighbours = self.score_beside(tiles, effect.new_offset, &around.new_neighbours)
            - self.score_beside(tiles, effect.old_offset, &around.old_neighbours);
        let from_conflicts = i16::from(new_conflicts) * effect.new_conflict_weight
            - i16::from(old_conflicts) * effect.old_conflict_weight;
        let from_inversions = i32::from(inversions) * self.inversion_weight;
        effect.score_change + from_inversions + i32::from(from_conflicts) + from_neighbours
    }

    /// Adds up what a tile with this `offset` scores beside each of `neighbours`.
    #[inline(always)]
    fn score_beside(&self, tiles: &[u8], offset: u8, neighbours: &[Neighbour; 3]) -> i32 {
        let scores = &self.neighbour_scores[usize::from(offset)];
        let mut sum = 0;
        for neighbour in neighbours {
            let cell = usize::from(neighbour.cell);
            let other = usize::from(self.offsets[cell * self.cells + usize::from(tiles[cell])]);
            sum += i32::from(scores[neighbour.dir as usize][other & (PADDED_OFFSET_COUNT - 1)]);
        }
        sum
    }
}

/// Returns the row of `pos` for a move up or down, and its column for a move sideways.
fn line_of(pos: Pos, dir: Dir) -> usize {
    if matches!(dir, Dir::Up | Dir::Down) { pos.y } else { pos.x }
}

/// Returns how far along the line from [`line_of`] the cell `pos` is.
fn place_in_line(pos: Pos, dir: Dir) -> usize {
    if matches!(dir, Dir::Up | Dir::Down) { pos.x } else { pos.y }
}

impl Surroundings {
    fn new(size: Size, edge: &Edge) -> Self {
        let Edge { blank, from, dir, .. } = *edge;
        let tile_pos = size.pos(from);
        let mut lines = Vec::new();
        for pos in size.positions().filter(|&pos| line_of(pos, dir) == line_of(tile_pos, dir)) {
            let cell = size.index(pos);
            lines.push(CellPair {
                old: cell as u8,
                new: (cell + blank - from) as u8,
                is_after_tile: place_in_line(pos, dir) > place_in_line(tile_pos, dir),
            });
        }
        let old_neighbours = other_neighbours(size, from, dir, blank);
        let new_neighbours = other_neighbours(size, blank, dir.opposite(), blank);
        Self { from, dir, lines, old_neighbours, new_neighbours }
    }
}

/// Lists the neighbours of `cell` in every direction but `skipped`. The cell `blank` stands in for
/// a neighbour that is off the board, because the blank scores 0 in [`NeighbourScores`].
fn other_neighbours(size: Size, cell: usize, skipped: Dir, blank: usize) -> [Neighbour; 3] {
    let dirs = match skipped {
        Dir::Up | Dir::Down => [skipped.opposite(), Dir::Left, Dir::Right],
        Dir::Left | Dir::Right => [skipped.opposite(), Dir::Up, Dir::Down],
    };
    dirs.map(|dir| Neighbour { cell: neighbour(size, cell, dir).unwrap_or(blank) as u8, dir })
}

fn neighbour_weight(weights: &Weights, own: Offset, dir: Dir, other: Offset) -> i32 {
    weights.0[features::neighbour_feature(own, dir, other)]
}

fn neighbour_scores(weights: &Weights, own: Offset) -> NeighbourScores {
    let mut scores = NeighbourScores::default();
    for dir in Dir::ALL {
        for (other, score) in scores[dir as usize][..BLANK_OFFSET].iter_mut().enumerate() {
            let with_tile = neighbour_weight(weights, own, dir, other);
            let with_blank = neighbour_weight(weights, BLANK_OFFSET, dir, other);
            *score = (with_tile - with_blank) as i16;
        }
    }
    scores
}

/// Returns what each tile scores by itself in each cell, at `cell * cells + tile`.
fn tile_scores(size: Size, weights: &Weights) -> Vec<i32> {
    let mut scores = Vec::new();
    for pos in size.positions() {
        for tile in 0..size.area() {
            let mut score = 0;
            for &(feature, count) in &features::tile_features(size, tile, pos) {
                score += weights.of(feature) * count as i32;
            }
            scores.push(score);
        }
    }
    scores
}

fn tile_effects(size: Size, edges: &[Edge], weights: &Weights, offsets: &[u8]) -> Vec<TileEffect> {
    let cells = size.area();
    let scores = tile_scores(size, weights);
    let homes: Vec<Pos> = size.positions().collect();
    let mut effects = Vec::with_capacity(edges.len() * cells);
    for &Edge { blank, from, dir, .. } in edges {
        let gain = |tile: usize| scores[blank * cells + tile] - scores[from * cells + tile];
        // The blank goes the opposite way to the tile.
        let blank_gain = -gain(blank_tile(size));
        let old_line = line_of(size.pos(from), dir);
        let new_line = line_of(size.pos(blank), dir);
        let last_line = line_of(size.pos(cells - 1), dir);
        for (tile, &home) in homes.iter().enumerate() {
            let old_offset = offsets[from * cells + tile];
            let new_offset = offsets[blank * cells + tile];
            // The tile and the blank are neighbours both before the move and after it.
            let pair_gain = neighbour_weight(weights, BLANK_OFFSET, dir, new_offset.into())
                - neighbour_weight(weights, old_offset.into(), dir, BLANK_OFFSET);
            let home_line = line_of(home, dir);
            let mut conflict_weight = weights.of(Feature::Conflict);
            if home_line == 0 || home_line == last_line {
                conflict_weight += weights.of(Feature::WallConflict);
            }
            effects.push(TileEffect {
                score_change: gain(tile) + blank_gain + pair_gain,
                old_conflict_weight: if old_line == home_line { conflict_weight as i16 } else { 0 },
                new_conflict_weight: if new_line == home_line { conflict_weight as i16 } else { 0 },
                old_offset,
                new_offset,
            });
        }
    }
    effects
}

fn pair_effects(size: Size) -> Vec<PairEffect> {
    let homes: Vec<Pos> = size.positions().collect();
    let real_tile_homes = &homes[..blank_tile(size)];
    let mut effects = Vec::new();
    for dir in Dir::ALL {
        for &home in &homes {
            effects.extend(real_tile_homes.iter().map(|&other| PairEffect::new(dir, home, other)));
            effects.push(PairEffect::WITH_BLANK);
        }
    }
    effects
}

impl PairEffect {
    const WITH_BLANK: Self =
        Self { inversions_in_old_line: 0, inversions_in_new_line: 0, conflicts: [0; 2] };

    /// The tile that moves in the direction `dir` belongs at `home`, and the other at `other_home`.
    fn new(dir: Dir, home: Pos, other_home: Pos) -> Self {
        let line = line_of(home, dir);
        let other_line = line_of(other_home, dir);
        let is_same_line = line == other_line;
        let belongs_ahead = match dir {
            Dir::Up | Dir::Left => line < other_line,
            Dir::Down | Dir::Right => line > other_line,
        };
        let belongs_behind = !belongs_ahead && !is_same_line;
        let place = place_in_line(home, dir);
        let other_place = place_in_line(other_home, dir);
        Self {
            inversions_in_old_line: i8::from(belongs_behind),
            inversions_in_new_line: -i8::from(belongs_ahead),
            conflicts: [
                i8::from(is_same_line && other_place > place),
                i8::from(is_same_line && other_place < place),
            ],
        }
    }
}
