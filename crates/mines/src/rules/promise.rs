//! The promise about the first tile, which is kept by laying the mines only when it is opened.

use grid_core::{Dice, Pos};

use super::{Minefield, Setup};

/// What the first tile opened is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Promise {
    /// It is not a mine
    Safe,
    /// Nor are its neighbours, if the field has room for that
    #[default]
    Empty,
}

impl Promise {
    /// The test of whether a tile may hold a mine, in a game that begins at `start`.
    pub(crate) fn allows(self, setup: Setup, start: Pos) -> impl Fn(&Pos) -> bool {
        let has_room = setup.size.neighbours(start).count() < setup.safe_tiles();
        let reach = usize::from(self == Self::Empty && has_room);
        move |pos| pos.x.abs_diff(start.x).max(pos.y.abs_diff(start.y)) > reach
    }
}

/// A field drawn uniformly from those that keep the promise. The seed puts the tiles in an order
/// and the mines take the first that they may, so the start moves only those that must make way.
pub(crate) fn ordinary(setup: Setup, seed: u64, start: Pos, promise: Promise) -> Minefield {
    let mut tiles: Vec<Pos> = setup.size.positions().collect();
    Dice::new(seed).shuffle(&mut tiles);
    let allowed = tiles.into_iter().filter(promise.allows(setup, start));
    Minefield::with_mines(setup.size, allowed.take(setup.mines))
}
