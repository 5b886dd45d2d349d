//! The board, and how its tiles slide.
//!
//! Only half of the ways to arrange the tiles can be solved, and a parity test tells which. Each
//! move swaps the blank with a tile, and takes the blank one step. So the number of swaps that
//! would sort the board and the number of steps from the blank to its home must be both even or
//! both odd. Every board that passes this test can be solved.

use grid_core::{Dice, Dir, Grid, Journal, Lang, Measure, Outcome, Pos, Rules, Size};

use super::moves::Move;
use crate::text::records;

/// The number that stands for the blank among the tiles.
pub(crate) const BLANK: u8 = 0;
pub(crate) const MAX_SIDE: usize = 10;
pub(crate) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// The format of a saved game whose board has no target.
const BASIC_FORMAT: u32 = 1;
/// The format of a saved game whose board has a target.
const FORMAT_WITH_TARGET: u32 = 2;

/// The tiles, numbered from 1, and the blank. They are always in an order that can be solved.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub(super) tiles: Grid<u8>,
    blank: Pos,
    /// In a game for the fewest moves, the length of the best solution known when it was dealt.
    pub(crate) target: Option<usize>,
}

impl Board {
    /// Makes the board with the tiles in order, and the blank after them.
    pub(crate) fn solved(size: Size) -> Self {
        let tiles = Grid::from_fn(size, |pos| {
            let number = size.index(pos) + 1;
            if number == size.area() { BLANK } else { number as u8 }
        });
        Self::new_unchecked(tiles)
    }

    /// Makes a board without checking that it can be solved. [`Board::new`] does check.
    pub(crate) fn new_unchecked(tiles: Grid<u8>) -> Self {
        let blank = find_tile(&tiles, BLANK);
        Self { tiles, blank, target: None }
    }

    /// Deals an unsolved board with the blank at the bottom right. All are equally likely.
    pub(crate) fn deal(size: Size, seed: u64) -> Self {
        let mut board = Self::solved(size);
        let mut dice = Dice::new(seed);
        let tile_count = size.area() - 1;
        while board.is_solved() {
            dice.shuffle(&mut board.tiles.cells_mut()[..tile_count]);
            // Swapping any two tiles changes the parity.
            if !board.is_solvable() {
                board.tiles.cells_mut().swap(0, 1);
            }
        }
        board
    }

    pub(crate) fn size(&self) -> Size {
        self.tiles.size()
    }

    pub(crate) fn tiles(&self) -> &Grid<u8> {
        &self.tiles
    }

    /// Returns the cell that the blank is on.
    pub(crate) fn blank(&self) -> Pos {
        self.blank
    }

    /// Returns the cell that `tile` is on when the board is solved.
    pub(crate) fn home(&self, tile: u8) -> Pos {
        let size = self.size();
        let index = if tile == BLANK { size.area() - 1 } else { usize::from(tile) - 1 };
        size.pos(index)
    }

    /// Returns the cell that `tile` is on.
    pub(crate) fn position_of(&self, tile: u8) -> Pos {
        find_tile(&self.tiles, tile)
    }

    pub(crate) fn is_home(&self, tile: u8) -> bool {
        self.tiles[self.home(tile)] == tile
    }

    pub(crate) fn is_solved(&self) -> bool {
        let tile_count = self.size().area() - 1;
        let cells = &self.tiles.cells()[..tile_count];
        cells.iter().enumerate().all(|(index, &tile)| usize::from(tile) == index + 1)
    }

    /// Returns the cell of the tile that `step` would slide, or `None` if the move is not legal.
    pub(crate) fn cell_moved_by(&self, step: Move) -> Option<Pos> {
        self.size().step(self.blank, step.0.opposite())
    }

    /// Lists the moves that bring the blank straight to `pos`. There are none unless `pos` is on
    /// the board, and in the blank's row or column.
    pub(crate) fn moves_to(&self, pos: Pos) -> Vec<Move> {
        let blank = self.blank;
        let is_in_line = pos.x == blank.x || pos.y == blank.y;
        if !is_in_line || !self.size().contains(pos) {
            return Vec::new();
        }
        let dir = if pos.x < blank.x {
            Dir::Left
        } else if pos.x > blank.x {
            Dir::Right
        } else if pos.y < blank.y {
            Dir::Up
        } else {
            Dir::Down
        };
        vec![Move::of_blank(dir); distance(blank, pos)]
    }

    /// Plays each of `moves` in turn, and skips any that is not legal.
    pub(crate) fn play_all(&mut self, moves: &[Move]) {
        for step in moves {
            self.play(step);
        }
    }

    /// Applies the parity test that is described at the top of this file.
    pub(super) fn is_solvable(&self) -> bool {
        let size = self.size();
        let homes: Vec<usize> =
            self.tiles.cells().iter().map(|&tile| size.index(self.home(tile))).collect();
        // Swaps of neighbours in this list would sort it with one swap for each pair out of order.
        let mut swaps = 0;
        for (index, &home) in homes.iter().enumerate() {
            swaps += homes[..index].iter().filter(|&&earlier| earlier > home).count();
        }
        let blank_steps = distance(self.blank, self.home(BLANK));
        swaps % 2 == blank_steps % 2
    }
}

/// Finds the cell of `tile`, which must be among `tiles`.
fn find_tile(tiles: &Grid<u8>, tile: u8) -> Pos {
    let index = tiles.cells().iter().position(|&other| other == tile);
    tiles.size().pos(index.unwrap_or_default())
}

/// Returns the Manhattan distance, which is the number of steps between two cells.
pub(crate) fn distance(a: Pos, b: Pos) -> usize {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}

/// Returns the [`Rules::kind`] of a game, such as `4x4` or `4x4 fewest`.
pub(crate) fn kind_of(size: Size, is_for_fewest_moves: bool) -> String {
    if is_for_fewest_moves { format!("{size} fewest") } else { size.to_string() }
}

impl Rules for Board {
    type Move = Move;
    const NAME: &str = "slide15";
    const FORMAT: u32 = FORMAT_WITH_TARGET;
    const MEASURES: &[Measure] = &[Measure::new("excess", records::SCORE, 0).lowest().charted()];

    fn play(&mut self, &step: &Move) -> bool {
        let Some(from) = self.cell_moved_by(step) else { return false };
        self.tiles[self.blank] = self.tiles[from];
        self.tiles[from] = BLANK;
        self.blank = from;
        true
    }

    fn outcome(&self) -> Outcome {
        if self.is_solved() { Outcome::Won } else { Outcome::Unfinished }
    }

    fn redeal(&self, seed: u64) -> Self {
        Self::deal(self.size(), seed)
    }

    /// The target is left out, because a game for the fewest moves shows the same board.
    fn board_keys(game: &Journal<Self>) -> Vec<String> {
        vec![Self { target: None, ..game.start().clone() }.to_string()]
    }

    fn kind(&self) -> String {
        kind_of(self.size(), self.target.is_some())
    }

    fn kind_name(kind: &str, lang: Lang) -> String {
        kind.replace("fewest", lang.of(records::FEWEST_MOVES))
    }

    fn undo_is_free(&self) -> bool {
        self.target.is_some()
    }

    fn format(&self) -> u32 {
        if self.target.is_some() { FORMAT_WITH_TARGET } else { BASIC_FORMAT }
    }

    /// Only a finished game for the fewest moves has a score. It is the moves beyond the target.
    fn measure(game: &Journal<Self>) -> Vec<Option<f64>> {
        if let Some(target) = game.start().target
            && game.is_over()
        {
            let excess = game.line().len() as f64 - target as f64;
            return vec![Some(excess)];
        }
        vec![None]
    }
}
