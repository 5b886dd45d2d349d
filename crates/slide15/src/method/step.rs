//! One step of the way that is taught: bring this tile to that cell, and leave these alone.
//!
//! The last two tiles of a line take several steps. For 3 and 4, at the end of a top row:
//!
//! ```text
//!   Park        LineUp      Blank       Lead        Follow
//!   1 2 . 3     1 2 . 3     1 2 * 3     1 2 3 *     1 2 3 4
//!   . . . .     . . . 4     . . . 4     . . . 4     . . . *
//! ```
//!
//! A column is the same on its side. Whether a tile is shut in is found by search, because the blank
//! in a corner can shut it in as well.

use grid_core::Pos;

use super::area::Line;
use super::search::{self, State, StateSet};
use super::stage::{Stage, StageKind};
use crate::rules::{BLANK, Board, Move};

/// The last two tiles of a row or a column. The home of the `second` is the corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pair {
    pub(crate) first: u8,
    pub(crate) second: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepKind {
    /// A tile goes home.
    Home,
    /// A tile goes home within the last four cells, where all that can be done is to go round.
    Rotate,
    /// The first of a pair goes to the second's home.
    Park(Pair),
    /// The second of a pair is shut in, or is about to be, so it goes two lines away.
    Evict(Pair),
    /// The second of a pair goes behind the first.
    LineUp(Pair),
    /// The blank goes to the home of the first of a pair.
    Blank(Pair),
    /// The pair is lined up, and the tile in front slides home. That is this pair's `first`.
    Lead(Pair),
    /// The other tile slides home after it.
    Follow,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) kind: StepKind,
    /// The tile to bring, which may be the blank.
    pub(crate) tile: u8,
    pub(crate) to: Pos,
    /// The tiles that must not move, in rising order.
    pub(crate) keep: Vec<u8>,
}

impl Step {
    /// Works out the next step of `stage`, whose placed tiles must be at home on `board`. Returns
    /// `None` if the stage is done.
    pub(super) fn next(stage: &Stage, board: &Board) -> Option<Self> {
        let index = stage.tiles.iter().position(|&tile| !board.is_home(tile))?;
        let tile = stage.tiles[index];
        let step = match stage.kind {
            StageKind::Single => Self::new(StepKind::Home, tile, board.home(tile), stage, &[]),
            StageKind::LastThree => {
                Self::new(StepKind::Rotate, tile, board.home(tile), stage, &stage.tiles[..index])
            }
            StageKind::Pair(line) => next_step_of_pair(stage, line, board),
        };
        Some(step)
    }

    /// Makes a step that keeps the placed tiles of `stage`, and those of `also_keep`.
    fn new(kind: StepKind, tile: u8, to: Pos, stage: &Stage, also_keep: &[u8]) -> Self {
        let mut keep = stage.placed.clone();
        keep.extend(also_keep);
        keep.sort_unstable();
        Self { kind, tile, to, keep }
    }

    pub(crate) fn is_done(&self, board: &Board) -> bool {
        board.tiles()[self.to] == self.tile
    }

    /// Finds the fewest moves that do this step. There are none if it is done, or cannot be done.
    pub(crate) fn shortest_solution(&self, board: &Board) -> Vec<Move> {
        let size = board.size();
        let mut free = search::all_cells(size);
        for &tile in &self.keep {
            free &= !(1 << size.index(board.position_of(tile)));
        }
        let blank = size.index(board.blank());
        let to = size.index(self.to);
        let (start, goal) = if self.tile == BLANK {
            // The search must follow some tile, so it is given one that cannot move.
            let tiles = [size.index(board.position_of(self.keep[0])); 2];
            (State { tiles, blank }, StateSet { tiles, blanks: 1 << to })
        } else {
            let tiles = [size.index(board.position_of(self.tile)); 2];
            (State { tiles, blank }, StateSet { tiles: [to; 2], blanks: free & !(1 << to) })
        };
        search::shortest_moves(size, free, start, goal)
    }

    fn is_possible(&self, board: &Board) -> bool {
        self.is_done(board) || !self.shortest_solution(board).is_empty()
    }
}

fn next_step_of_pair(stage: &Stage, line: Line, board: &Board) -> Step {
    if let Some(step) = step_that_slides_in(stage, line, board) {
        return step;
    }
    let (first, second) = (stage.tiles[0], stage.tiles[1]);
    let pair = Pair { first, second };
    let first_home = board.home(first);
    let corner = board.home(second);
    let far_cell = behind(behind(first_home, line), line);
    let evict = Step::new(StepKind::Evict(pair), second, far_cell, stage, &[]);
    let line_up = Step::new(StepKind::LineUp(pair), second, behind(corner, line), stage, &[first]);
    let park = Step::new(StepKind::Park(pair), first, corner, stage, &[]);

    if park.is_done(board) {
        if line_up.is_done(board) {
            return Step::new(StepKind::Blank(pair), BLANK, first_home, stage, &[first, second]);
        }
        return if line_up.is_possible(board) { line_up } else { evict };
    }

    let end_cells = [first_home, corner, behind(first_home, line), behind(corner, line)];
    if !end_cells.contains(&board.position_of(first)) {
        return park;
    }
    // A tile that has just been taken away must stay away, or it could be shut in again.
    if evict.is_done(board) {
        let careful_park = Step::new(park.kind, first, corner, stage, &[second]);
        return if careful_park.is_possible(board) { careful_park } else { park };
    }
    // Turning four cells never changes the order of their tiles, so this trap can be seen coming.
    if end_cells.contains(&board.position_of(second)) {
        let mut parked = board.clone();
        parked.play_all(&park.shortest_solution(board));
        if !line_up.is_possible(&parked) {
            return evict;
        }
    }
    park
}

/// Returns the step that takes one of the pair home, if the two can go in with nothing between.
/// Either may lead, since a player may have lined them up the other way round.
fn step_that_slides_in(stage: &Stage, line: Line, board: &Board) -> Option<Step> {
    let (first, second) = (stage.tiles[0], stage.tiles[1]);
    for (leader, follower) in [(first, second), (second, first)] {
        let leader_home = board.home(leader);
        let follower_home = board.home(follower);
        if board.position_of(follower) != behind(follower_home, line) {
            continue;
        }
        if board.blank() == leader_home && board.position_of(leader) == follower_home {
            let kind = StepKind::Lead(Pair { first: leader, second: follower });
            return Some(Step::new(kind, leader, leader_home, stage, &[follower]));
        }
        if board.blank() == follower_home && board.is_home(leader) {
            return Some(Step::new(StepKind::Follow, follower, follower_home, stage, &[leader]));
        }
    }
    None
}

/// Returns the cell below `cell` if a row is being solved, and the one to its right for a column.
fn behind(cell: Pos, line: Line) -> Pos {
    match line {
        Line::Row => Pos::new(cell.x, cell.y + 1),
        Line::Column => Pos::new(cell.x + 1, cell.y),
    }
}
