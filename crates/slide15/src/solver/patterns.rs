//! Additive pattern databases (Korf and Felner, 2002): for a group of tiles, the fewest moves of
//! those tiles that bring them home. Groups share no tile, so their sum never overestimates.

use std::sync::OnceLock;

use grid_core::{Pos, Size};

use super::position::Position;
use crate::rules::{LONGEST_SIDE, distance};

/// An entry has a bit for each cell, set if a blank there costs at least two more moves, and the
/// number of moves above those. Larger boards make do with each tile's distance.
pub(super) const MOST_CELLS: usize = 25;

const GROUPS_4X4: [&[u8]; 3] = [&[0, 1, 2, 3, 6], &[4, 5, 8, 9, 12], &[7, 10, 11, 13, 14]];
const GROUPS_5X5: [&[u8]; 6] = [
    &[0, 1, 5, 6],
    &[2, 3, 4, 7],
    &[8, 9, 13, 14],
    &[10, 15, 20, 21],
    &[11, 12, 16, 17],
    &[18, 19, 22, 23],
];

/// The tables of one size. Each is read twice on a square board, the second time through a mirror
/// on the diagonal, so there are two sides with a slot for each group.
pub(super) struct Patterns {
    cells: usize,
    entries: Vec<u32>,
    /// Where each slot's table begins.
    starts: Vec<u32>,
    pub(super) sides: Vec<Side>,
}

pub(super) struct Side {
    /// Each tile's slot.
    pub(super) slots: Vec<usize>,
    /// What a tile in a cell adds to its slot's index, at `tile * cells + cell`.
    places: Vec<u32>,
    /// Each cell's bit in an entry.
    bits: Vec<u32>,
}

impl Patterns {
    /// The tables are computed when they are first wanted, and kept.
    pub(super) fn of(size: Size) -> &'static Self {
        static KEPT: [[OnceLock<Patterns>; LONGEST_SIDE]; LONGEST_SIDE] =
            [const { [const { OnceLock::new() }; LONGEST_SIDE] }; LONGEST_SIDE];
        KEPT[size.width - 1][size.height - 1].get_or_init(|| Self::new(size))
    }

    fn new(size: Size) -> Self {
        let (cells, groups) = (size.area(), groups(size));
        let (mut entries, mut starts) = (Vec::new(), Vec::new());
        for group in &groups {
            starts.push(entries.len() as u32);
            if cells <= MOST_CELLS {
                entries.extend(table(size, group));
            } else {
                let home = size.pos(group[0].into());
                entries
                    .extend(size.positions().map(|at| (distance(at, home) as u32) << MOST_CELLS));
            }
        }
        let mut sides = vec![Side::new(cells, &groups, 0, |cell| cell)];
        if size.width == size.height && cells <= MOST_CELLS {
            let mirror = |cell| size.index(Pos::new(size.pos(cell).y, size.pos(cell).x));
            sides.push(Side::new(cells, &groups, groups.len(), mirror));
        }
        Self { cells, entries, starts: starts.repeat(sides.len()), sides }
    }

    /// Each slot's index.
    pub(super) fn indexes(&self, position: &Position) -> Vec<u32> {
        let mut indexes = self.starts.clone();
        for side in &self.sides {
            for (tile, &slot) in side.slots.iter().enumerate() {
                indexes[slot] += side.places[tile * self.cells + position.find(tile)];
            }
        }
        indexes
    }

    /// The index of `tile`'s slot after it slides.
    #[inline(always)]
    pub(super) fn moved(
        &self,
        side: &Side,
        index: u32,
        tile: usize,
        from: usize,
        to: usize,
    ) -> u32 {
        index - side.places[tile * self.cells + from] + side.places[tile * self.cells + to]
    }

    /// The moves that the group at `index` needs. Only a move of one of its tiles changes them.
    #[inline(always)]
    pub(super) fn moves(&self, side: &Side, index: u32, blank: usize) -> i32 {
        let entry = self.entries[index as usize];
        (entry >> MOST_CELLS) as i32 + 2 * i32::from(entry & side.bits[blank] != 0)
    }

    /// The moves that all the groups of each side need.
    pub(super) fn totals(&self, position: &Position) -> Vec<i32> {
        let (indexes, blank) = (self.indexes(position), position.blank());
        let sides = self.sides.iter().zip(indexes.chunks(indexes.len() / self.sides.len()));
        sides.map(|(side, slots)| slots.iter().map(|&i| self.moves(side, i, blank)).sum()).collect()
    }
}

impl Side {
    fn new(cells: usize, groups: &[Vec<u8>], first: usize, seen: impl Fn(usize) -> usize) -> Self {
        let (mut slots, mut places) = (vec![0; cells - 1], vec![0; cells * cells]);
        for (slot, group) in (first..).zip(groups) {
            for (digit, tile) in (0..).zip(group.iter().map(|&tile| seen(tile.into()))) {
                slots[tile] = slot;
                for cell in 0..cells {
                    places[tile * cells + cell] = (seen(cell) * cells.pow(digit)) as u32;
                }
            }
        }
        let bits = (0..cells).map(|cell| if cells <= MOST_CELLS { 1 << seen(cell) } else { 0 });
        Self { slots, places, bits: bits.collect() }
    }
}

/// Tiles whose homes are close get in each other's way the most, so they are grouped.
fn groups(size: Size) -> Vec<Vec<u8>> {
    let length = match (size.width, size.height, size.area()) {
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
fn table(size: Size, group: &[u8]) -> impl Iterator<Item = u32> {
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
    states[index] = [all ^ region, region];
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
                    if *reached == 0 {
                        *entry = depth << MOST_CELLS | all ^ region;
                    } else if *entry >> MOST_CELLS == depth {
                        *entry &= !region;
                    }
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
