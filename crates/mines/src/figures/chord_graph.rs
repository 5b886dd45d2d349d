//! A board as a graph: what a chord on each number needs and clears, and which chords lead to which.

use grid_core::Pos;

use super::tile_kinds::{TileKind, TileKinds};

/// The index of a tile or of an opening. The tiles come first, in reading order.
pub(super) type NodeId = usize;

/// A mine that a chord needs flagged, or a unit of 3BV that the chord clears.
#[derive(Clone, Copy)]
pub(super) struct Touch {
    pub(super) node: NodeId,
    /// The clicks that this adds to a plan in which no other chord touches the node. It is 1 for a
    /// mine, and -1 for a lone tile or an opening.
    pub(super) cost: isize,
}

pub(super) struct ChordGraph {
    pub(super) tile_count: usize,
    /// The tiles that can be chorded on.
    pub(super) numbers: Vec<NodeId>,
    /// For each tile, what a chord on it touches.
    pub(super) touches: Vec<Vec<Touch>>,
    /// For each node, the nodes that it uncovers or is uncovered by. A number is linked to the
    /// numbers and the openings beside it, and an opening to the numbers on its border.
    pub(super) links: Vec<Vec<NodeId>>,
}

impl ChordGraph {
    pub(super) fn new(kinds: &TileKinds) -> Self {
        let tile_count = kinds.size().area();
        let mut graph = Self {
            tile_count,
            numbers: Vec::new(),
            touches: vec![Vec::new(); tile_count],
            links: vec![Vec::new(); tile_count + kinds.opening_count],
        };
        for pos in kinds.size().positions() {
            if kinds.is_number(pos) {
                graph.add_number(kinds, pos);
            }
        }
        graph
    }

    pub(super) fn node_count(&self) -> usize {
        self.links.len()
    }

    pub(super) fn is_opening(&self, node: NodeId) -> bool {
        node >= self.tile_count
    }

    fn add_number(&mut self, kinds: &TileKinds, pos: Pos) {
        let size = kinds.size();
        let number = size.index(pos);
        self.numbers.push(number);
        for neighbour in size.neighbours(pos) {
            let tile = size.index(neighbour);
            match kinds.at(neighbour) {
                TileKind::Mine => self.touches[number].push(Touch { node: tile, cost: 1 }),
                TileKind::Empty { opening } => self.link_opening(number, self.tile_count + opening),
                TileKind::Border => self.links[number].push(tile),
                TileKind::Lone => {
                    self.touches[number].push(Touch { node: tile, cost: -1 });
                    self.links[number].push(tile);
                }
            }
        }
        // A number must be open to be chorded on, so a lone one clears its own unit too.
        if kinds.at(pos) == TileKind::Lone {
            self.touches[number].push(Touch { node: number, cost: -1 });
        }
    }

    /// Records that `number` borders `opening`, unless that has been recorded.
    fn link_opening(&mut self, number: NodeId, opening: NodeId) {
        if !self.links[number].contains(&opening) {
            self.touches[number].push(Touch { node: opening, cost: -1 });
            self.links[number].push(opening);
            self.links[opening].push(number);
        }
    }
}
