//! Beam search for a solution with few moves.
//!
//! A beam search is a breadth-first search that keeps only a fixed number of positions at each
//! depth, namely those with the best scores. That number is its width. It is quick on any size of
//! board, but it may drop the positions that lead to the shortest solution, or to any at all.

use std::ops::ControlFlow;

use grid_core::Cancel;

use super::beam_tree::{BeamTree, Candidate, Link};
use super::edge::{Edge, MAX_MOVES, all_edges, start_edge};
use super::features::Feature;
use super::patterns::{self, GroupMove, GroupState, Patterns};
use super::position::Position;
use super::scorer::Scorer;
use super::weights::Weights;
use super::zobrist::Zobrist;
use crate::rules::MAX_CELLS;

/// Each step of the work is done for this many nodes in a row, so that their cache misses overlap.
const BATCH: usize = 64;

/// A node with this many cells and no groups fills exactly one cache line.
const CELLS_IN_CACHE_LINE: usize = 50;

const MIN_SEEN_ENTRIES: usize = 1 << 15;

/// Runs the search. It reads the pattern databases only if `weights` gives them any weight.
pub(super) fn search(
    start: &Position,
    width: usize,
    weights: &Weights,
    cancel: &Cancel,
) -> BeamTree {
    let cells = start.tiles.len();
    // Nodes are copied often, so each size of board gets the smallest node that holds it.
    if cells <= patterns::MAX_CELLS && weights.of(Feature::Pattern) != 0 {
        let beam = Beam::new(start, width, weights, Some(Patterns::for_size(start.size)));
        beam.run::<{ patterns::MAX_CELLS }, { patterns::MAX_GROUPS }>(start, cancel)
    } else if cells <= CELLS_IN_CACHE_LINE {
        Beam::new(start, width, weights, None).run::<CELLS_IN_CACHE_LINE, 0>(start, cancel)
    } else {
        Beam::new(start, width, weights, None).run::<MAX_CELLS, 0>(start, cancel)
    }
}

/// A position that the beam has kept.
#[derive(Clone, Copy)]
struct Node<const CELLS: usize, const GROUPS: usize> {
    /// The Zobrist hash, which is 0 at the goal.
    hash: u64,
    /// The score of the position minus that of the start.
    score: i32,
    groups: [GroupState; GROUPS],
    tiles: [u8; CELLS],
    /// The edge that led here.
    edge: u16,
}

/// A move from a node, with the new state of the moved tile's group in each orientation. It is
/// smaller than a [`Node`], and only those that are kept become nodes.
type Child = Candidate<[GroupState; 2]>;

/// What the move of one tile along one edge does to a node.
#[derive(Clone, Copy)]
struct MoveEffect {
    hash_change: u64,
    group_moves: [GroupMove; 2],
}

struct Beam<'a> {
    width: usize,
    cells: usize,
    patterns: Option<&'a Patterns>,
    pattern_weight: i32,
    scorer: Scorer,
    zobrist: Zobrist,
    edges: Vec<Edge>,
    /// The effect of moving a tile along an edge is at `edge * cells + tile`.
    effects: Vec<MoveEffect>,
    /// A hash table of the positions seen. The low bits of a hash choose an entry, which holds its
    /// high half. New positions overwrite old ones, which seldom come up again.
    seen: Vec<u32>,
}

impl<'a> Beam<'a> {
    fn new(
        start: &Position,
        width: usize,
        weights: &Weights,
        patterns: Option<&'a Patterns>,
    ) -> Self {
        let cells = start.tiles.len();
        let edges = all_edges(start);
        let zobrist = Zobrist::new(cells, 0);
        let mut effects = Vec::new();
        for edge in &edges {
            effects.extend((0..cells).map(|tile| {
                let group_moves = patterns.map(|it| it.group_moves(tile, edge.from, edge.blank));
                let hash_change = zobrist.change(tile, edge);
                MoveEffect { hash_change, group_moves: group_moves.unwrap_or_default() }
            }));
        }
        let scorer = Scorer::new(start.size, &edges, weights);
        let pattern_weight = weights.of(Feature::Pattern);
        // A layer has about twice as many children as it keeps.
        let seen = vec![0; (width * 2).next_power_of_two().max(MIN_SEEN_ENTRIES)];
        Self { width, cells, patterns, pattern_weight, scorer, zobrist, edges, effects, seen }
    }

    fn run<const CELLS: usize, const GROUPS: usize>(
        mut self,
        start: &Position,
        cancel: &Cancel,
    ) -> BeamTree {
        let mut tree = BeamTree::new(start.size, &self.edges);
        let mut layer = vec![self.start_node::<CELLS, GROUPS>(start)];
        let mut next_layer = Vec::new();
        let mut children = Vec::new();
        let mut links = [Link::default(); MAX_MOVES * BATCH];
        while !layer.is_empty() && !tree.is_stuck() && !cancel.is_set() {
            for batch_start in (0..layer.len()).step_by(BATCH) {
                match self.list_new_moves(&layer, batch_start, &mut links) {
                    ControlFlow::Continue(count) => {
                        self.add_children(&layer, &links[..count], &mut children);
                    }
                    ControlFlow::Break(link_to_goal) => {
                        tree.add_goal(link_to_goal);
                        return tree;
                    }
                }
            }
            tree.add_layer(&mut children, self.width);
            next_layer.clear();
            next_layer.extend(children.iter().map(|child| layer[child.link.parent()]));
            for (node, child) in next_layer.iter_mut().zip(children.drain(..)) {
                self.play(node, child);
            }
            std::mem::swap(&mut layer, &mut next_layer);
        }
        tree
    }

    fn start_node<const CELLS: usize, const GROUPS: usize>(
        &self,
        start: &Position,
    ) -> Node<CELLS, GROUPS> {
        let groups = match self.patterns {
            Some(patterns) => patterns.group_array(start),
            None => [GroupState::default(); GROUPS],
        };
        let hash = self.zobrist.hash(start);
        Node { hash, score: 0, groups, tiles: start.tile_array(), edge: start_edge(&self.edges) }
    }

    #[inline(always)]
    fn effect(&self, tiles: &[u8], edge: usize) -> MoveEffect {
        let tile = usize::from(tiles[self.edges[edge].from]);
        self.effects[edge * self.cells + tile]
    }

    /// Fills the front of `links` with the moves from one batch that lead to unseen positions, and
    /// continues with their number. If a move leads to the goal, it breaks with that move instead.
    fn list_new_moves<const CELLS: usize, const GROUPS: usize>(
        &mut self,
        layer: &[Node<CELLS, GROUPS>],
        batch_start: usize,
        links: &mut [Link],
    ) -> ControlFlow<Link, usize> {
        let mut count = 0;
        for (parent, node) in (batch_start..batch_start + BATCH).zip(&layer[batch_start..]) {
            let Edge { next, next_count, .. } = self.edges[usize::from(node.edge)];
            let node_links = next.map(|edge| Link::new(parent, edge));
            links[count..count + MAX_MOVES].copy_from_slice(&node_links);
            count += next_count;
        }

        let mask = self.seen.len() - 1;
        let mut kept = 0;
        for index in 0..count {
            let link = links[index];
            let node = &layer[link.parent()];
            let hash = node.hash ^ self.effect(&node.tiles, link.edge()).hash_change;
            if hash == 0 {
                return ControlFlow::Break(link);
            }
            // To avoid a branch, every link is copied, and the next overwrites it if it is not new.
            links[kept] = link;
            let high_half = (hash >> u32::BITS) as u32;
            let previous = std::mem::replace(&mut self.seen[hash as usize & mask], high_half);
            kept += usize::from(previous != high_half);
        }
        ControlFlow::Continue(kept)
    }

    /// Adds a child with its score to `children` for each of `links`.
    fn add_children<const CELLS: usize, const GROUPS: usize>(
        &self,
        layer: &[Node<CELLS, GROUPS>],
        links: &[Link],
        children: &mut Vec<Child>,
    ) {
        let first_new = children.len();
        children.extend(links.iter().map(|&link| {
            let node = &layer[link.parent()];
            let score = node.score + self.scorer.score_change(&node.tiles, link.edge());
            Child { link, score, state: Default::default() }
        }));
        if let Some(patterns) = self.patterns {
            self.add_pattern_scores(patterns, layer, &mut children[first_new..]);
        }
    }

    /// Sets the groups of one batch of `children`, and adds [`Feature::Pattern`] to their scores.
    fn add_pattern_scores<const CELLS: usize, const GROUPS: usize>(
        &self,
        patterns: &Patterns,
        layer: &[Node<CELLS, GROUPS>],
        children: &mut [Child],
    ) {
        let mut lookups = [[0; 2]; MAX_MOVES * BATCH];
        for (child, addresses) in children.iter_mut().zip(&mut lookups) {
            let node = &layer[child.link.parent()];
            let effect = self.effect(&node.tiles, child.link.edge());
            for (orientation, group_move) in effect.group_moves.into_iter().enumerate() {
                let group = node.groups[group_move.group()].after(group_move);
                child.state[orientation] = group;
                addresses[orientation] = group.bit_address(group_move);
            }
        }
        patterns.replace_addresses_with_bits(lookups[..children.len()].as_flattened_mut());
        for (child, bits) in children.iter_mut().zip(&lookups) {
            let [direct, mirrored] = &mut child.state;
            let count_change = direct.update_count(bits[0]) + mirrored.update_count(bits[1]);
            child.score += self.pattern_weight * count_change;
        }
    }

    /// Plays the move of `child` on `node`, which is a copy of its parent.
    #[inline(always)]
    fn play<const CELLS: usize, const GROUPS: usize>(
        &self,
        node: &mut Node<CELLS, GROUPS>,
        child: Child,
    ) {
        let edge = child.link.edge();
        let effect = self.effect(&node.tiles, edge);
        node.hash ^= effect.hash_change;
        node.score = child.score;
        node.edge = edge as u16;
        node.tiles.swap(self.edges[edge].blank, self.edges[edge].from);
        if GROUPS > 0 {
            let [direct, mirrored] = effect.group_moves;
            node.groups[direct.group()] = child.state[0];
            node.groups[mirrored.group()] = child.state[1];
        }
    }
}
