//! Beam search: breadth first, keeping only the positions that look best at each depth.

use std::ops::ControlFlow;

use grid_core::Cancel;

use super::estimate::{Estimate, WITH_PATTERNS, WITHOUT_PATTERNS};
use super::patterns::{self, Group, Patterns, Shift};
use super::position::{Edge, Position, edges, fingerprints};
use crate::rules::{MOST_CELLS, Move};

/// Nodes are expanded this many at a time, stage by stage, so that their cache misses overlap.
const BATCH: usize = 64;

/// The slots of the pattern tables on a 5×5, which has the most.
const SLOTS: usize = 12;

/// A beam is stuck after this many moves with nothing that looks better.
const PATIENCE: usize = 80;

/// A solution, or if the beam sticks, the moves to the position that looked best.
pub(super) fn search(
    position: &Position,
    width: usize,
    tables: bool,
    cancel: &Cancel,
) -> Vec<Move> {
    if tables && position.tiles.len() <= patterns::MOST_CELLS {
        let patterns = Some(Patterns::of(position.size));
        Beam::new(position, width, patterns)
            .run::<{ patterns::MOST_CELLS }, SLOTS>(position, cancel)
    } else {
        Beam::new(position, width, None).run::<MOST_CELLS, 0>(position, cancel)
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

/// A node's parent, by its place in the layer before, and the edge from there.
#[derive(Clone, Copy, Default)]
struct Link(u32);

impl Link {
    const EDGE_BITS: u32 = 9;

    fn new(parent: usize, edge: u16) -> Self {
        Self((parent as u32) << Self::EDGE_BITS | u32::from(edge))
    }

    fn parent(self) -> usize {
        self.0 as usize >> Self::EDGE_BITS
    }

    fn edge(self) -> usize {
        self.0 as usize & ((1 << Self::EDGE_BITS) - 1)
    }
}

/// A node that is not built until it has earned its place.
#[derive(Clone, Copy)]
struct Child {
    link: Link,
    rank: i32,
    score: i32,
    /// The moved tile's group on each side.
    groups: [Group; 2],
}

struct Beam<'a> {
    width: usize,
    cells: usize,
    patterns: Option<&'a Patterns>,
    estimate: Estimate,
    edges: Vec<Edge>,
    /// By edge and tile, what a slide does to the fingerprint and to the pattern tables.
    slides: Vec<(u64, [Shift; 2])>,
    /// It forgets, but recent positions are the ones that come up again.
    seen: Vec<u32>,
}

impl<'a> Beam<'a> {
    fn new(position: &Position, width: usize, patterns: Option<&'a Patterns>) -> Self {
        let (cells, edges) = (position.tiles.len(), edges(position));
        let weights = if patterns.is_some() { &WITH_PATTERNS } else { &WITHOUT_PATTERNS };
        let (keys, mut slides) = (fingerprints(cells, 0), Vec::new());
        for &Edge { blank, from, .. } in &edges {
            slides.extend((0..cells).map(|tile| {
                let shifts = patterns.map(|patterns| patterns.shifts(tile, from, blank));
                (keys[tile * cells + from] ^ keys[tile * cells + blank], shifts.unwrap_or_default())
            }));
        }
        let estimate = Estimate::new(position.size, &edges, weights);
        let seen = vec![0; (width * 2).next_power_of_two().max(1 << 15)];
        Self { width, cells, patterns, estimate, edges, slides, seen }
    }

    fn run<const CELLS: usize, const SLOTS: usize>(
        mut self,
        position: &Position,
        cancel: &Cancel,
    ) -> Vec<Move> {
        let (mut layer, mut next, mut children) =
            (vec![self.start::<CELLS, SLOTS>(position)], Vec::new(), Vec::new());
        let mut trail: Vec<Vec<Link>> = Vec::new();
        let (mut best_score, mut best_depth, mut best_place) = (0, 0, 0);
        while !layer.is_empty() && trail.len() < best_depth + PATIENCE && !cancel.is_set() {
            let mut links = [Link::default(); 4 * BATCH];
            for first in (0..layer.len()).step_by(BATCH) {
                match self.unseen_moves(&layer, first, &mut links) {
                    ControlFlow::Continue(count) => {
                        self.rank(&layer, &links[..count], &mut children)
                    }
                    ControlFlow::Break(goal) => {
                        trail.push(vec![goal]);
                        return self.moves_to(&trail, 0);
                    }
                }
            }
            keep_best(&mut children, self.width);
            trail.push(children.iter().map(|child| child.link).collect());
            next.clear();
            next.extend(children.iter().map(|child| layer[child.link.parent()]));
            for (place, (node, child)) in next.iter_mut().zip(children.drain(..)).enumerate() {
                self.play(node, child);
                if child.score < best_score {
                    (best_score, best_depth, best_place) = (child.score, trail.len(), place);
                }
            }
            std::mem::swap(&mut layer, &mut next);
        }
        self.moves_to(&trail[..best_depth], best_place)
    }

    fn start<const CELLS: usize, const SLOTS: usize>(
        &self,
        position: &Position,
    ) -> Node<CELLS, SLOTS> {
        let (cells, keys, edge) =
            (self.cells, fingerprints(self.cells, 0), self.edges.len() as u16 - 1);
        let mut start =
            Node { key: 0, score: 0, groups: [Group::default(); SLOTS], tiles: [0; CELLS], edge };
        for (cell, tile) in position.tiles.iter().map(|&tile| usize::from(tile)).enumerate() {
            start.tiles[cell] = tile as u8;
            start.key ^= keys[tile * cells + cell] ^ keys[tile * cells + tile];
        }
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
        children: &mut Vec<Child>,
    ) {
        let first = children.len();
        children.extend(links.iter().map(|&link| {
            let node = &layer[link.parent()];
            let (change, ready) = self.estimate.change(&node.tiles, link.edge());
            let score = node.score + change;
            Child { link, rank: score + ready, score, groups: Default::default() }
        }));
        let Some(patterns) = self.patterns else { return };
        let (children, mut bits) = (&mut children[first..], [[0; 2]; 4 * BATCH]);
        for (child, bits) in children.iter_mut().zip(&mut bits) {
            let node = &layer[child.link.parent()];
            for (side, shift) in
                self.slide(&node.tiles, child.link.edge()).1.into_iter().enumerate()
            {
                (child.groups[side], bits[side]) =
                    node.groups[usize::from(shift.slot)].shifted(shift);
            }
        }
        patterns.look_up(bits[..children.len()].as_flattened_mut());
        for (child, bits) in children.iter_mut().zip(bits) {
            let [(first, a), (second, b)] =
                [0, 1].map(|side| child.groups[side].counted(bits[side]));
            child.groups = [first, second];
            child.score += WITH_PATTERNS.pattern * (a + b);
            child.rank += WITH_PATTERNS.pattern * (a + b);
        }
    }

    /// Turns a copy of its parent into `child`.
    #[inline(always)]
    fn play<const CELLS: usize, const SLOTS: usize>(
        &self,
        node: &mut Node<CELLS, SLOTS>,
        child: Child,
    ) {
        let edge = child.link.edge();
        let (key, shifts) = self.slide(&node.tiles, edge);
        (node.key, node.score, node.edge) = (node.key ^ key, child.score, edge as u16);
        node.tiles.swap(self.edges[edge].blank, self.edges[edge].from);
        for (shift, group) in shifts.into_iter().zip(child.groups).filter(|_| SLOTS > 0) {
            node.groups[usize::from(shift.slot)] = group;
        }
    }

    fn moves_to(&self, trail: &[Vec<Link>], mut place: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        for layer in trail.iter().rev() {
            moves.push(Move(self.edges[layer[place].edge()].dir));
            place = layer[place].parent();
        }
        moves.reverse();
        moves
    }
}

/// Counts ranks in place of sorting. That keeps the order, so parents are then read in turn, and
/// ties fall the same way on every machine.
fn keep_best(children: &mut Vec<Child>, width: usize) {
    const BUCKETS: usize = 1 << 9;
    if children.len() <= width {
        return;
    }
    let (mut least, mut most) = (i32::MAX, i32::MIN);
    for child in children.iter() {
        (least, most) = (least.min(child.rank), most.max(child.rank));
    }
    let shift = ((most - least) as usize / BUCKETS + 1).next_power_of_two().ilog2();
    let mut room = [0; BUCKETS];
    for child in children.iter() {
        room[(child.rank - least) as usize >> shift] += 1;
    }
    let mut left = width;
    for count in &mut room {
        *count = left.min(*count);
        left -= *count;
    }
    let mut kept = 0;
    for index in 0..children.len() {
        let room = &mut room[(children[index].rank - least) as usize >> shift];
        let fits = usize::from(*room > 0);
        children[kept] = children[index];
        (*room, kept) = (*room - fits, kept + fits);
    }
    children.truncate(kept);
}
