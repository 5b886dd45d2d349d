//! The cheap deductions, by constraint propagation.
//!
//! There are two rules. The *single-point* rule looks at one number: if it needs no more mines, its
//! unknown neighbours are safe, and if it needs as many as it has unknown neighbours, they are
//! mines. The *pair* rule looks at two numbers that share tiles, as [`DecisivePair`] describes.
//! Only the numbers that have changed are looked at again. Like the solvers that
//! `docs/mines-solver.md` compares it with, this one uses such rules before it counts anything.
//!
//! Seeded deals depend on exactly what these two rules find, and in which order.

use super::{Knowledge, TileId};
use crate::solver::Contradiction;

/// Two numbers can share a neighbour only if they are at most this many rows and columns apart.
const PAIR_REACH: usize = 2;

/// The side of the square of tiles that are within that reach of a tile.
const PAIR_SQUARE: usize = 2 * PAIR_REACH + 1;

/// Two numbers that share tiles, where `larger` needs so many more mines than `smaller` that the
/// tiles which only `larger` touches are all mines, and those which only `smaller` touches are safe.
#[derive(Clone, Copy)]
pub(crate) struct DecisivePair {
    pub(crate) larger: TileId,
    pub(crate) smaller: TileId,
}

impl Knowledge {
    /// Makes every cheap deduction.
    pub(crate) fn deduce_all(&mut self) -> Result<(), Contradiction> {
        while self.deduce_once()? {}
        Ok(())
    }

    /// Makes cheap deductions until a covered tile is proved safe, and returns that tile.
    pub(crate) fn deduce_safe_tile(&mut self) -> Result<Option<TileId>, Contradiction> {
        loop {
            if let Some(safe) = self.safe_tile() {
                return Ok(Some(safe));
            }
            if !self.deduce_once()? {
                return Ok(None);
            }
        }
    }

    /// Makes one cheap deduction, or returns false if there is none left. Deals do not call this,
    /// so stronger rules may be added here.
    fn deduce_once(&mut self) -> Result<bool, Contradiction> {
        Ok(self.deduce_from_one()? || self.deduce_from_two())
    }

    /// Applies the single-point rule to the next pending number. Returns false if there is none.
    pub(crate) fn deduce_from_one(&mut self) -> Result<bool, Contradiction> {
        let Some(tile) = self.pending_singles.pop() else { return Ok(false) };
        let info = self.tiles[tile];
        if info.is_unsatisfiable() {
            return Err(Contradiction::Number(self.pos(tile)));
        }
        // `adjust_mines` may have changed the number since it was listed.
        if info.is_forced() {
            let are_mines = info.mines_needed > 0;
            for neighbour in self.unknown_neighbours(tile) {
                self.mark(neighbour, are_mines);
            }
        }
        Ok(true)
    }

    /// Applies the pair rule once. Returns false if no pair proves anything.
    pub(crate) fn deduce_from_two(&mut self) -> bool {
        while let Some(&tile) = self.pending_pairs.last() {
            if let Some(pair) = self.find_decisive_pair(tile) {
                for mine in self.unshared_neighbours(pair.larger, pair.smaller) {
                    self.mark_mine(mine);
                }
                for safe in self.unshared_neighbours(pair.smaller, pair.larger) {
                    self.mark_safe(safe);
                }
                // The number stays in the list, since it may be part of another pair.
                return true;
            }
            self.tiles[tile].is_pending_pair = false;
            self.pending_pairs.pop();
        }
        false
    }

    /// Looks for a number that proves something together with the number on `tile`.
    pub(crate) fn find_decisive_pair(&self, tile: TileId) -> Option<DecisivePair> {
        let info = self.tiles[tile];
        if !info.is_clue() {
            return None;
        }
        let ours = info.bitboard(PAIR_REACH, PAIR_REACH);
        let top_left = tile - PAIR_REACH * self.stride - PAIR_REACH;
        for y in 0..PAIR_SQUARE {
            let row_start = top_left + y * self.stride;
            for (x, other) in self.tiles[row_start..row_start + PAIR_SQUARE].iter().enumerate() {
                if !other.is_clue() {
                    continue;
                }
                let theirs = other.bitboard(x, y);
                if theirs & ours == 0 || theirs == ours {
                    continue;
                }
                let only_ours = (ours & !theirs).count_ones() as i8;
                if info.mines_needed - other.mines_needed == only_ours {
                    return Some(DecisivePair { larger: tile, smaller: row_start + x });
                }
                let only_theirs = (theirs & !ours).count_ones() as i8;
                if other.mines_needed - info.mines_needed == only_theirs {
                    return Some(DecisivePair { larger: row_start + x, smaller: tile });
                }
            }
        }
        None
    }

    /// Returns the unknown tiles that touch `tile` and do not touch `other`.
    pub(crate) fn unshared_neighbours(
        &self,
        tile: TileId,
        other: TileId,
    ) -> impl Iterator<Item = TileId> + use<> {
        let near_other = self.neighbours(other);
        self.unknown_neighbours(tile).filter(move |neighbour| !near_other.contains(neighbour))
    }
}
