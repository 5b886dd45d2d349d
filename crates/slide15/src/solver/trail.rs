//! The positions that a beam has kept, as a tree of moves.

use grid_core::Size;

use super::position::Edge;
use crate::rules::{Move, distance};

/// A beam is stuck after this many steps with nothing that looks better. That is about what a
/// whole 4×4 takes, so no knot of a few tiles is given up too soon.
const PATIENCE: usize = 80;

/// A node's parent, by its place in the layer before, and the last edge on the way from there.
/// A 10×10 has 361 edges, so they take the low 9 bits: parent 3 and edge 5 are `3 * 512 + 5`.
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

/// A node that is not built until it has earned its place.
#[derive(Clone, Copy)]
pub(super) struct Child<T> {
    pub(super) link: Link,
    /// The estimate, less that of the start.
    pub(super) score: i32,
    pub(super) rest: T,
}

pub(crate) struct Trail {
    size: Size,
    edges: Vec<Edge>,
    layers: Vec<Vec<Link>>,
    /// The score, the depth and the place of the node that has looked best.
    best: (i32, usize, usize),
    /// Whether no position has been dropped for want of room, so that a solution is a shortest one.
    pub(super) is_complete: bool,
}

impl Trail {
    pub(super) fn new(size: Size, edges: &[Edge]) -> Self {
        Self { size, edges: edges.to_vec(), layers: Vec::new(), best: (0, 0, 0), is_complete: true }
    }

    pub(super) fn is_stuck(&self) -> bool {
        self.layers.len() >= self.best.1 + PATIENCE
    }

    /// Cuts `children` down to the best `width`, and makes those the next layer.
    pub(super) fn extend<T: Copy>(&mut self, children: &mut Vec<Child<T>>, width: usize) {
        if children.len() > width {
            self.is_complete = false;
            keep_best(children, width);
        }
        self.layers.push(children.iter().map(|child| child.link).collect());
        for (place, child) in children.iter().enumerate() {
            if child.score < self.best.0 {
                self.best = (child.score, self.layers.len(), place);
            }
        }
    }

    pub(super) fn solved_by(mut self, link: Link) -> Self {
        self.layers.push(vec![link]);
        Self { best: (i32::MIN, self.layers.len(), 0), ..self }
    }

    /// A solution, or if the beam stuck, the moves to the position that looked best.
    pub(crate) fn moves(&self) -> Vec<Move> {
        self.moves_to(self.best.1, self.best.2)
    }

    /// The moves to one node of a layer. A `place` past the layer's end wraps around.
    pub(crate) fn moves_to(&self, depth: usize, mut place: usize) -> Vec<Move> {
        let mut edges = Vec::new();
        for layer in self.layers[..depth].iter().rev() {
            let link = layer[place % layer.len()];
            edges.push(self.edges[link.edge()]);
            place = link.parent();
        }
        edges.extend(self.edges.last());
        let steps = edges.windows(2).rev().flat_map(|pair| {
            let tiles = distance(self.size.pos(pair[0].from), self.size.pos(pair[1].from));
            std::iter::repeat_n(Move(pair[0].dir), tiles)
        });
        steps.collect()
    }
}

/// Counts scores in place of sorting. That keeps the order, so parents are then read in turn, and
/// ties fall the same way on every machine.
fn keep_best<T: Copy>(children: &mut Vec<Child<T>>, width: usize) {
    /// Few enough to stay in the nearest cache. Scores that share one count as a tie.
    const BUCKETS: usize = 1 << 9;
    let (mut least, mut most) = (i32::MAX, i32::MIN);
    for child in children.iter() {
        (least, most) = (least.min(child.score), most.max(child.score));
    }
    let shift = ((most - least) as usize / BUCKETS + 1).next_power_of_two().ilog2();
    let mut room = [0; BUCKETS];
    for child in children.iter() {
        room[(child.score - least) as usize >> shift] += 1;
    }
    let mut left = width;
    for count in &mut room {
        *count = left.min(*count);
        left -= *count;
    }
    let mut kept = 0;
    for index in 0..children.len() {
        let room = &mut room[(children[index].score - least) as usize >> shift];
        let fits = usize::from(*room > 0);
        children[kept] = children[index];
        (*room, kept) = (*room - fits, kept + fits);
    }
    children.truncate(kept);
}
