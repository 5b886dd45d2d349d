//! What is known about each tile, kept up to date as tiles are opened and proved.

mod deduce;
mod tile_info;

use std::ops::Range;

use grid_core::{Pos, Size};

use super::Position;
use super::clue::Clue;
pub(crate) use tile_info::TileState;
use tile_info::{TileInfo, bit_seen_from};

/// A tile's index in a grid that is padded with a border, so that a step of up to two tiles in any
/// direction needs no check for the edge.
pub(crate) type TileId = usize;

/// The thickness of the border. The padding between two rows serves as the right border of one and
/// the left border of the next.
const BORDER: usize = 2;

/// The open numbers, and the tiles that have been proved from them to be safe or mines.
#[derive(Clone)]
pub(crate) struct Knowledge {
    size: Size,
    /// The difference between a tile's id and that of the tile below it.
    stride: usize,
    tiles: Vec<TileInfo>,
    /// The number of unknown tiles.
    pub(crate) unknown_count: usize,
    /// The number of mines among the unknown tiles. It is negative if too many have been proved.
    pub(crate) mines_left: isize,
    /// The tiles that were proved safe. Some may have been opened since.
    safe_tiles: Vec<TileId>,
    /// The numbers that force all of their unknown neighbours, or cannot be satisfied.
    pending_singles: Vec<TileId>,
    /// The numbers that have changed since they were last tried in a pair.
    pending_pairs: Vec<TileId>,
}

/// Reading.
impl Knowledge {
    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Returns the difference between a tile's id and that of the tile below it.
    pub(super) fn stride(&self) -> usize {
        self.stride
    }

    pub(crate) fn id(&self, pos: Pos) -> TileId {
        (pos.y + BORDER) * self.stride + pos.x + BORDER
    }

    pub(crate) fn pos(&self, tile: TileId) -> Pos {
        let index = tile - BORDER;
        Pos::new(index % self.stride, index / self.stride - BORDER)
    }

    /// Returns every id, including those of the border.
    pub(crate) fn ids(&self) -> Range<TileId> {
        0..self.tiles.len()
    }

    pub(crate) fn state(&self, tile: TileId) -> TileState {
        self.tiles[tile].state
    }

    pub(crate) fn is_unknown(&self, pos: Pos) -> bool {
        self.state(self.id(pos)) == TileState::Unknown
    }

    /// Returns an open tile's number, minus the known mines around it.
    pub(crate) fn mines_needed(&self, tile: TileId) -> i8 {
        self.tiles[tile].mines_needed
    }

    /// Returns the unknown tiles in reading order.
    pub(crate) fn unknown_tiles(&self) -> impl Iterator<Item = TileId> {
        self.ids().filter(|&tile| self.state(tile) == TileState::Unknown)
    }

    /// Returns the eight tiles around `tile` in reading order. Some may be in the border.
    pub(crate) fn neighbours(&self, tile: TileId) -> [TileId; 8] {
        let above = tile - self.stride;
        let below = tile + self.stride;
        [above - 1, above, above + 1, tile - 1, tile + 1, below - 1, below, below + 1]
    }

    /// Returns the neighbours that are unknown at the time of the call, in reading order.
    pub(crate) fn unknown_neighbours(&self, tile: TileId) -> impl Iterator<Item = TileId> + use<> {
        let neighbours = self.neighbours(tile);
        let mut bits = self.tiles[tile].unknown_mask;
        std::iter::from_fn(move || {
            // Take the lowest set bit. With none left the direction is 8, which ends the iterator.
            let direction = bits.trailing_zeros() as usize;
            bits &= bits.wrapping_sub(1);
            neighbours.get(direction).copied()
        })
    }

    pub(super) fn count_unknown_neighbours(&self, tile: TileId) -> usize {
        self.tiles[tile].count_unknown() as usize
    }

    /// Returns true if some neighbour of `tile` is open.
    pub(crate) fn touches_open_tile(&self, tile: TileId) -> bool {
        self.neighbours(tile).iter().any(|&neighbour| self.state(neighbour) == TileState::Open)
    }

    /// Returns the clue that `tile` gives, if it is open and touches an unknown tile.
    pub(crate) fn clue(&self, tile: TileId) -> Option<Clue> {
        let info = self.tiles[tile];
        if !info.is_clue() {
            return None;
        }
        Some(Clue::new(tile, info.mines_needed as u8, self.unknown_neighbours(tile)))
    }

    /// Returns every clue in reading order.
    pub(crate) fn clues(&self) -> impl Iterator<Item = Clue> {
        self.ids().filter_map(|tile| self.clue(tile))
    }
}

/// Changing.
impl Knowledge {
    /// Records the open numbers of `position`, and deduces nothing yet.
    pub(crate) fn new(position: &Position) -> Self {
        let size = position.numbers.size();
        let stride = size.width + BORDER;
        let mut knowledge = Self {
            size,
            stride,
            tiles: vec![TileInfo::BORDER; stride * (size.height + 2 * BORDER) + BORDER],
            unknown_count: 0,
            mines_left: position.mines as isize,
            safe_tiles: Vec::new(),
            pending_singles: Vec::new(),
            pending_pairs: Vec::new(),
        };
        for (pos, number) in position.numbers.iter() {
            if number.is_none() {
                knowledge.add_unknown_tile(knowledge.id(pos));
            }
        }
        for (pos, &number) in position.numbers.iter() {
            if let Some(number) = number {
                knowledge.open(knowledge.id(pos), number);
            }
        }
        knowledge
    }

    fn add_unknown_tile(&mut self, tile: TileId) {
        self.tiles[tile].state = TileState::Unknown;
        self.unknown_count += 1;
        for (direction, &neighbour) in self.neighbours(tile).iter().enumerate() {
            self.tiles[neighbour].unknown_mask |= bit_seen_from(direction);
        }
    }

    /// Records that a covered tile has been opened, and shows `number`.
    pub(crate) fn open(&mut self, tile: TileId, number: u8) {
        self.mark_safe(tile);
        self.tiles[tile].state = TileState::Open;
        self.tiles[tile].mines_needed += number as i8;
        self.queue_for_deduction(tile);
    }

    pub(crate) fn mark_safe(&mut self, tile: TileId) {
        self.mark(tile, false);
    }

    pub(crate) fn mark_mine(&mut self, tile: TileId) {
        self.mark(tile, true);
    }

    /// Records that a tile is proved to be a mine, or safe. It does nothing to a known tile.
    pub(crate) fn mark(&mut self, tile: TileId, is_mine: bool) {
        if self.state(tile) != TileState::Unknown {
            return;
        }
        self.unknown_count -= 1;
        if is_mine {
            self.tiles[tile].state = TileState::Mine;
            self.mines_left -= 1;
        } else {
            self.tiles[tile].state = TileState::Safe;
            self.safe_tiles.push(tile);
        }
        for (direction, &neighbour) in self.neighbours(tile).iter().enumerate() {
            let info = &mut self.tiles[neighbour];
            let was_forced = info.is_forced();
            info.unknown_mask &= !bit_seen_from(direction);
            info.mines_needed -= i8::from(is_mine);
            // A number that was forced before is in its list already.
            if (info.state == TileState::Open) & (!was_forced | info.is_unsatisfiable()) {
                self.queue_for_deduction(neighbour);
            }
        }
    }

    /// Records that the field has changed under an unknown tile, which gained a mine (`change` is
    /// 1) or lost one (-1). The open numbers around it change to match.
    pub(crate) fn adjust_mines(&mut self, tile: TileId, change: i8) {
        self.mines_left += isize::from(change);
        for neighbour in self.neighbours(tile) {
            if self.state(neighbour) == TileState::Open {
                self.tiles[neighbour].mines_needed += change;
                self.queue_for_deduction(neighbour);
            }
        }
    }

    /// Queues an open number that has changed, so that the deductions look at it again. One that
    /// settles its neighbours by itself goes with the singles, and any other waits to be paired.
    fn queue_for_deduction(&mut self, tile: TileId) {
        let info = &mut self.tiles[tile];
        if info.is_forced() {
            let is_finished = info.unknown_mask == 0 && info.mines_needed == 0;
            if !is_finished {
                self.pending_singles.push(tile);
            }
        } else if !info.is_pending_pair {
            info.is_pending_pair = true;
            self.pending_pairs.push(tile);
        }
    }

    /// Returns the covered tile that was last proved safe, if there is one.
    pub(crate) fn safe_tile(&mut self) -> Option<TileId> {
        while let Some(&tile) = self.safe_tiles.last() {
            if self.state(tile) == TileState::Safe {
                return Some(tile);
            }
            self.safe_tiles.pop();
        }
        None
    }
}
