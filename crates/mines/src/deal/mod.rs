//! Laying the mines. A seed must give the same field in every release.

mod no_guess;

use grid_core::{Dice, Pos};

use crate::rules::{Field, Setup};
pub(crate) use no_guess::no_guess;

/// What the first tile opened is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Promise {
    /// It is not a mine
    Safe,
    /// Nor are its neighbours, if the field has room for that
    #[default]
    Empty,
}

/// The tiles that must stay free of mines.
#[derive(Clone, Copy)]
struct Clearing {
    start: Pos,
    reach: usize,
}

impl Clearing {
    fn new(setup: Setup, start: Pos, promise: Promise) -> Self {
        let has_room = setup.size.neighbours(start).count() < setup.safe_tiles();
        Self { start, reach: usize::from(promise == Promise::Empty && has_room) }
    }

    fn contains(self, pos: Pos) -> bool {
        pos.x.abs_diff(self.start.x).max(pos.y.abs_diff(self.start.y)) <= self.reach
    }
}

/// A field drawn uniformly from those that keep the promise. The seed puts the tiles in an order
/// and the mines take the first that they may, so the start moves only those that must make way.
pub(crate) fn ordinary(setup: Setup, seed: u64, start: Pos, promise: Promise) -> Field {
    let clearing = Clearing::new(setup, start, promise);
    let mut tiles: Vec<Pos> = setup.size.positions().collect();
    Dice::new(seed).shuffle(&mut tiles);
    let allowed = tiles.into_iter().filter(|&pos| !clearing.contains(pos));
    Field::with_mines(setup.size, allowed.take(setup.mines))
}
