//! Finds the fewest moves that bring one or two tiles to given cells.
//!
//! This is a breadth-first search from the goal back to the start. All other tiles count as alike, so
//! a state is only the cells of the two tiles and of the blank. A 10×10 still has a million states,
//! so those that differ only in the cell of the blank are handled together, as one set of bits.

use grid_core::{Dir, Size};

use crate::rules::Move;

/// A set of cells, in which bit `n` stands for cell `n`.
pub(super) type CellSet = u128;

pub(super) fn all_cells(size: Size) -> CellSet {
    (1 << size.area()) - 1
}

/// The cells of the two tiles. If there is only one tile, its cell is there twice.
type TileCells = [usize; 2];

#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) tiles: TileCells,
    pub(super) blank: usize,
}

/// The states that have the tiles in the same cells, and the blank in any of `blanks`.
#[derive(Clone, Copy)]
pub(super) struct StateSet {
    pub(super) tiles: TileCells,
    pub(super) blanks: CellSet,
}

/// Finds the fewest moves from `start` to any state of `goal`, with the blank staying in the `free`
/// cells. The result is empty if there is no way.
pub(super) fn shortest_moves(size: Size, free: CellSet, start: State, goal: StateSet) -> Vec<Move> {
    let mut search = Search::new(size, free);
    search.add(goal.tiles, goal.blanks);
    let mut layer = search.take_new_layer();
    let mut nearer_layers = Vec::new();
    while !layer.is_empty() && !search.has_reached(start) {
        search.expand(&layer);
        nearer_layers.push(layer);
        layer = search.take_new_layer();
    }

    let mut moves = Vec::new();
    let mut state = start;
    for layer in nearer_layers.iter().rev() {
        let Some((step, next_state)) = move_into(layer, size, state) else { break };
        moves.push(step);
        state = next_state;
    }
    moves
}

/// Finds a move from `state` to a state of `layer`, and returns it with that state.
fn move_into(layer: &[StateSet], size: Size, state: State) -> Option<(Move, State)> {
    for dir in Dir::ALL {
        let Some(pos) = size.step(size.pos(state.blank), dir) else { continue };
        let blank = size.index(pos);
        let tiles = after_move(state.tiles, blank, state.blank);
        if layer.iter().any(|set| set.tiles == tiles && contains(set.blanks, blank)) {
            return Some((Move::of_blank(dir), State { tiles, blank }));
        }
    }
    None
}

/// Returns where the tiles are once whatever is in the cell `from` has moved to the cell `to`.
fn after_move(tiles: TileCells, from: usize, to: usize) -> TileCells {
    tiles.map(|cell| if cell == from { to } else { cell })
}

fn contains(cells: CellSet, cell: usize) -> bool {
    cells >> cell & 1 == 1
}

struct Search {
    size: Size,
    free: CellSet,
    left_column: CellSet,
    right_column: CellSet,
    /// For each way to place the tiles, the cells of the blank that any layer has reached.
    reached: Vec<CellSet>,
    /// For each way to place the tiles, the cells of the blank that belong to the new layer.
    new_blanks: Vec<CellSet>,
    /// The ways to place the tiles for which `new_blanks` is not empty.
    new_tiles: Vec<TileCells>,
}

impl Search {
    fn new(size: Size, free: CellSet) -> Self {
        let left_column: CellSet = (0..size.height).map(|y| 1 << (y * size.width)).sum();
        Self {
            size,
            free,
            left_column,
            right_column: left_column << (size.width - 1),
            reached: vec![0; size.area().pow(2)],
            new_blanks: vec![0; size.area().pow(2)],
            new_tiles: Vec::new(),
        }
    }

    fn index(&self, [a, b]: TileCells) -> usize {
        a * self.size.area() + b
    }

    fn has_reached(&self, state: State) -> bool {
        contains(self.reached[self.index(state.tiles)], state.blank)
    }

    /// Returns the free cells that are next to any of `cells`.
    #[inline(always)]
    fn free_neighbours(&self, cells: CellSet) -> CellSet {
        let left = (cells & !self.left_column) >> 1;
        let right = (cells & !self.right_column) << 1;
        (left | right | cells >> self.size.width | cells << self.size.width) & self.free
    }

    /// Adds to the new layer all the states that are one move from those of `layer`.
    fn expand(&mut self, layer: &[StateSet]) {
        for &StateSet { tiles, blanks } in layer {
            // The blank may swap with a tile that is not followed.
            let occupied = 1 << tiles[0] | 1 << tiles[1];
            self.add(tiles, self.free_neighbours(blanks) & !occupied);
            // Or one of the two tiles may move into the blank.
            for from in tiles {
                let mut targets = self.free_neighbours(1 << from) & blanks;
                while targets != 0 {
                    let to = targets.trailing_zeros() as usize;
                    targets &= targets - 1;
                    self.add(after_move(tiles, from, to), 1 << from);
                }
            }
        }
    }

    /// Adds states to the new layer, except for those that have been reached before.
    #[inline(always)]
    fn add(&mut self, tiles: TileCells, blanks: CellSet) {
        let index = self.index(tiles);
        let unreached = blanks & !self.reached[index];
        if unreached != 0 && self.new_blanks[index] == 0 {
            self.new_tiles.push(tiles);
        }
        self.reached[index] |= unreached;
        self.new_blanks[index] |= unreached;
    }

    /// Returns the new layer, and starts another that is empty.
    fn take_new_layer(&mut self) -> Vec<StateSet> {
        let mut layer = Vec::with_capacity(self.new_tiles.len());
        for &tiles in &self.new_tiles {
            let index = self.index(tiles);
            layer.push(StateSet { tiles, blanks: std::mem::take(&mut self.new_blanks[index]) });
        }
        self.new_tiles.clear();
        layer
    }
}
