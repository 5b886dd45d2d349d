//! Iterative-deepening A*, which finds the shortest solution and so proves it.
//!
//! It goes depth first, but with a batch of positions at a time. One at a time, it would mostly
//! wait: for memory, and for the branch on it. In a batch those waits overlap.

use std::sync::atomic::Ordering::Relaxed;

use grid_core::Dir;
use rayon::prelude::*;

use super::patterns::{self, Group, Patterns, Shift};
use super::position::{Edge, Position, beside, edges, fingerprints};
use super::watch::Watch;
use crate::rules::{MOST_CELLS, Move};

const BATCH: usize = 64;

/// Cores share one count of positions, so each adds to it only after this many.
const REPORT: u64 = 4096;

/// The dead ends that a search keeps. At 16 bytes each, they stay in a core's own cache.
const REMEMBERED: usize = 1 << 14;

/// Each round visits about five times as many positions as all before it. So past this many, the
/// next round alone would take longer than it takes to compute the large patterns.
pub(super) const LONG: u64 = 40_000_000;

/// A long round is shared out by its first moves. This many make about a hundred parts.
const OPENING: usize = 6;

/// Makes `known` a shortest solution, or returns false after `budget` positions.
///
/// When it is one already, the last and longest round is saved. So `improve` may try to shorten it
/// before each round, and is told how many positions have been visited so far.
pub(super) fn shorten(
    position: &Position,
    known: &mut Vec<Move>,
    budget: u64,
    watch: &Watch,
    improve: impl FnMut(&mut Vec<Move>, u64),
) -> bool {
    let proof = Proof { position, budget, watch };
    // Nodes are copied, so each size gets the smallest that will do.
    match position.tiles.len() {
        ..=16 => proof.shorten::<16, 6>(known, improve),
        17..=patterns::MOST_CELLS => proof.shorten::<{ patterns::MOST_CELLS }, 12>(known, improve),
        _ => proof.shorten::<MOST_CELLS, MOST_CELLS>(known, improve),
    }
}

struct Proof<'a> {
    position: &'a Position,
    budget: u64,
    watch: &'a Watch,
}

impl Proof<'_> {
    fn shorten<const CELLS: usize, const SLOTS: usize>(
        &self,
        known: &mut Vec<Move>,
        mut improve: impl FnMut(&mut Vec<Move>, u64),
    ) -> bool {
        let Self { position, budget, watch } = *self;
        let search = |patterns| Search::<CELLS, SLOTS>::new(position, patterns, budget, watch);
        let mut short = search(Patterns::of(position.size));
        // All the solutions of a board are even, or all odd, and so are the totals.
        let mut bound =
            short.patterns.totals(position, known).into_iter().max().unwrap_or(0) as usize;
        while bound < known.len() {
            watch.at_least.store(bound, Relaxed);
            let visited = watch.visited.load(Relaxed);
            improve(known, visited);
            if bound == known.len() {
                break;
            }
            let found = if visited > LONG && CELLS == 16 && bound > OPENING {
                let patterns = Patterns::large(position.size);
                let part =
                    |opening: &Vec<Move>| search(patterns).round(position, known, opening, bound);
                openings(position).par_iter().find_map_first(part)
            } else {
                short.round(position, known, &[], bound)
            };
            match found {
                Some(moves) => *known = moves,
                None if watch.is_spent(budget) => return false,
                None => bound += 2,
            }
        }
        true
    }
}

/// Every way to begin. On a board that is its own mirror image, half of them mirror the others.
fn openings(position: &Position) -> Vec<Vec<Move>> {
    let mut openings = vec![(Vec::new(), position.blank())];
    for depth in 0..OPENING {
        let dirs = if depth == 0 && position.is_symmetric() {
            &[Dir::Up, Dir::Down][..]
        } else {
            &Dir::ALL
        };
        let longer = openings.iter().flat_map(|(moves, blank): &(Vec<Move>, usize)| {
            let onward = dirs.iter().filter(|&&dir| moves.last() != Some(&Move(dir.opposite())));
            onward.filter_map(|&dir| {
                Some((
                    [moves, &[Move(dir)][..]].concat(),
                    beside(position.size, *blank, dir.opposite())?,
                ))
            })
        });
        openings = longer.collect();
    }
    openings.into_iter().map(|(moves, _)| moves).collect()
}

enum End {
    /// By way of the node at this place in its layer.
    Solved(usize),
    Exhausted,
    GaveUp,
}

#[derive(Clone, Copy)]
struct Node<const CELLS: usize, const SLOTS: usize> {
    key: u128,
    tiles: [u8; CELLS],
    groups: [Group; SLOTS],
    link: Link,
}

/// A move from a node of the layer before, and the moves that the patterns then count on each side.
#[derive(Clone, Copy, Default)]
struct Link {
    parent: u16,
    /// Its place in [`Search::edges`].
    edge: u16,
    totals: [i16; 2],
}

/// What an edge does with one tile.
#[derive(Clone, Copy)]
struct Slide {
    key: u128,
    shifts: [Shift; 2],
}

struct Search<'a, const CELLS: usize, const SLOTS: usize> {
    patterns: &'a Patterns,
    edges: Vec<Edge>,
    /// By edge and tile.
    slides: Vec<[Slide; CELLS]>,
    /// Positions lately searched: a 120-bit fingerprint, and below it the moves that were left.
    /// So `0xab00` with 7 moves left is `0xab07`, and two are one position if their exclusive or
    /// has nothing above the low byte.
    dead_ends: Vec<u128>,
    /// The moves that are being tried, with the moved tile's group on each side.
    candidates: Vec<(Link, [Group; 2])>,
    /// For each of them and each side, the address of a bit in the patterns, and then the bit.
    bits: Vec<[u32; 2]>,
    spare_layers: Vec<Vec<Node<CELLS, SLOTS>>>,
    /// The solution, from its end.
    moves: Vec<Move>,
    /// The positions that the watch has yet to be told of.
    unreported: u64,
    budget: u64,
    watch: &'a Watch,
}

impl<'a, const CELLS: usize, const SLOTS: usize> Search<'a, CELLS, SLOTS> {
    fn new(position: &Position, patterns: &'a Patterns, budget: u64, watch: &'a Watch) -> Self {
        let cells = position.tiles.len();
        let halves = fingerprints(cells, 0).into_iter().zip(fingerprints(cells, 1));
        let keys: Vec<_> =
            halves.map(|(high, low)| u128::from(high) << 64 | u128::from(low << 8)).collect();
        let edges = edges(position);
        let slide = |&Edge { blank, from, .. }: &Edge, tile: usize| Slide {
            key: keys[tile * cells + from] ^ keys[tile * cells + blank],
            shifts: patterns.shifts(tile, from, blank),
        };
        Self {
            patterns,
            slides: edges
                .iter()
                .map(|edge| std::array::from_fn(|tile| slide(edge, tile.min(cells - 1))))
                .collect(),
            edges,
            dead_ends: vec![0; REMEMBERED],
            candidates: vec![Default::default(); 4 * BATCH],
            bits: vec![[0; 2]; 4 * BATCH],
            spare_layers: Vec::new(),
            moves: Vec::new(),
            unreported: 0,
            budget,
            watch,
        }
    }

    /// A solution of `bound` moves that starts with `opening`, if it finds one.
    fn round(
        &mut self,
        start: &Position,
        known: &[Move],
        opening: &[Move],
        bound: usize,
    ) -> Option<Vec<Move>> {
        let [all, spent] = [known, opening].map(|moves| self.patterns.totals(start, moves));
        let (totals, mut position) =
            ([0, 1].map(|side| (all[side] - spent[side]) as i16), start.clone());
        position.play(opening);
        let led_here =
            |edge: &Edge| edge.from == position.blank() && opening.last() == Some(&Move(edge.dir));
        let edge = self.edges.iter().position(led_here).unwrap_or(self.edges.len() - 1) as u16;
        let link = Link { parent: 0, edge, totals };
        let mut node = Node { key: 0, tiles: [0; CELLS], groups: [Group::default(); SLOTS], link };
        let groups = self.patterns.groups(&position);
        node.tiles[..position.tiles.len()].copy_from_slice(&position.tiles);
        node.groups[..groups.len()].copy_from_slice(&groups);
        let End::Solved(_) = self.descend(&[node], (bound - opening.len()) as i16) else {
            return None;
        };
        Some(opening.iter().copied().chain(self.moves.drain(..).rev()).collect())
    }

    /// Tells the watch, and says whether to give up.
    fn report(&mut self) -> bool {
        self.watch.visited.fetch_add(std::mem::take(&mut self.unreported), Relaxed);
        self.watch.is_spent(self.budget)
    }

    /// Searches below each node of `layer`, which has `left` moves to go.
    fn descend(&mut self, layer: &[Node<CELLS, SLOTS>], left: i16) -> End {
        // Only the goal is within the bound with no moves left.
        if left == 0 {
            return End::Solved(0);
        }
        let mut next = self.spare_layers.pop().unwrap_or_default();
        for (offset, batch) in (0..).step_by(BATCH).zip(layer.chunks(BATCH)) {
            self.unreported += batch.len() as u64;
            if self.unreported >= REPORT && self.report() {
                return End::GaveUp;
            }
            let count = self.promising_moves(batch, left);
            self.play(batch, count, left - 1, &mut next);
            match if next.is_empty() { End::Exhausted } else { self.descend(&next, left - 1) } {
                End::Exhausted => {}
                End::GaveUp => return End::GaveUp,
                End::Solved(place) => {
                    let Link { parent, edge, .. } = next[place].link;
                    self.moves.push(Move(self.edges[usize::from(edge)].dir));
                    return End::Solved(offset + usize::from(parent));
                }
            }
        }
        self.spare_layers.push(next);
        End::Exhausted
    }

    /// Puts the moves that stay within the bound first among the candidates, and counts them.
    /// Nothing here branches on a position: what is not wanted is written and then written over.
    fn promising_moves(&mut self, batch: &[Node<CELLS, SLOTS>], left: i16) -> usize {
        let (candidates, mut all) = (&mut self.candidates[..], 0);
        for (parent, node) in (0..).zip(batch) {
            let Edge { onward, onward_count, .. } = self.edges[usize::from(node.link.edge)];
            for (candidate, edge) in candidates[all..all + 4].iter_mut().zip(onward) {
                candidate.0 = Link { parent, edge, totals: node.link.totals };
            }
            all += onward_count;
        }
        let (candidates, bits) = (&mut candidates[..all], &mut self.bits[..all]);
        let (edges, slides) = (&self.edges[..], &self.slides[..self.edges.len()]);
        for ((link, groups), bits) in candidates.iter_mut().zip(&mut *bits) {
            let (node, edge) = (&batch[usize::from(link.parent)], usize::from(link.edge));
            let tile = usize::from(node.tiles[edges[edge].from]);
            for (side, &shift) in slides[edge][tile].shifts.iter().enumerate() {
                (groups[side], bits[side]) = node.groups[usize::from(shift.slot)].shifted(shift);
            }
        }
        self.patterns.look_up(bits.as_flattened_mut());
        let mut kept = 0;
        for (index, bits) in bits.iter().enumerate() {
            let (mut link, mut groups) = candidates[index];
            for side in 0..2 {
                let (group, change) = groups[side].counted(bits[side]);
                (groups[side], link.totals[side]) = (group, link.totals[side] + change as i16);
            }
            candidates[kept] = (link, groups);
            kept += usize::from(link.totals[0].max(link.totals[1]) < left);
        }
        kept
    }

    /// Fills `next` with the positions after the first `count` candidates, less those lately searched.
    fn play(
        &mut self,
        batch: &[Node<CELLS, SLOTS>],
        count: usize,
        left: i16,
        next: &mut Vec<Node<CELLS, SLOTS>>,
    ) {
        let (edges, slides) = (&self.edges[..], &self.slides[..self.edges.len()]);
        let (dead_ends, mut kept) = (&mut self.dead_ends[..], 0);
        next.clear();
        next.extend(
            self.candidates[..count].iter().map(|(link, _)| batch[usize::from(link.parent)]),
        );
        for (node, &(link, groups)) in next.iter_mut().zip(&self.candidates) {
            let Edge { blank, from, .. } = edges[usize::from(link.edge)];
            let tile = node.tiles[from];
            let Slide { key, shifts } = slides[usize::from(link.edge)][usize::from(tile)];
            (node.key, node.link, node.tiles[blank]) = (node.key ^ key, link, tile);
            for (shift, group) in shifts.into_iter().zip(groups) {
                node.groups[usize::from(shift.slot)] = group;
            }
        }
        let (nodes, mask) = (&mut next[..], dead_ends.len() - 1);
        for index in 0..nodes.len() {
            let key = nodes[index].key;
            let memory = &mut dead_ends[(key >> 64) as usize & mask];
            let is_dead = ((*memory ^ key) >> 8 == 0) & (i16::from(*memory as u8) >= left);
            *memory = if is_dead { *memory } else { key | left.min(u8::MAX.into()) as u128 };
            nodes[kept] = nodes[index];
            kept += usize::from(!is_dead);
        }
        next.truncate(kept);
    }
}
