//! Additive pattern databases (Korf and Felner), which give a lower bound on the moves to the goal.
//!
//! The tiles are split into groups. For each way to place a group, its database has a count: the
//! fewest moves of those tiles that bring them home, if all other tiles move for free. No move is
//! counted for two groups, so the sum of the counts is never more than a solution needs.
//!
//! The databases also know where the blank is, like Clausecker's zero-aware pattern databases. Each
//! move then changes the count of one group by exactly one, so it is enough to store the second bit
//! of each count. A count of 5 (`0b101`) can only become 4 (`0b100`) or 6 (`0b110`), and the second
//! bit tells which. That keeps the databases small, which matters because the searches mostly wait
//! for memory.
//!
//! A square board is looked up in two orientations: as it is, and mirrored across the diagonal. Both
//! give a valid bound. For any other board, the second orientation is the same as the first.

mod database;
mod group;
mod partition;

use std::sync::OnceLock;

use grid_core::Size;

use super::position::{Position, cell_moved_by, transposed};
use crate::rules::{MAX_SIDE, Move, distance};
pub(super) use group::{GroupMove, GroupState};

/// A board with more cells than this has groups of one tile, whose databases ignore the blank.
pub(super) const MAX_CELLS: usize = 25;

/// A board of up to [`MAX_CELLS`] has at most this many groups, over both orientations.
pub(super) const MAX_GROUPS: usize = 12;

/// On a board of up to this many cells, one word has a bit for each cell of the blank.
const CELLS_PER_WORD: usize = u16::BITS as usize;

/// The databases for one size of board.
pub(crate) struct Patterns {
    cells: usize,
    /// All the databases. Each way to place a group has one or two words, with a bit for each cell
    /// of the blank. An address is the index of a bit in this list.
    words: Vec<u16>,
    /// The address at which the database of each group begins. Mirrored groups share databases.
    starts: Vec<u32>,
    orientations: Vec<Orientation>,
}

/// Says how to compute addresses for the board as it is, or for its mirror image.
struct Orientation {
    group_of_tile: Vec<usize>,
    /// What a tile in a cell adds to the address for its group, at `tile * cells + cell`.
    tile_terms: Vec<u32>,
    /// What the blank in each cell adds to an address.
    blank_terms: Vec<u32>,
}

/// Holds the databases for each width and height, once they have been needed.
type Cache = [[OnceLock<Patterns>; MAX_SIDE]; MAX_SIDE];

const fn empty_cache() -> Cache {
    [const { [const { OnceLock::new() }; MAX_SIDE] }; MAX_SIDE]
}

impl Patterns {
    /// Returns the usual databases for `size`. The first call for a size computes them.
    pub(crate) fn for_size(size: Size) -> &'static Self {
        static CACHE: Cache = empty_cache();
        let cached = &CACHE[size.width - 1][size.height - 1];
        cached.get_or_init(|| Self::new(size, &partition::usual_groups(size)))
    }

    /// Returns databases with groups of six, for up to 16 cells. They give better bounds, but take
    /// 64 MB and some seconds to compute.
    pub(super) fn large_for_size(size: Size) -> &'static Self {
        static CACHE: Cache = empty_cache();
        let cached = &CACHE[size.width - 1][size.height - 1];
        cached.get_or_init(|| Self::new(size, &partition::large_groups(size)))
    }

    fn new(size: Size, groups: &[Vec<u8>]) -> Self {
        let cells = size.area();
        let mut words = Vec::new();
        let mut starts = Vec::new();
        for group in groups {
            starts.push(words.len() as u32 * u16::BITS);
            if cells <= CELLS_PER_WORD {
                words.extend(database::build(size, group).map(|bits| bits as u16));
            } else if cells <= MAX_CELLS {
                for bits in database::build(size, group) {
                    words.push(bits as u16);
                    words.push((bits >> u16::BITS) as u16);
                }
            } else {
                // The count of a single tile is its distance from home.
                let home = size.pos(group[0].into());
                words.extend(size.positions().map(|pos| distance(pos, home) as u16 >> 1 & 1));
            }
        }

        let same_cells: Vec<usize> = (0..cells).collect();
        let mut orientations = vec![Orientation::new(groups, 0, &same_cells)];
        if size.width == size.height && cells <= MAX_CELLS {
            let mirrored_cells: Vec<usize> =
                size.positions().map(|pos| size.index(transposed(pos))).collect();
            orientations.push(Orientation::new(groups, groups.len(), &mirrored_cells));
        }
        Self { cells, words, starts: starts.repeat(orientations.len()), orientations }
    }

    /// Returns the state of each group in `position`.
    fn group_states(&self, position: &Position) -> Vec<GroupState> {
        let size = position.size;
        let mut states = Vec::new();
        for orientation in &self.orientations {
            let mut addresses = self.starts.clone();
            let mut distances = vec![0; self.starts.len()];
            for (tile, &group) in orientation.group_of_tile.iter().enumerate() {
                let cell = position.cell_of(tile);
                addresses[group] += orientation.tile_terms[tile * self.cells + cell];
                distances[group] += distance(size.pos(cell), size.pos(tile)) as u32;
            }
            let blank_term = orientation.blank_terms[position.blank_cell()];
            let first_group = states.len();
            for group in first_group..first_group + self.starts.len() / self.orientations.len() {
                // A count is odd exactly if the Manhattan distance of the group is odd.
                let lowest_bit = distances[group] & 1;
                let second_bit = self.bit(addresses[group] + blank_term);
                states.push(GroupState::new(addresses[group], second_bit << 1 | lowest_bit));
            }
        }
        states
    }

    /// Returns the state of each group in `position`, in an array that may have room for more.
    pub(super) fn group_array<const GROUPS: usize>(
        &self,
        position: &Position,
    ) -> [GroupState; GROUPS] {
        let states = self.group_states(position);
        let mut array = [GroupState::default(); GROUPS];
        array[..states.len()].copy_from_slice(&states);
        array
    }

    #[inline(always)]
    fn bit(&self, address: u32) -> u32 {
        let word = u32::from(self.words[(address / u16::BITS) as usize]);
        word >> (address % u16::BITS) & 1
    }

    /// Reads many bits at once. The loop is so short that their cache misses overlap.
    pub(super) fn replace_addresses_with_bits(&self, addresses: &mut [u32]) {
        for address in addresses {
            *address = self.bit(*address);
        }
    }

    /// Returns what a move of `tile` between two cells does to its group, in each orientation.
    pub(super) fn group_moves(&self, tile: usize, from: usize, to: usize) -> [GroupMove; 2] {
        let direct = &self.orientations[0];
        let mirrored = self.orientations.get(1).unwrap_or(direct);
        [direct, mirrored].map(|orientation| {
            let terms = &orientation.tile_terms[tile * self.cells..];
            // The blank is in no group. Tables have an entry for it, but that is never read.
            let group = orientation.group_of_tile.get(tile).copied().unwrap_or(0);
            let address_change = terms[to].wrapping_sub(terms[from]);
            GroupMove::new(group, address_change, orientation.blank_terms[from])
        })
    }

    /// Returns by how much `moves` lower the sum of the counts, in each orientation.
    ///
    /// The databases give only changes. But the sum is 0 at the goal, so if `moves` is any solution
    /// of `start`, the result is the lower bound for `start`.
    pub(crate) fn decrease_along(&self, start: &Position, moves: &[Move]) -> [i32; 2] {
        [0, 1].map(|orientation| {
            let mut groups = self.group_states(start);
            let mut tiles = start.tiles.clone();
            let mut blank = start.blank_cell();
            let mut decrease = 0;
            for &step in moves {
                let Some(from) = cell_moved_by(start.size, blank, step) else { continue };
                let group_move = self.group_moves(tiles[from].into(), from, blank)[orientation];
                let group = &mut groups[group_move.group()];
                *group = group.after(group_move);
                decrease -= group.update_count(self.bit(group.bit_address(group_move)));
                tiles.swap(from, blank);
                blank = from;
            }
            decrease
        })
    }
}

impl Orientation {
    /// The groups are numbered from `first_group`. `cell_map` turns a cell or a tile of the board
    /// into that of the databases, and also the other way round.
    fn new(groups: &[Vec<u8>], first_group: usize, cell_map: &[usize]) -> Self {
        let cells = cell_map.len();
        let has_two_words = cells > CELLS_PER_WORD && cells <= MAX_CELLS;
        let bits_per_placement = if has_two_words { 2 * CELLS_PER_WORD } else { CELLS_PER_WORD };
        let mut group_of_tile = vec![0; cells - 1];
        let mut tile_terms = vec![0; cells * cells];
        for (index, group) in groups.iter().enumerate() {
            // The cells of the tiles of a group are the digits of a number in base `cells`.
            for (digit, &database_tile) in group.iter().enumerate() {
                let tile = cell_map[usize::from(database_tile)];
                let digit_value = cells.pow(digit as u32) * bits_per_placement;
                group_of_tile[tile] = first_group + index;
                for cell in 0..cells {
                    tile_terms[tile * cells + cell] = (cell_map[cell] * digit_value) as u32;
                }
            }
        }
        let blank_terms = if cells <= MAX_CELLS {
            cell_map.iter().map(|&cell| cell as u32).collect()
        } else {
            vec![0; cells]
        };
        Self { group_of_tile, tile_terms, blank_terms }
    }
}
