//! Iterative-deepening A*, which finds the shortest solution and so proves it.

use std::sync::atomic::Ordering::Relaxed;

use super::Watch;
use super::patterns::{Group, Patterns};
use super::position::{Position, Step, fingerprints, steps};
use crate::rules::Move;

/// How many positions pass between looks at the budget.
const BATCH: u64 = 1 << 12;
const REMEMBERED: usize = 1 << 15;

/// Makes `known` a shortest solution, or returns false after `budget` positions.
///
/// When it is one already, the last and longest round is saved. So `improve` may try to shorten it
/// before each round, and is told how many positions have been visited so far.
pub(super) fn shorten(
    position: &Position,
    known: &mut Vec<Move>,
    budget: u64,
    watch: &Watch,
    mut improve: impl FnMut(&mut Vec<Move>, u64),
) -> bool {
    let (cells, patterns) = (position.tiles.len(), Patterns::of(position.size));
    let halves = fingerprints(cells, 0).into_iter().zip(fingerprints(cells, 1));
    let mut search = Search {
        patterns,
        steps: &steps(position.size),
        keys: halves.map(|(high, low)| u128::from(high) << 64 | u128::from(low << 8)).collect(),
        tiles: position.tiles.clone(),
        groups: patterns.groups(position),
        dead_ends: vec![0; REMEMBERED],
        moves: Vec::new(),
        visited: 0,
        budget,
        watch,
    };
    let totals = patterns.totals(position, known);
    // All the solutions of a board are even, or all odd, and so are the totals.
    let mut bound = totals[0].max(totals[1]);
    while bound < known.len() as i32 {
        watch.at_least.store(bound as u64, Relaxed);
        improve(known, search.visited);
        if bound < known.len() as i32 {
            match search.descend(position.blank(), cells, 0, totals, bound) {
                End::Solved => *known = search.moves.drain(..).rev().collect(),
                End::GaveUp => return false,
                End::Exhausted => bound += 2,
            }
        }
    }
    true
}

#[derive(PartialEq)]
enum End {
    Solved,
    Exhausted,
    GaveUp,
}

/// A move that may still lead to a solution within the bound, with its figures on each side.
#[derive(Clone, Copy)]
struct Child {
    place: u32,
    groups: [Group; 2],
    totals: [i32; 2],
}

struct Search<'a> {
    patterns: &'a Patterns,
    steps: &'a [Vec<Step>],
    keys: Vec<u128>,
    tiles: Vec<u8>,
    groups: Vec<Group>,
    /// Positions lately searched: a 120-bit fingerprint, and below it the moves that were left.
    dead_ends: Vec<u128>,
    /// The solution, from its end.
    moves: Vec<Move>,
    visited: u64,
    budget: u64,
    watch: &'a Watch,
}

impl Search<'_> {
    fn descend(
        &mut self,
        blank: usize,
        back: usize,
        key: u128,
        totals: [i32; 2],
        left: i32,
    ) -> End {
        if totals[0] == 0 {
            return End::Solved;
        }
        // Most positions have no move to spare. Little lies below them, so a cache miss would cost
        // more than it saves, and they keep to a corner of the table.
        let room = if totals[0].max(totals[1]) < left { REMEMBERED } else { REMEMBERED / 64 };
        let memory = &mut self.dead_ends[(key >> 64) as usize & (room - 1)];
        if (*memory ^ key) >> 8 == 0 && i32::from(*memory as u8) >= left {
            return End::Exhausted;
        }
        *memory = key | left.min(u8::MAX.into()) as u128;
        self.visited += 1;
        if self.visited.is_multiple_of(BATCH) {
            self.watch.visited.store(self.visited, Relaxed);
            if self.visited > self.budget || self.watch.cancel.is_set() {
                return End::GaveUp;
            }
        }
        let (patterns, cells) = (self.patterns, self.tiles.len());
        let sides = [&patterns.sides[0], &patterns.sides[patterns.sides.len() - 1]];
        // All the look-ups come before any branch on them, so that their cache misses overlap.
        let (mut children, mut count) =
            ([Child { place: 0, groups: [Group::default(); 2], totals }; 4], 0);
        for (place, &Step { from, .. }) in self.steps[blank].iter().enumerate() {
            if from == back {
                continue;
            }
            let tile = usize::from(self.tiles[from]);
            let child = &mut children[count & 3];
            child.place = place as u32;
            for (i, side) in sides.into_iter().enumerate() {
                let (group, change) =
                    patterns.slide(side, self.groups[side.slots[tile]], tile, from, blank);
                (child.groups[i], child.totals[i]) = (group, totals[i] + change);
            }
            count += usize::from(child.totals[0].max(child.totals[1]) < left);
        }
        for child in &children[..count] {
            let Step { from, dir } = self.steps[blank][child.place as usize];
            let tile = usize::from(self.tiles[from]);
            let slots = [sides[0].slots[tile], sides[1].slots[tile]];
            let before = [self.groups[slots[0]], self.groups[slots[1]]];
            self.tiles[blank] = tile as u8;
            [self.groups[slots[0]], self.groups[slots[1]]] = child.groups;
            let key = key ^ self.keys[tile * cells + from] ^ self.keys[tile * cells + blank];
            let end = self.descend(from, blank, key, child.totals, left - 1);
            if end != End::Exhausted {
                self.moves.push(Move(dir));
                return end;
            }
            self.tiles[from] = tile as u8;
            [self.groups[slots[0]], self.groups[slots[1]]] = before;
        }
        End::Exhausted
    }
}
