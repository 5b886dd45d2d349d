//! Additive pattern databases, after Korf and Felner: for a group of tiles, the fewest moves of
//! those tiles that bring them home. Groups share no tile, so their sum never overestimates.
//!
//! The databases know where the blank is, so each move changes a group's count by exactly one, and
//! its second bit says which way, as in Clausecker's zero-aware ones. The searches wait mostly for
//! memory, and a bit for each state keeps the databases close to the processor.
//!
//! A count of 5 (`0b101`) can only become 4 (`0b100`) or 6 (`0b110`). The lowest bit flips either
//! way, and the stored second bit is 0 for 4 and 1 for 6.

use std::sync::OnceLock;

use grid_core::{Pos, Size};

use super::position::{Position, beside};
use crate::rules::{LONGEST_SIDE, Move, distance};

/// Larger boards make do with groups of one tile, and do not look at the blank.
pub(crate) const MOST_CELLS: usize = 25;

const GROUPS_4X4: [&[u8]; 3] = [&[0, 1, 2, 3, 4], &[5, 8, 9, 12, 13], &[6, 7, 10, 11, 14]];
const LARGE_GROUPS_4X4: [&[u8]; 3] = [&[0, 1, 4, 5, 8, 9], &[2, 3, 6, 7, 10, 11], &[12, 13, 14]];
const GROUPS_5X5: [&[u8]; 6] = [
    &[0, 1, 5, 6],
    &[2, 3, 4, 7],
    &[8, 9, 13, 14],
    &[10, 15, 20, 21],
    &[11, 12, 16, 17],
    &[18, 19, 22, 23],
];

/// The databases of one size. Each is read twice on a square board, the second time through a mirror
/// on the diagonal, so there are two sides with a slot for each group.
pub(crate) struct Patterns {
    cells: usize,
    /// For each way to place a group, a word or two with a bit for each cell of the blank.
    words: Vec<u16>,
    /// The bit at which each slot's database begins.
    starts: Vec<u32>,
    sides: Vec<Side>,
}

struct Side {
    /// Each tile's slot.
    slots: Vec<usize>,
    /// What a tile in a cell adds to the address of its group's bit, at `tile * cells + cell`.
    places: Vec<u32>,
    /// What the blank in each cell adds.
    blanks: Vec<u32>,
}

/// Where a group's tiles are, as the address of its first bit. The two lowest bits, which that
/// leaves free, hold its count of moves modulo 4.
///
/// On a 4×4, two tiles in cells 3 and 5 are placement `3 + 5 * 16 = 83`. Each placement has 16
/// bits, so with a count of 6 the group is `83 * 16 + 2`, and the blank in cell 7 is bit `83 * 16 + 7`.
#[derive(Clone, Copy, Default)]
pub(super) struct Group(u32);

/// What one tile's slide does to its group on one side.
#[derive(Clone, Copy, Default)]
pub(super) struct Shift {
    address: u32,
    blank: u8,
    pub(super) slot: u8,
}

impl Group {
    /// The group after a slide, before its count is known, and the address of the bit that tells.
    #[inline(always)]
    pub(super) fn shifted(self, shift: Shift) -> (Self, u32) {
        let shifted = self.0.wrapping_add(shift.address);
        (Self(shifted), (shifted & !3) + u32::from(shift.blank))
    }

    /// A shifted group with its new count, and the change in that. The new count less the old is,
    /// modulo 4, either 1 or 3, and 2 less that is 1 or -1.
    #[inline(always)]
    pub(super) fn counted(self, bit: u32) -> (Self, i32) {
        let count = bit << 1 | !self.0 & 1;
        (Self(self.0 & !3 | count), 2 - (count.wrapping_sub(self.0) & 3) as i32)
    }
}

/// The patterns of each size.
type Shelf = [[OnceLock<Patterns>; LONGEST_SIDE]; LONGEST_SIDE];

impl Patterns {
    /// They are computed when they are first wanted, and kept.
    pub(crate) fn of(size: Size) -> &'static Self {
        static KEPT: Shelf = [const { [const { OnceLock::new() }; LONGEST_SIDE] }; LONGEST_SIDE];
        KEPT[size.width - 1][size.height - 1].get_or_init(|| Self::new(size, &groups(size, false)))
    }

    /// With groups of six, for up to 16 cells. They take seconds to compute, and 64 MB.
    pub(super) fn large(size: Size) -> &'static Self {
        static KEPT: Shelf = [const { [const { OnceLock::new() }; LONGEST_SIDE] }; LONGEST_SIDE];
        KEPT[size.width - 1][size.height - 1].get_or_init(|| Self::new(size, &groups(size, true)))
    }

    fn new(size: Size, groups: &[Vec<u8>]) -> Self {
        let cells = size.area();
        let (mut words, mut starts) = (Vec::new(), Vec::new());
        for group in groups {
            starts.push(words.len() as u32 * u16::BITS);
            let from_home = |at| distance(at, size.pos(group[0].into())) as u16;
            match cells {
                ..=16 => words.extend(database(size, group).map(|bits| bits as u16)),
                17..=MOST_CELLS => {
                    words.extend(database(size, group).flat_map(|b| [b as u16, (b >> 16) as u16]));
                }
                _ => words.extend(size.positions().map(|at| from_home(at) >> 1 & 1)),
            }
        }
        let mut sides = vec![Side::new(cells, groups, 0, |cell| cell)];
        if size.width == size.height && cells <= MOST_CELLS {
            let mirror = |cell| size.index(Pos::new(size.pos(cell).y, size.pos(cell).x));
            sides.push(Side::new(cells, groups, groups.len(), mirror));
        }
        Self { cells, words, starts: starts.repeat(sides.len()), sides }
    }

    /// The group in each slot.
    pub(super) fn groups(&self, position: &Position) -> Vec<Group> {
        let mut groups: Vec<_> = self.starts.iter().copied().map(Group).collect();
        let size = position.size;
        for side in &self.sides {
            for (tile, &slot) in side.slots.iter().enumerate() {
                let cell = position.find(tile);
                groups[slot].0 += side.places[tile * self.cells + cell];
                groups[slot].0 ^= distance(size.pos(cell), size.pos(tile)) as u32 & 1;
            }
            for &slot in &side.slots {
                let address = (groups[slot].0 & !3) + side.blanks[position.blank()];
                groups[slot].0 |= self.bit(address) << 1;
            }
        }
        groups
    }

    #[inline(always)]
    fn bit(&self, address: u32) -> u32 {
        u32::from(self.words[(address / u16::BITS) as usize]) >> (address % u16::BITS) & 1
    }

    /// Replaces each address with its bit, in a loop so short that many cache misses overlap.
    pub(super) fn look_up(&self, addresses: &mut [u32]) {
        addresses.iter_mut().for_each(|address| *address = self.bit(*address));
    }

    /// What a slide does on the first side and on the last, which may be the same.
    pub(super) fn shifts(&self, tile: usize, from: usize, to: usize) -> [Shift; 2] {
        [&self.sides[0], &self.sides[self.sides.len() - 1]].map(|side| {
            let place = |cell: usize| side.places[tile * self.cells + cell];
            // The blank is in no group, and never slides.
            let slot = side.slots.get(tile).map_or(0, |&slot| slot as u8);
            Shift {
                address: place(to).wrapping_sub(place(from)),
                blank: side.blanks[from] as u8,
                slot,
            }
        })
    }

    /// The moves that all the groups need, on the first side and on the last. The databases give only
    /// changes, so those are added up along any `solution`.
    pub(crate) fn totals(&self, position: &Position, solution: &[Move]) -> [i32; 2] {
        [0, 1].map(|side| {
            let mut groups = self.groups(position);
            let (mut tiles, mut blank, mut total) = (position.tiles.clone(), position.blank(), 0);
            for step in solution {
                let from = beside(position.size, blank, step.0.opposite()).unwrap_or(blank);
                let shift = self.shifts(tiles[from].into(), from, blank)[side];
                let (group, address) = groups[usize::from(shift.slot)].shifted(shift);
                let (group, change) = group.counted(self.bit(address));
                groups[usize::from(shift.slot)] = group;
                total -= change;
                tiles.swap(from, blank);
                blank = from;
            }
            total
        })
    }
}

impl Side {
    /// `seen` turns the board's cells into those of the databases.
    fn new(cells: usize, groups: &[Vec<u8>], first: usize, seen: impl Fn(usize) -> usize) -> Self {
        let bits = if (17..=MOST_CELLS).contains(&cells) { 32 } else { 16 };
        let (mut slots, mut places) = (vec![0; cells - 1], vec![0; cells * cells]);
        for (slot, group) in (first..).zip(groups) {
            for (digit, tile) in (0..).zip(group.iter().map(|&tile| seen(tile.into()))) {
                slots[tile] = slot;
                for cell in 0..cells {
                    places[tile * cells + cell] = (seen(cell) * cells.pow(digit) * bits) as u32;
                }
            }
        }
        let blanks = (0..cells).map(|cell| if cells <= MOST_CELLS { seen(cell) as u32 } else { 0 });
        Self { slots, places, blanks: blanks.collect() }
    }
}

/// Tiles whose homes are close get in each other's way the most, so they are grouped.
fn groups(size: Size, is_large: bool) -> Vec<Vec<u8>> {
    let length = match (size.width, size.height, size.area()) {
        (4, 4, _) if is_large => return LARGE_GROUPS_4X4.map(Vec::from).into(),
        _ if is_large => 6,
        (4, 4, _) => return GROUPS_4X4.map(Vec::from).into(),
        (5, 5, _) => return GROUPS_5X5.map(Vec::from).into(),
        (_, _, 13..=16) => 5,
        (_, _, ..=MOST_CELLS) => 4,
        _ => 1,
    };
    let mut tiles: Vec<u8> = (0..size.area() as u8 - 1).collect();
    if size.width > size.height {
        tiles.sort_by_key(|&tile| size.pos(tile.into()).x);
    }
    tiles.chunks(length).map(Vec::from).collect()
}

/// Searches breadth first from the goal. Other tiles move for free, so a state is the group's
/// places and the region that the blank can reach, as a set of bits.
///
/// Bit n stands for cell n, so on a 4×4 the cells around `1 << 5` are those 1 and 4 bits away: 4,
/// 6, 1 and 9. `left` and `right` keep a step sideways from wrapping into another row. `places`
/// has five bits for each tile's cell, and an exclusive or with `from ^ to` moves one of them.
fn database(size: Size, group: &[u8]) -> impl Iterator<Item = u32> {
    const BITS: usize = 5;
    let cells = size.area();
    let all = (1u32 << cells) - 1;
    let left: u32 = (0..size.height).map(|y| 1 << (y * size.width)).sum();
    let right = left << (size.width - 1);
    let around =
        |set: u32| (set & !left) >> 1 | (set & !right) << 1 | set >> size.width | set << size.width;
    let flood = |mut region: u32, free: u32| loop {
        let grown = region | around(region) & free;
        if grown == region {
            return region;
        }
        region = grown;
    };
    let digits: Vec<usize> = (0..group.len() as u32).map(|digit| cells.pow(digit)).collect();
    // Beside each entry, so as to share its cache line, are the cells that the blank has reached.
    let mut states = vec![[0u32; 2]; cells.pow(group.len() as u32)];

    let (mut places, mut index, mut free) = (0u32, 0, all);
    for (digit, &home) in group.iter().enumerate() {
        places |= u32::from(home) << (BITS * digit);
        index += usize::from(home) * digits[digit];
        free ^= 1 << home;
    }
    let region = flood(1 << (cells - 1), free);
    states[index] = [0, region];
    let (mut layer, mut next) = (vec![(places, index as u32, free, region)], Vec::new());
    let mut depth = 0;
    while !layer.is_empty() {
        depth += 1;
        for (places, index, free, region) in layer.drain(..) {
            for (digit, weight) in digits.iter().enumerate() {
                let from = places >> (BITS * digit) & ((1 << BITS) - 1);
                let rest = index as usize - from as usize * weight;
                let mut targets = around(1 << from) & region;
                while targets != 0 {
                    let to = targets.trailing_zeros();
                    targets &= targets - 1;
                    let index = rest + to as usize * weight;
                    let [entry, reached] = &mut states[index];
                    if *reached >> from & 1 != 0 {
                        continue;
                    }
                    let free = free ^ 1 << from ^ 1 << to;
                    let region = flood(1 << from, free);
                    *entry |= region * (depth >> 1 & 1);
                    *reached |= region;
                    let places = places ^ (from ^ to) << (BITS * digit);
                    next.push((places, index as u32, free, region));
                }
            }
        }
        std::mem::swap(&mut layer, &mut next);
    }
    states.into_iter().map(|[entry, _]| entry)
}
