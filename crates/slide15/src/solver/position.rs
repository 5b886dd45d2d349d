//! A board in the form that the searches use.

use grid_core::{Dir, Grid, Pos, Size};

use crate::method::Line;
use crate::rules::{BLANK, Board, Move};

/// Cells are numbered from 0, row by row. Unlike on a [`Board`], each tile has the number of its
/// home cell. So the blank is the tile with the highest number, and the goal is a sorted list.
#[derive(Clone)]
pub(crate) struct Position {
    pub(crate) size: Size,
    /// The tile in each cell.
    pub(crate) tiles: Vec<u8>,
}

impl Position {
    pub(crate) fn from_board(board: &Board) -> Self {
        let size = board.size();
        let tiles = board.tiles().cells().iter().map(|&tile| size.index(board.home(tile)) as u8);
        Self { size, tiles: tiles.collect() }
    }

    pub(super) fn to_board(&self) -> Board {
        let tiles = Grid::from_fn(self.size, |pos| {
            let tile = self.tile_at(pos);
            if tile == blank_tile(self.size) { BLANK } else { tile as u8 + 1 }
        });
        Board::new_unchecked(tiles)
    }

    /// Copies the tiles into an array, which may have more cells than the board.
    pub(super) fn tile_array<const CELLS: usize>(&self) -> [u8; CELLS] {
        let mut tiles = [0; CELLS];
        tiles[..self.tiles.len()].copy_from_slice(&self.tiles);
        tiles
    }

    pub(super) fn tile_at(&self, pos: Pos) -> usize {
        self.tiles[self.size.index(pos)].into()
    }

    pub(super) fn cell_of(&self, tile: usize) -> usize {
        self.tiles.iter().position(|&other| usize::from(other) == tile).unwrap_or_default()
    }

    pub(super) fn blank_cell(&self) -> usize {
        self.cell_of(blank_tile(self.size))
    }

    pub(super) fn is_solved(&self) -> bool {
        self.tiles.is_sorted()
    }

    /// Returns true if the position is its own mirror image across the diagonal.
    pub(super) fn is_symmetric(&self) -> bool {
        let size = self.size;
        size.width == size.height
            && size.positions().all(|pos| {
                let home = size.pos(self.tile_at(pos));
                size.pos(self.tile_at(transposed(pos))) == transposed(home)
            })
    }

    /// Plays each of `moves` in turn, and skips any that is not legal.
    pub(crate) fn play(&mut self, moves: &[Move]) {
        let mut blank = self.blank_cell();
        for &step in moves {
            if let Some(from) = cell_moved_by(self.size, blank, step) {
                self.tiles.swap(blank, from);
                blank = from;
            }
        }
    }

    /// Returns the smaller puzzle without the top row or the left column, which must be solved.
    pub(super) fn without(&self, line: Line) -> Self {
        let corner = match line {
            Line::Row => Pos::new(0, 1),
            Line::Column => Pos::new(1, 0),
        };
        let size = Size::new(self.size.width - corner.x, self.size.height - corner.y);
        let mut tiles = Vec::new();
        for pos in size.positions() {
            let old_tile = self.tile_at(Pos::new(pos.x + corner.x, pos.y + corner.y));
            let old_home = self.size.pos(old_tile);
            let new_home = Pos::new(old_home.x - corner.x, old_home.y - corner.y);
            tiles.push(size.index(new_home) as u8);
        }
        Self { size, tiles }
    }
}

/// Returns the number that stands for the blank in a [`Position`] of this size.
pub(super) fn blank_tile(size: Size) -> usize {
    size.area() - 1
}

/// Returns the cell next to `cell` in the direction `dir`, if that is on the board.
pub(super) fn neighbour(size: Size, cell: usize, dir: Dir) -> Option<usize> {
    size.step(size.pos(cell), dir).map(|pos| size.index(pos))
}

/// Returns the cell of the tile that `step` moves into the cell `blank`, if there is such a tile.
pub(super) fn cell_moved_by(size: Size, blank: usize, step: Move) -> Option<usize> {
    neighbour(size, blank, step.0.opposite())
}

/// Mirrors `pos` across the diagonal, which swaps rows with columns.
pub(super) fn transposed(pos: Pos) -> Pos {
    Pos::new(pos.y, pos.x)
}
