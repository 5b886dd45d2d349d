//! What makes numbers a board, and what to say when they are not one.

use anyhow::{Error, Result, anyhow, bail, ensure};
use grid_core::{Grid, Size};

use super::board::{BLANK, Board, LONGEST_SIDE};
use super::goal::Goal;

const SHORTEST_SIDE: usize = 2;

pub(crate) fn read_size(text: &str) -> Result<Size> {
    check_size(text.parse()?)
}

pub(crate) fn check_size(size: Size) -> Result<Size> {
    let sides = SHORTEST_SIDE..=LONGEST_SIDE;
    ensure!(
        sides.contains(&size.width) && sides.contains(&size.height),
        "a board cannot be {size}: each side is from {SHORTEST_SIDE} to {LONGEST_SIDE}"
    );
    Ok(size)
}

/// Finds the first cell that repeats a tile, or holds one that this size does not have.
pub(crate) fn check_tiles(tiles: &Grid<u8>) -> Result<(), (usize, Error)> {
    let (size, cells) = (tiles.size(), tiles.cells());
    let last = (size.area() - 1) as u8;
    let name = |tile| if tile == BLANK { "the blank".into() } else { format!("tile {tile}") };
    let Some(missing) = (0..=last).find(|tile| !cells.contains(tile)).map(name) else {
        return Ok(());
    };
    let is_wrong = |&index: &usize| cells[index] > last || cells[..index].contains(&cells[index]);
    let index = (0..cells.len()).find(is_wrong).unwrap_or_default();
    let wrong = if cells[index] > last { "is too high" } else { "is there twice" };
    let cause = anyhow!(
        "{} {wrong}, and {missing} is missing: a {size} board has 1 to {last} once each, and 0 \
         for the blank",
        name(cells[index])
    );
    Err((index, cause))
}

impl Board {
    /// The board with these `tiles`, if they can be brought to `goal`.
    pub(crate) fn new(tiles: Grid<u8>, goal: Goal) -> Result<Self> {
        let size = check_size(tiles.size())?;
        check_tiles(&tiles).map_err(|(_, cause)| cause)?;
        let board = Self::of(goal.tiles(tiles));
        if board.is_solvable() {
            return Ok(board);
        }
        let [a, b] = board.mending_swap().map(|tile| goal.tile(size, tile));
        let other = match goal {
            _ if !Self::of(Goal::First.tiles(board.tiles)).is_solvable() => "",
            Goal::Last => {
                "; as it is, it can be solved with the blank first, by solve --goal first"
            }
            Goal::First => "; as it is, it can be solved with the blank last, by --goal last",
        };
        bail!("this board cannot be solved: swap tiles {a} and {b} to mend it{other}")
    }

    /// Any swap of two tiles mends an unsolvable board. The likeliest slip is the one whose
    /// mending brings the most tiles home.
    fn mending_swap(&self) -> [u8; 2] {
        let tiles = || self.tiles.iter().filter(|(_, tile)| **tile != BLANK);
        let pairs = tiles().flat_map(|a| tiles().filter(move |b| a.1 < b.1).map(move |b| (a, b)));
        let at_home = |tile, pos| i32::from(self.home(tile) == pos);
        let best = pairs.max_by_key(|&((here, &a), (there, &b))| {
            at_home(a, there) + at_home(b, here) - at_home(a, here) - at_home(b, there)
        });
        best.map_or([1, 2], |((_, &a), (_, &b))| [a, b])
    }
}
