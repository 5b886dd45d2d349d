//! The tree of the positions that a beam search has kept, and the choice of which to keep.

use grid_core::Size;

use super::edge::Edge;
use crate::rules::{Move, distance};

/// A beam is stuck after this many layers without a better score. A whole 4×4 takes about as many
/// moves, so the beam does not give up too soon on a few tiles that block each other.
const MAX_LAYERS_WITHOUT_GAIN: usize = 80;

/// The index of a node's parent in the layer before, and the last edge on the way from there.
///
/// A 10×10 has 361 edges, so the edge takes the low 9 bits. Parent 3 and edge 5 are `3 * 512 + 5`.
#[derive(Clone, Copy, Default)]
pub(super) struct Link(u32);

impl Link {
    const EDGE_BITS: u32 = 9;

    pub(super) fn new(parent: usize, edge: u16) -> Self {
        Self((parent as u32) << Self::EDGE_BITS | u32::from(edge))
    }

    pub(super) fn parent(self) -> usize {
        self.0 as usize >> Self::EDGE_BITS
    }

    pub(super) fn edge(self) -> usize {
        self.0 as usize & ((1 << Self::EDGE_BITS) - 1)
    }
}

/// A position that competes for a place in the next layer.
#[derive(Clone, Copy)]
pub(super) struct Candidate<T> {
    pub(super) link: Link,
    /// The score of the position minus that of the start. Lower is better.
    pub(super) score: i32,
    /// Whatever else the search needs in order to go on from this position.
    pub(super) state: T,
}

/// The node with the lowest score so far.
#[derive(Default)]
struct BestNode {
    score: i32,
    depth: usize,
    /// The index of the node in its layer.
    index: usize,
}

/// Holds only the links of each layer, which are enough to recover the moves to any node.
pub(crate) struct BeamTree {
    size: Size,
    edges: Vec<Edge>,
    /// The layers from depth 1 on. The start, at depth 0, has no link.
    layers: Vec<Vec<Link>>,
    best: BestNode,
    /// True if no position has been dropped for lack of room.
    pub(super) is_exhaustive: bool,
}

impl BeamTree {
    pub(super) fn new(size: Size, edges: &[Edge]) -> Self {
        let edges = edges.to_vec();
        Self { size, edges, layers: Vec::new(), best: BestNode::default(), is_exhaustive: true }
    }

    pub(super) fn is_stuck(&self) -> bool {
        self.layers.len() >= self.best.depth + MAX_LAYERS_WITHOUT_GAIN
    }

    /// Cuts `candidates` down to the best `width` of them, and makes those the next layer.
    pub(super) fn add_layer<T: Copy>(&mut self, candidates: &mut Vec<Candidate<T>>, width: usize) {
        if candidates.len() > width {
            self.is_exhaustive = false;
            keep_best(candidates, width);
        }
        self.layers.push(candidates.iter().map(|candidate| candidate.link).collect());
        for (index, candidate) in candidates.iter().enumerate() {
            if candidate.score < self.best.score {
                self.best = BestNode { score: candidate.score, depth: self.layers.len(), index };
            }
        }
    }

    /// Adds a last layer that holds only the goal.
    pub(super) fn add_goal(&mut self, link: Link) {
        self.layers.push(vec![link]);
        self.best = BestNode { score: i32::MIN, depth: self.layers.len(), index: 0 };
    }

    /// Returns the moves to the goal, or to the node with the best score if the beam stopped short.
    pub(crate) fn best_moves(&self) -> Vec<Move> {
        self.moves_to(self.best.depth, self.best.index)
    }

    /// Returns the moves to one node of a layer. An `index` past the end of the layer wraps around.
    pub(crate) fn moves_to(&self, depth: usize, mut index: usize) -> Vec<Move> {
        let mut path = Vec::new();
        for layer in self.layers[..depth].iter().rev() {
            let link = layer[index % layer.len()];
            path.push(self.edges[link.edge()]);
            index = link.parent();
        }
        let start_edge = self.edges.last();
        path.extend(start_edge);
        path.reverse();

        // A link stands for a whole slide in the beam over slides, so the blank may go several cells.
        let mut moves = Vec::new();
        for pair in path.windows(2) {
            let blank_before = self.size.pos(pair[0].from);
            let blank_after = self.size.pos(pair[1].from);
            let tiles_moved = distance(blank_before, blank_after);
            moves.extend(std::iter::repeat_n(Move(pair[1].dir), tiles_moved));
        }
        moves
    }
}

/// Keeps the `width` candidates with the lowest scores, by a histogram of the scores.
///
/// Unlike a sort, this keeps the order. So the parents are later read from memory in turn, and ties
/// fall the same way on every machine.
fn keep_best<T: Copy>(candidates: &mut Vec<Candidate<T>>, width: usize) {
    /// This many buckets fit in the fastest cache. Scores that share a bucket count as a tie.
    const BUCKETS: usize = 512;

    let mut min_score = i32::MAX;
    let mut max_score = i32::MIN;
    for candidate in candidates.iter() {
        min_score = min_score.min(candidate.score);
        max_score = max_score.max(candidate.score);
    }
    let scores_per_bucket = ((max_score - min_score) as usize / BUCKETS + 1).next_power_of_two();
    let shift = scores_per_bucket.ilog2();
    let bucket_of = |score: i32| (score - min_score) as usize >> shift;

    // Each bucket gets room for all its candidates, from the best bucket on, until none is left.
    let mut room = [0; BUCKETS];
    for candidate in candidates.iter() {
        room[bucket_of(candidate.score)] += 1;
    }
    let mut room_left = width;
    for count in &mut room {
        *count = room_left.min(*count);
        room_left -= *count;
    }

    // To avoid a branch, every candidate is copied, and the next overwrites it if it did not fit.
    let mut kept = 0;
    for index in 0..candidates.len() {
        let room = &mut room[bucket_of(candidates[index].score)];
        let taken = usize::from(*room > 0);
        candidates[kept] = candidates[index];
        *room -= taken;
        kept += taken;
    }
    candidates.truncate(kept);
}
