//! A board as the searches see it.

use grid_core::{Dice, Dir, Grid, Pos, Size};

use crate::rules::{Board, Move};

/// Cells are numbered in reading order, and a tile goes by the number of its home. So the blank
/// is the last tile.
#[derive(Clone)]
pub(crate) struct Position {
    pub(crate) size: Size,
    pub(crate) tiles: Vec<u8>,
}

impl Position {
    pub(crate) fn of(board: &Board) -> Self {
        let size = board.size();
        let tiles = board.tiles().cells().iter().map(|&tile| size.index(board.home(tile)) as u8);
        Self { size, tiles: tiles.collect() }
    }

    pub(super) fn board(&self) -> Board {
        let number = |pos| (self.tiles[self.size.index(pos)] + 1) % self.tiles.len() as u8;
        Board::of(Grid::from_fn(self.size, number))
    }

    pub(super) fn find(&self, tile: usize) -> usize {
        self.tiles.iter().position(|&other| usize::from(other) == tile).unwrap_or_default()
    }

    pub(super) fn blank(&self) -> usize {
        self.find(self.tiles.len() - 1)
    }

    pub(super) fn is_solved(&self) -> bool {
        self.tiles.is_sorted()
    }

    /// Whether a mirror on the diagonal shows the same position.
    pub(super) fn is_symmetric(&self) -> bool {
        let side = self.size.width;
        let mirror = |cell: usize| cell % side * side + cell / side;
        let mut tiles = self.tiles.iter().enumerate();
        side == self.size.height
            && tiles
                .all(|(cell, &tile)| usize::from(self.tiles[mirror(cell)]) == mirror(tile.into()))
    }

    pub(crate) fn play(&mut self, moves: &[Move]) {
        let mut blank = self.blank();
        for step in moves {
            let from = beside(self.size, blank, step.0.opposite()).unwrap_or(blank);
            self.tiles.swap(blank, from);
            blank = from;
        }
    }

    /// The exclusive or of its [`fingerprints`] and the goal's, which is 0 only at the goal.
    pub(super) fn fingerprint(&self, keys: &[u64]) -> u64 {
        let row = |tile: u8| &keys[usize::from(tile) * self.tiles.len()..];
        let tiles = self.tiles.iter().enumerate();
        tiles.fold(0, |key, (cell, &tile)| key ^ row(tile)[cell] ^ row(tile)[usize::from(tile)])
    }

    /// The smaller puzzle from `corner` on, once everything above and left of it is home.
    pub(super) fn cropped(&self, corner: Pos) -> Self {
        let size = Size::new(self.size.width - corner.x, self.size.height - corner.y);
        let tiles = size.positions().map(|Pos { x, y }| {
            let tile = self.tiles[self.size.index(Pos::new(x + corner.x, y + corner.y))];
            let home = self.size.pos(tile.into());
            size.index(Pos::new(home.x - corner.x, home.y - corner.y)) as u8
        });
        Self { size, tiles: tiles.collect() }
    }
}

pub(super) fn beside(size: Size, cell: usize, dir: Dir) -> Option<usize> {
    size.step(size.pos(cell), dir).map(|pos| size.index(pos))
}

/// A step of the blank from one cell to the next.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) blank: usize,
    /// The cell of the tile that slides, and its way.
    pub(super) from: usize,
    pub(super) dir: Dir,
    /// The edges that can follow without going back. The searches copy all four and then count
    /// only the real ones, which saves a branch.
    pub(super) onward: [u16; 4],
    pub(super) onward_count: usize,
}

/// Every edge of the board, and last one that stands still where `position` has its blank.
pub(super) fn edges(position: &Position) -> Vec<Edge> {
    let edge = |blank, from, dir| Edge { blank, from, dir, onward: [0; 4], onward_count: 0 };
    let mut real = Vec::new();
    for blank in 0..position.tiles.len() {
        let step = |dir: Dir| Some(edge(blank, beside(position.size, blank, dir.opposite())?, dir));
        real.extend(Dir::ALL.into_iter().filter_map(step));
    }
    let mut all = [&real[..], &[edge(position.blank(), position.blank(), Dir::Up)]].concat();
    for edge in &mut all {
        for (index, next) in (0..).zip(&real) {
            if next.blank == edge.from && next.from != edge.blank {
                edge.onward[edge.onward_count] = index;
                edge.onward_count += 1;
            }
        }
    }
    all
}

/// A random number for each tile in each cell, at `tile * cells + cell`. Their exclusive or is a
/// position's fingerprint. The blank's are 0, since the other tiles say where it is.
pub(super) fn fingerprints(cells: usize, seed: u64) -> Vec<u64> {
    let mut dice = Dice::new(seed);
    (0..cells * cells).map(|i| if i / cells == cells - 1 { 0 } else { dice.next_u64() }).collect()
}
