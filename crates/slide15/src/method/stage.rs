//! One stage of the method, and its shortest solution.

use grid_core::Rules;

use super::area::Line;
use super::search::{self, CellSet, State, StateSet};
use crate::rules::{Board, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StageKind {
    /// One tile goes home.
    Single,
    /// The last two tiles of a line go home together.
    Pair(Line),
    /// The three tiles of the last 2×2 go home together.
    LastThree,
}

/// Tiles that are to go home together. A task becomes a [`Stage`] when it gets its place in a plan.
pub(super) struct Task {
    pub(super) tiles: Vec<u8>,
    pub(super) kind: StageKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    /// The tiles that this stage brings home.
    pub(crate) tiles: Vec<u8>,
    pub(crate) kind: StageKind,
    /// The tiles of all the stages before this one.
    pub(crate) placed: Vec<u8>,
}

/// Adds a stage to `stages` for each of `tasks`, unless it has a stage for that task already.
pub(super) fn append_stages(stages: &mut Vec<Stage>, tasks: Vec<Task>) {
    for Task { tiles, kind } in tasks {
        let mut placed = Vec::new();
        if let Some(previous) = stages.last() {
            placed.extend(&previous.placed);
            placed.extend(&previous.tiles);
        }
        if !placed.contains(&tiles[0]) {
            stages.push(Stage { tiles, kind, placed });
        }
    }
}

impl Stage {
    /// Returns true if the tiles of this stage, and of all the stages before it, are at home.
    pub(crate) fn is_done(&self, board: &Board) -> bool {
        self.tiles.iter().chain(&self.placed).all(|&tile| board.is_home(tile))
    }

    /// Plays `moves` until this stage is done or they run out. Returns how many were played.
    pub(crate) fn play_until_done(&self, board: &mut Board, moves: &[Move]) -> usize {
        for (played, step) in moves.iter().enumerate() {
            if self.is_done(board) || !board.play(step) {
                return played;
            }
        }
        moves.len()
    }

    /// Finds the fewest moves that bring the tiles of this stage home without moving a placed tile.
    /// The placed tiles must be at home on `board`.
    pub(crate) fn shortest_solution(&self, board: &Board) -> Vec<Move> {
        let size = board.size();
        let free = search::all_cells(size) & !home_cells(board, &self.placed);
        // The last three tiles are at home once two of them and the blank are, so it is always
        // enough to follow two tiles.
        let followed = [self.tiles[0], self.tiles[self.tiles.len() - 1]];
        let start = State {
            tiles: followed.map(|tile| size.index(board.position_of(tile))),
            blank: size.index(board.blank()),
        };
        let goal = StateSet {
            tiles: followed.map(|tile| size.index(board.home(tile))),
            blanks: free & !home_cells(board, &self.tiles),
        };
        search::shortest_moves(size, free, start, goal)
    }
}

fn home_cells(board: &Board, tiles: &[u8]) -> CellSet {
    let mut cells = 0;
    for &tile in tiles {
        cells |= 1 << board.size().index(board.home(tile));
    }
    cells
}
