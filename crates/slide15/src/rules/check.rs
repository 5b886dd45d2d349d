//! Checks that a grid of numbers is a board that can be solved, and explains why if it is not.

use anyhow::{Error, Result, anyhow, ensure};
use grid_core::{Grid, Pos, Size};

use super::board::{BLANK, Board, MAX_SIDE};
use super::goal::Goal;

const MIN_SIDE: usize = 2;

/// Parses a size such as `4x3` or `4`, and checks it.
pub(crate) fn read_size(text: &str) -> Result<Size> {
    check_size(text.parse()?)
}

/// Returns `size` if a board can be of that size.
pub(crate) fn check_size(size: Size) -> Result<Size> {
    let sides = MIN_SIDE..=MAX_SIDE;
    ensure!(
        sides.contains(&size.width) && sides.contains(&size.height),
        "a board cannot be {size}: each side is from {MIN_SIDE} to {MAX_SIDE}"
    );
    Ok(size)
}

/// A cell that repeats a tile, or holds one that is too high for the size of the board.
pub(crate) struct BadTile {
    /// The index of the cell, counted row by row.
    pub(crate) index: usize,
    pub(crate) error: Error,
}

/// Finds the first bad tile, or returns `None` if each tile and the blank are there once.
pub(crate) fn find_bad_tile(tiles: &Grid<u8>) -> Option<BadTile> {
    let size = tiles.size();
    let cells = tiles.cells();
    let highest = (size.area() - 1) as u8;
    // A bad tile takes the cell of a good one, so there is none unless a tile is missing.
    let missing = (0..=highest).find(|tile| !cells.contains(tile))?;
    for (index, &tile) in cells.iter().enumerate() {
        let problem = if tile > highest {
            "is too high"
        } else if cells[..index].contains(&tile) {
            "is there twice"
        } else {
            continue;
        };
        let error = anyhow!(
            "{} {problem}, and {} is missing: a {size} board has 1 to {highest} once each, and 0 \
             for the blank",
            tile_name(tile),
            tile_name(missing)
        );
        return Some(BadTile { index, error });
    }
    None
}

fn tile_name(tile: u8) -> String {
    if tile == BLANK { "the blank".to_owned() } else { format!("tile {tile}") }
}

impl Board {
    /// Makes the board with these `tiles`, or fails if they cannot be brought to `goal`.
    pub(crate) fn new(tiles: Grid<u8>, goal: Goal) -> Result<Self> {
        check_size(tiles.size())?;
        if let Some(bad_tile) = find_bad_tile(&tiles) {
            return Err(bad_tile.error);
        }
        let board = Self::new_unchecked(goal.convert_grid(tiles));
        if !board.is_solvable() {
            return Err(unsolvable_error(&board, goal));
        }
        Ok(board)
    }
}

/// Makes the error for a board that cannot reach `goal`. It names a swap that would mend the board,
/// and also the other goal if the board can reach that one.
fn unsolvable_error(board: &Board, goal: Goal) -> Error {
    let [a, b] = likeliest_swap(board).map(|tile| goal.convert_tile(board.size(), tile));
    let mut message = format!("this board cannot be solved: swap tiles {a} and {b} to mend it");

    // This conversion is its own inverse, so it leads from either goal to the other.
    let for_other_goal = Board::new_unchecked(Goal::First.convert_grid(board.tiles.clone()));
    if for_other_goal.is_solvable() {
        message += match goal {
            Goal::Last => {
                "; as it is, it can be solved with the blank first, by solve --goal first"
            }
            Goal::First => "; as it is, it can be solved with the blank last, by --goal last",
        };
    }
    Error::msg(message)
}

/// Guesses which two tiles of an unsolvable board were swapped by mistake. Any swap would mend the
/// board, so this picks the one that brings the most tiles home. A tie goes to the last.
fn likeliest_swap(board: &Board) -> [u8; 2] {
    let mut best_swap = [1, 2];
    let mut best_gain = i32::MIN;
    for (pos_a, &a) in board.tiles.iter() {
        for (pos_b, &b) in board.tiles.iter() {
            if a == BLANK || b <= a {
                continue;
            }
            let home_before = count_at_home(board, [(a, pos_a), (b, pos_b)]);
            let home_after = count_at_home(board, [(a, pos_b), (b, pos_a)]);
            let gain = home_after - home_before;
            if gain >= best_gain {
                best_gain = gain;
                best_swap = [a, b];
            }
        }
    }
    best_swap
}

/// Counts the tiles that would be at home if each were on the cell that it is paired with.
fn count_at_home(board: &Board, placings: [(u8, Pos); 2]) -> i32 {
    placings.iter().filter(|&&(tile, pos)| board.home(tile) == pos).count() as i32
}
