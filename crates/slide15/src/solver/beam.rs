//! Beam search: breadth first, keeping only the positions that look best at each depth.

use std::ops::ControlFlow;

use grid_core::Cancel;

use super::estimate::Estimate;
use super::features::Feature;
use super::patterns::{self, Group, Patterns, Shift};
use super::position::{Edge, Position, edges, fingerprints};
use super::trail::{Child, Link, Trail};
use super::weights::Weights;
use crate::rules::MOST_CELLS;

/// Nodes are expanded this many at a time, stage by stage, so that their cache misses overlap.
const BATCH: usize = 64;

/// The slots of the patterns on a 5×5, which has the most.
const SLOTS: usize = 12;

/// It uses the patterns if `weights` give them any weight.
pub(super) fn search(start: &Position, width: usize, weights: &Weights, cancel: &Cancel) -> Trail {
    let beam = |patterns| Beam::new(start, width, weights, patterns);
    // Nodes are copied, so each size gets the smallest that will do: with 50 cells, one cache line.
    match start.tiles.len() {
        ..=patterns::MOST_CELLS if weights.of(Feature::Pattern) != 0 => {
            beam(Some(Patterns::of(start.size)))
                .run::<{ patterns::MOST_CELLS }, SLOTS>(start, cancel)
        }
        ..=50 => beam(None).run::<50, 0>(start, cancel),
        _ => beam(None).run::<MOST_CELLS, 0>(start, cancel),
    }
}

#[derive(Clone, Copy)]
struct Node<const CELLS: usize, const SLOTS: usize> {
    /// The fingerprint, less that of the goal.
    key: u64,
    /// The estimate, less that of the start.
    score: i32,
    groups: [Group; SLOTS],
    tiles: [u8; CELLS],
    /// The edge that led here.
    edge: u16,
}

/// A child, with the moved tile's group on each side.
type Candidate = Child<[Group; 2]>;

struct Beam<'a> {
    width: usize,
    cells: usize,
    patterns: Option<&'a Patterns>,
    pattern_weight: i32,
    estimate: Estimate,
    edges: Vec<Edge>,
    /// By edge and tile, what a slide does to the fingerprint and to the patterns.
    slides: Vec<(u64, [Shift; 2])>,
    /// It forgets, but recent positions are the ones that come up again.
    seen: Vec<u32>,
}

impl<'a> Beam<'a> {
    fn new(
        position: &Position,
        width: usize,
        weights: &Weights,
        patterns: Option<&'a Patterns>,
    ) -> Self {
        let (cells, edges) = (position.tiles.len(), edges(position));
        let (keys, mut slides) = (fingerprints(cells, 0), Vec::new());
        for &Edge { blank, from, .. } in &edges {
            slides.extend((0..cells).map(|tile| {
                let shifts = patterns.map(|patterns| patterns.shifts(tile, from, blank));
                (keys[tile * cells + from] ^ keys[tile * cells + blank], shifts.unwrap_or_default())
            }));
        }
        let estimate = Estimate::new(position.size, &edges, weights);
        // A layer has about twice as many children as it keeps.
        let seen = vec![0; (width * 2).next_power_of_two().max(1 << 15)];
        let pattern_weight = weights.of(Feature::Pattern);
        Self { width, cells, patterns, pattern_weight, estimate, edges, slides, seen }
    }

    fn run<const CELLS: usize, const SLOTS: usize>(
        mut self,
        position: &Position,
        cancel: &Cancel,
    ) -> Trail {
        let (mut layer, mut next, mut children) =
            (vec![self.start::<CELLS, SLOTS>(position)], Vec::new(), Vec::new());
        let mut trail = Trail::new(position.size, &self.edges);
        while !layer.is_empty() && !trail.is_stuck() && !cancel.is_set() {
            let mut links = [Link::default(); 4 * BATCH];
            for first in (0..layer.len()).step_by(BATCH) {
                match self.unseen_moves(&layer, first, &mut links) {
                    ControlFlow::Continue(count) => {
                        self.rank(&layer, &links[..count], &mut children)
                    }
                    ControlFlow::Break(goal) => return trail.solved_by(goal),
                }
            }
            trail.extend(&mut children, self.width);
            next.clear();
            next.extend(children.iter().map(|child| layer[child.link.parent()]));
            for (node, child) in next.iter_mut().zip(children.drain(..)) {
                self.play(node, child);
            }
            std::mem::swap(&mut layer, &mut next);
        }
        trail
    }

    fn start<const CELLS: usize, const SLOTS: usize>(
        &self,
        position: &Position,
    ) -> Node<CELLS, SLOTS> {
        let (key, edge) =
            (position.fingerprint(&fingerprints(self.cells, 0)), self.edges.len() as u16 - 1);
        let mut start =
            Node { key, score: 0, groups: [Group::default(); SLOTS], tiles: [0; CELLS], edge };
        start.tiles[..self.cells].copy_from_slice(&position.tiles);
        let groups = self.patterns.map_or(Vec::new(), |patterns| patterns.groups(position));
        start.groups[..groups.len()].copy_from_slice(&groups);
        start
    }

    #[inline(always)]
    fn slide(&self, tiles: &[u8], edge: usize) -> (u64, [Shift; 2]) {
        self.slides[edge * self.cells + usize::from(tiles[self.edges[edge].from])]
    }

    /// Counts the moves of one batch that lead somewhere new, or stops at the one that solves.
    fn unseen_moves<const CELLS: usize, const SLOTS: usize>(
        &mut self,
        layer: &[Node<CELLS, SLOTS>],
        first: usize,
        links: &mut [Link],
    ) -> ControlFlow<Link, usize> {
        let (mut all, mut kept, mask) = (0, 0, self.seen.len() - 1);
        for (place, node) in (first..first + BATCH).zip(&layer[first..]) {
            let Edge { onward, onward_count, .. } = self.edges[usize::from(node.edge)];
            links[all..all + 4].copy_from_slice(&onward.map(|edge| Link::new(place, edge)));
            all += onward_count;
        }
        for index in 0..all {
            let link = links[index];
            let node = &layer[link.parent()];
            let key = node.key ^ self.slide(&node.tiles, link.edge()).0;
            if key == 0 {
                return ControlFlow::Break(link);
            }
            // The low bits of a key choose its slot, and the high half is what the slot holds.
            let check = (key >> 32) as u32;
            links[kept] = link;
            kept +=
                usize::from(std::mem::replace(&mut self.seen[key as usize & mask], check) != check);
        }
        ControlFlow::Continue(kept)
    }

    fn rank<const CELLS: usize, const SLOTS: usize>(
        &self,
        layer: &[Node<CELLS, SLOTS>],
        links: &[Link],
        children: &mut Vec<Candidate>,
    ) {
        let first = children.len();
        children.extend(links.iter().map(|&link| {
            let node = &layer[link.parent()];
            let score = node.score + self.estimate.change(&node.tiles, link.edge());
            Child { link, score, rest: Default::default() }
        }));
        let Some(patterns) = self.patterns else { return };
        let (children, mut bits) = (&mut children[first..], [[0; 2]; 4 * BATCH]);
        for (child, bits) in children.iter_mut().zip(&mut bits) {
            let node = &layer[child.link.parent()];
            for (side, shift) in
                self.slide(&node.tiles, child.link.edge()).1.into_iter().enumerate()
            {
                (child.rest[side], bits[side]) =
                    node.groups[usize::from(shift.slot)].shifted(shift);
            }
        }
        patterns.look_up(bits[..children.len()].as_flattened_mut());
        for (child, bits) in children.iter_mut().zip(bits) {
            let [(first, a), (second, b)] = [0, 1].map(|side| child.rest[side].counted(bits[side]));
            child.rest = [first, second];
            child.score += self.pattern_weight * (a + b);
        }
    }

    /// Turns a copy of its parent into `child`.
    #[inline(always)]
    fn play<const CELLS: usize, const SLOTS: usize>(
        &self,
        node: &mut Node<CELLS, SLOTS>,
        child: Candidate,
    ) {
        let edge = child.link.edge();
        let (key, shifts) = self.slide(&node.tiles, edge);
        (node.key, node.score, node.edge) = (node.key ^ key, child.score, edge as u16);
        node.tiles.swap(self.edges[edge].blank, self.edges[edge].from);
        for (shift, group) in shifts.into_iter().zip(child.rest).filter(|_| SLOTS > 0) {
            node.groups[usize::from(shift.slot)] = group;
        }
    }
}
