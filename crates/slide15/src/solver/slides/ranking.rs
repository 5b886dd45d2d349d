//! A minimal perfect hash of class lists, which lets a database be an array without gaps.
//!
//! Every list that can occur has as many tiles of each class as the goal has. So the high half of a
//! list decides how many of each class its low half has. The lists with one high half get a run of
//! ranks, and the low half gives the place in that run.

use std::collections::HashMap;

use super::classes::{BITS_PER_CLASS, CLASS_MASK, ClassList};

/// Each half of a list holds up to this many classes.
const CLASSES_PER_HALF: usize = u16::BITS as usize / BITS_PER_CLASS;

/// The index of the set of low halves that is empty. A high half that cannot occur has that set.
const EMPTY_SET: usize = 0;

pub(super) struct Ranking {
    /// The low halves, in sets whose members have the same number of tiles of each class.
    low_sets: Vec<Vec<u16>>,
    /// For each low half, its index in its set.
    place_of_low: Vec<u16>,
    /// For each high half, the index of the set of low halves that complete it.
    set_of_high: Vec<usize>,
    /// For each high half, the first rank of its run.
    start_of_high: Vec<u32>,
    /// The number of lists that can occur.
    pub(super) list_count: usize,
}

/// All the lists that have the same high half. Their ranks follow each other.
pub(super) struct Run<'a> {
    pub(super) first_rank: usize,
    /// The high half, in its place in a list.
    pub(super) high_bits: ClassList,
    pub(super) low_halves: &'a [u16],
}

impl Ranking {
    /// Ranks the lists that are reorderings of `goal`, which has `tile_count` classes in it.
    pub(super) fn new(goal: ClassList, tile_count: usize) -> Self {
        let low_tiles = tile_count.min(CLASSES_PER_HALF);
        let high_tiles = tile_count - low_tiles;

        let mut set_by_class_counts = HashMap::new();
        let mut low_sets = vec![Vec::new()];
        let mut place_of_low = Vec::new();
        for low in 0..1u32 << (BITS_PER_CLASS * low_tiles) {
            let set =
                *set_by_class_counts.entry(class_counts(low, low_tiles)).or_insert(low_sets.len());
            if set == low_sets.len() {
                low_sets.push(Vec::new());
            }
            place_of_low.push(low_sets[set].len() as u16);
            low_sets[set].push(low as u16);
        }

        let all_counts = class_counts(goal, tile_count);
        let mut set_of_high = Vec::new();
        let mut start_of_high = Vec::new();
        let mut list_count = 0;
        for high in 0..1u32 << (BITS_PER_CLASS * high_tiles) {
            // If the high half has too many of a class, the subtraction gives counts of no set.
            let low_counts = all_counts.wrapping_sub(class_counts(high, high_tiles));
            let set = set_by_class_counts.get(&low_counts).copied().unwrap_or(EMPTY_SET);
            set_of_high.push(set);
            start_of_high.push(list_count as u32);
            list_count += low_sets[set].len();
        }
        Self { low_sets, place_of_low, set_of_high, start_of_high, list_count }
    }

    /// Returns the index of `list` in a table that has all the ranks for each line of the blank.
    #[inline(always)]
    pub(super) fn index(&self, list: ClassList, blank_line: usize) -> u32 {
        let place = self.place_of_low[usize::from(list as u16)];
        let run_start = self.start_of_high[list as usize >> u16::BITS];
        (blank_line * self.list_count) as u32 + run_start + u32::from(place)
    }

    /// Goes through all the lists in the order of their ranks.
    pub(super) fn runs(&self) -> impl Iterator<Item = Run<'_>> {
        self.set_of_high.iter().enumerate().map(|(high, &set)| Run {
            first_rank: self.start_of_high[high] as usize,
            high_bits: (high as u32) << u16::BITS,
            low_halves: &self.low_sets[set],
        })
    }
}

/// Counts each class among the first `length` of `list`, and packs the counts into a byte each. Two
/// tiles of class 0 and one of class 3 give `0x01_00_00_02`.
fn class_counts(list: ClassList, length: usize) -> u32 {
    let mut counts = 0;
    for index in 0..length {
        let class = list >> (BITS_PER_CLASS * index) & CLASS_MASK;
        counts += 1 << (u8::BITS * class);
    }
    counts
}
