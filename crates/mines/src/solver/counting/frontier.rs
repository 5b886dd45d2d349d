//! The frontier: the clues that have some of their groups filled with mines, but not all.
//!
//! What remains possible depends only on how many mines each of those clues still needs. Those
//! numbers are packed into one integer, so that two ways to fill the groups are quick to compare.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::groups::Groups;
use crate::solver::clue::Clue;

/// The mines that each clue of the frontier still needs, in 32 slots of four bits each. A clue
/// takes a slot when its first group is filled, and gives it up with its last.
pub(super) type Needs = u128;

const SLOT_BITS: u32 = 4;
const SLOT_MASK: u32 = (1 << SLOT_BITS) - 1;

/// After a layer of at most this many nodes, a linear search is faster than hashing.
const MAX_NODES_FOR_LINEAR_SEARCH: usize = 12;

/// The hash table keeps room for this many times the previous layer, since clearing a table takes
/// time in proportion to its capacity.
const SPARE_CAPACITY: usize = 16;

/// The error when a clue needs a slot and all 32 are taken.
pub(super) struct FrontierFull;

#[derive(Clone, Copy)]
struct ClueProgress {
    unfilled_tiles: u32,
    /// The lowest bit of the clue's slot in [`Needs`], once it has one.
    shift: Option<u32>,
}

/// A clue of the group that is being filled.
#[derive(Clone, Copy)]
struct GroupClue {
    /// The lowest bit of the clue's slot in [`Needs`].
    shift: u32,
    /// The number of the clue's tiles that are in groups still to come.
    later_tiles: u32,
}

#[derive(Default)]
pub(super) struct Frontier {
    /// The progress of every clue, by its index.
    progress: Vec<ClueProgress>,
    /// The clues in the frontier, oldest first.
    clues: Vec<usize>,
    /// A bit for each slot of [`Needs`] that is taken.
    taken_slots: u32,
    group_clues: Vec<GroupClue>,
}

impl Frontier {
    /// Starts again with no group filled.
    pub(super) fn reset(&mut self, clues: &[Clue]) {
        self.clues.clear();
        self.taken_slots = 0;
        self.progress.clear();
        self.progress.extend(
            clues.iter().map(|clue| ClueProgress {
                unfilled_tiles: clue.tiles().len() as u32,
                shift: None,
            }),
        );
    }

    /// Returns true if every group of `clue` is filled.
    pub(super) fn is_finished(&self, clue: usize) -> bool {
        self.progress[clue].unfilled_tiles == 0
    }

    /// Drops the finished clues, and returns the one with the fewest tiles left to fill. Finishing
    /// clues early keeps the frontier small.
    pub(super) fn next_clue(&mut self) -> Option<usize> {
        self.clues.retain(|&clue| self.progress[clue].unfilled_tiles > 0);
        self.clues.iter().copied().min_by_key(|&clue| self.progress[clue].unfilled_tiles)
    }

    /// Makes `group` the one that is being filled. Returns the needs of the clues that enter the
    /// frontier with it.
    pub(super) fn start_group(
        &mut self,
        clues: &[Clue],
        groups: &Groups,
        group: usize,
    ) -> Result<Needs, FrontierFull> {
        let mut new_needs = 0;
        let mut freed_slots = 0;
        self.group_clues.clear();
        for clue in groups.clues(group) {
            let progress = &mut self.progress[clue];
            let shift = match progress.shift {
                Some(shift) => shift,
                None => {
                    let slot = self.taken_slots.trailing_ones();
                    self.taken_slots |= 1_u32.checked_shl(slot).ok_or(FrontierFull)?;
                    let shift = slot * SLOT_BITS;
                    progress.shift = Some(shift);
                    new_needs |= Needs::from(clues[clue].mines) << shift;
                    self.clues.push(clue);
                    shift
                }
            };
            progress.unfilled_tiles -= groups.size(group) as u32;
            if progress.unfilled_tiles == 0 {
                freed_slots |= 1 << (shift / SLOT_BITS);
            }
            self.group_clues.push(GroupClue { shift, later_tiles: progress.unfilled_tiles });
        }
        self.taken_slots &= !freed_slots;
        Ok(new_needs)
    }

    /// Returns what one mine in the current group subtracts from the needs.
    pub(super) fn needs_met_by_one_mine(&self) -> Needs {
        self.group_clues.iter().map(|clue| 1 << clue.shift).sum()
    }

    /// Returns the numbers of mines that the current group can hold. They must not exceed what any
    /// of its clues needs, nor leave a clue needing more mines than it has tiles to come.
    pub(super) fn possible_mines(&self, needs: Needs, group_size: u32) -> Range<u32> {
        let mut min_mines = 0;
        let mut max_mines = group_size;
        for clue in &self.group_clues {
            let need = (needs >> clue.shift) as u32 & SLOT_MASK;
            min_mines = min_mines.max(need.saturating_sub(clue.later_tiles));
            max_mines = max_mines.min(need);
        }
        min_mines..max_mines + 1
    }
}

/// The different needs that one layer of the graph leads to, in the order of its nodes.
#[derive(Default)]
pub(super) struct NeedsSet {
    pub(super) needs: Vec<Needs>,
    /// The index of each entry in `needs`. It is kept only while `is_hashed` is true.
    indices: FxHashMap<Needs, usize>,
    is_hashed: bool,
}

impl NeedsSet {
    /// Moves the entries into `previous`, and leaves the set empty for the next layer.
    pub(super) fn start_layer(&mut self, previous: &mut Vec<Needs>) {
        std::mem::swap(&mut self.needs, previous);
        self.needs.clear();
        self.is_hashed = previous.len() > MAX_NODES_FOR_LINEAR_SEARCH;
        if self.is_hashed {
            self.indices.clear();
            self.indices.shrink_to(previous.len() * SPARE_CAPACITY);
        }
    }

    /// Returns the index of `needs`, which is added at the end if it is new.
    pub(super) fn find_or_add(&mut self, needs: Needs) -> usize {
        let end = self.needs.len();
        let index = if self.is_hashed {
            *self.indices.entry(needs).or_insert(end)
        } else {
            self.needs.iter().position(|&known| known == needs).unwrap_or(end)
        };
        if index == end {
            self.needs.push(needs);
        }
        index
    }
}
