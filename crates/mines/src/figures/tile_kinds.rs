//! Sorts the tiles of a board by the part that they play in its 3BV.
//!
//! 3BV is the fewest clicks that clear a board without chords. An *opening* is a connected group of
//! empty tiles, and one click uncovers it together with the numbers on its border. Every other number
//! is *lone*, and takes a click of its own. So each opening and each lone tile is one *unit* of 3BV.
//! Openings, and *islands* of lone tiles, are found by flood fill. The definitions are those under
//! "Of a board" in `docs/mines-figures.md`.

use grid_core::{Grid, Pos, Size};

use crate::rules::Minefield;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TileKind {
    Mine,
    /// A tile with no mine beside it, which belongs to the opening with this index.
    Empty {
        opening: usize,
    },
    /// A number beside an opening.
    Border,
    /// A number that no opening uncovers.
    Lone,
}

/// The kind of every tile on a board.
pub(super) struct TileKinds {
    kinds: Grid<TileKind>,
    pub(super) opening_count: usize,
}

impl TileKinds {
    pub(super) fn of(field: &Minefield) -> Self {
        let size = field.size();
        // Every safe tile counts as lone until an opening reaches it.
        let mut kinds =
            Grid::from_fn(
                size,
                |pos| {
                    if field.is_mine(pos) { TileKind::Mine } else { TileKind::Lone }
                },
            );
        let mut opening_count = 0;
        for start in size.positions() {
            if field.number(start) != Some(0) || kinds[start] != TileKind::Lone {
                continue;
            }
            field.flood_fill(start, |pos| {
                let is_new = kinds[pos] == TileKind::Lone;
                kinds[pos] = match field.number(pos) {
                    Some(0) => TileKind::Empty { opening: opening_count },
                    _ => TileKind::Border,
                };
                is_new
            });
            opening_count += 1;
        }
        Self { kinds, opening_count }
    }

    pub(super) fn size(&self) -> Size {
        self.kinds.size()
    }

    pub(super) fn at(&self, pos: Pos) -> TileKind {
        self.kinds[pos]
    }

    /// Returns true if the tile shows a number from 1 to 8, so that it can be chorded on.
    pub(super) fn is_number(&self, pos: Pos) -> bool {
        matches!(self.kinds[pos], TileKind::Border | TileKind::Lone)
    }

    /// Returns true if opening the tile clears a unit of 3BV.
    pub(super) fn clears_3bv(&self, pos: Pos) -> bool {
        matches!(self.kinds[pos], TileKind::Empty { .. } | TileKind::Lone)
    }

    /// Counts the connected groups of lone tiles.
    pub(super) fn count_islands(&self) -> usize {
        let size = self.size();
        let mut is_uncounted = Grid::from_fn(size, |pos| self.kinds[pos] == TileKind::Lone);
        let mut islands = 0;
        for start in size.positions() {
            if !is_uncounted[start] {
                continue;
            }
            islands += 1;
            let mut to_visit = vec![start];
            while let Some(pos) = to_visit.pop() {
                if is_uncounted[pos] {
                    is_uncounted[pos] = false;
                    to_visit.extend(size.neighbours(pos));
                }
            }
        }
        islands
    }
}
