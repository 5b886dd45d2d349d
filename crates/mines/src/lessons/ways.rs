//! Odds as a person can count them, in a position with only a few tiles beside its numbers.
//!
//! The lessons show these figures and judge by them, so the working always gives the answer. A
//! position is used only if they are close to the exact odds.

use grid_core::{Pos, Size};

use super::FIELD;
use crate::proof::squared_distance;
use crate::rules::{Game, Tile};

/// A way with one mine fewer counts this many times. About one tile in five is a mine, so a tile is
/// about four times as likely to be safe as to be a mine.
pub(crate) const WEIGHT_OF_FEWER_MINES: usize = 4;

const MAX_NEAR_TILES: usize = 8;
const MAX_WAYS: usize = 4;

/// The ways to fill the covered tiles that touch a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ways {
    pub(crate) size: Size,
    /// The covered tiles that touch a number.
    pub(crate) near_tiles: Vec<Pos>,
    /// The other covered tiles.
    pub(crate) far_tiles: Vec<Pos>,
    /// The mines of each way. No two ways differ by more than one mine.
    pub(crate) layouts: Vec<Vec<Pos>>,
    pub(crate) mines_left: usize,
}

impl Ways {
    /// Lists the ways in a game whose flags are all right. Returns `None` if there are too many to
    /// count by hand.
    pub(super) fn of(game: &Game) -> Option<Self> {
        let size = game.size();
        let covered = size.positions().filter(|&pos| game.tile(pos) == Tile::Covered);
        let (near_tiles, far_tiles): (Vec<Pos>, Vec<Pos>) =
            covered.partition(|&pos| game.touches_a_number(pos));
        if near_tiles.len() > MAX_NEAR_TILES || far_tiles.is_empty() {
            return None;
        }

        let mut layouts = Vec::new();
        for bits in 0..1_usize << near_tiles.len() {
            let indices = (0..near_tiles.len()).filter(|index| bits >> index & 1 == 1);
            let mines: Vec<Pos> = indices.map(|index| near_tiles[index]).collect();
            if fits_every_number(game, &mines) {
                layouts.push(mines);
            }
        }
        layouts.sort_by_key(Vec::len);
        let spread = layouts.last()?.len() - layouts.first()?.len();
        if layouts.len() > MAX_WAYS || spread > 1 {
            return None;
        }
        let mines_left = usize::try_from(game.mines_left()).ok()?;
        Some(Self { size, near_tiles, far_tiles, layouts, mines_left })
    }

    pub(crate) fn is_far(&self, tile: Pos) -> bool {
        self.far_tiles.contains(&tile)
    }

    pub(crate) fn is_corner(&self, tile: Pos) -> bool {
        self.size.neighbours(tile).count() == 3
    }

    /// Returns how many times the way with these `mines` counts.
    pub(crate) fn weight(&self, mines: &[Pos]) -> usize {
        let has_fewer = self.layouts.iter().any(|other| other.len() > mines.len());
        if has_fewer { WEIGHT_OF_FEWER_MINES } else { 1 }
    }

    pub(crate) fn total_weight(&self) -> usize {
        self.layouts.iter().map(|mines| self.weight(mines)).sum()
    }

    /// Adds up the ways that have a mine on `tile`.
    pub(crate) fn weight_with_mine(&self, tile: Pos) -> usize {
        let with_mine = self.layouts.iter().filter(|mines| mines.contains(&tile));
        with_mine.map(|mines| self.weight(mines)).sum()
    }

    /// Returns the number of mines beside the numbers, in the likeliest ways.
    pub(crate) fn near_mines(&self) -> usize {
        self.layouts[0].len()
    }

    pub(crate) fn far_mines(&self) -> usize {
        self.mines_left.saturating_sub(self.near_mines())
    }

    pub(crate) fn far_risk(&self) -> f64 {
        self.far_mines() as f64 / self.far_tiles.len() as f64
    }

    /// Returns the chance that a tile which is not open is a mine.
    pub(crate) fn risk(&self, tile: Pos) -> f64 {
        if self.is_far(tile) {
            self.far_risk()
        } else if self.near_tiles.contains(&tile) {
            self.weight_with_mine(tile) as f64 / self.total_weight() as f64
        } else {
            1.0
        }
    }

    /// Returns the chance that a far tile, if it is safe, touches no mine.
    pub(crate) fn chance_of_opening(&self, tile: Pos) -> f64 {
        self.size.neighbours(tile).map(|neighbour| 1.0 - self.risk(neighbour)).product()
    }

    pub(crate) fn safest_near_tile(&self) -> Pos {
        let tiles = self.near_tiles.iter().copied();
        tiles.min_by_key(|&tile| self.weight_with_mine(tile)).unwrap_or_default()
    }

    /// Returns the far tile that is nearest to the middle, among those with most far neighbours.
    pub(crate) fn most_central_far_tile(&self) -> Pos {
        let middle = FIELD.middle();
        let best = self.far_tiles.iter().copied().min_by_key(|&tile| {
            let far_neighbours = self.size.neighbours(tile).filter(|&pos| self.is_far(pos)).count();
            (std::cmp::Reverse(far_neighbours), squared_distance(tile, middle))
        });
        best.unwrap_or_default()
    }
}

/// Returns true if `mines` and the flags together give every open tile its number.
fn fits_every_number(game: &Game, mines: &[Pos]) -> bool {
    let is_mine = |pos: &Pos| game.tile(*pos) == Tile::Flagged || mines.contains(pos);
    for pos in game.size().positions() {
        if let Some(number) = game.number(pos)
            && game.size().neighbours(pos).filter(is_mine).count() != usize::from(number)
        {
            return false;
        }
    }
    true
}
