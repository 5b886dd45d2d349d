//! The graph that the blank walks on. The searches use the number of an edge as the name of a move,
//! and as an index into tables that they have computed beforehand.

use grid_core::Dir;

use super::position::{Position, cell_moved_by};
use crate::rules::Move;

/// No position has more legal moves than this.
pub(super) const MAX_MOVES: usize = 4;

/// A move between two given cells.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// The cell of the blank before the move, which is the cell that the tile enters.
    pub(super) blank: usize,
    /// The cell that the tile leaves.
    pub(super) from: usize,
    /// The direction in which the tile goes.
    pub(super) dir: Dir,
    /// The numbers of the edges that can follow this one without taking it back. Only the first
    /// `next_count` are real. The searches copy the whole array anyway, because that saves a branch.
    pub(super) next: [u16; MAX_MOVES],
    pub(super) next_count: usize,
}

impl Edge {
    fn new(blank: usize, from: usize, dir: Dir) -> Self {
        Self { blank, from, dir, next: [0; MAX_MOVES], next_count: 0 }
    }

    pub(super) fn next_edges(&self) -> &[u16] {
        &self.next[..self.next_count]
    }
}

/// Lists every edge of the board, and then the start edge. That last edge moves nothing, and the
/// edges that can follow it are all the legal moves of `start`.
pub(super) fn all_edges(start: &Position) -> Vec<Edge> {
    let mut real_edges = Vec::new();
    for blank in 0..start.tiles.len() {
        for dir in Dir::ALL {
            if let Some(from) = cell_moved_by(start.size, blank, Move(dir)) {
                real_edges.push(Edge::new(blank, from, dir));
            }
        }
    }
    let mut edges = real_edges.clone();
    edges.push(Edge::new(start.blank_cell(), start.blank_cell(), Dir::Up));
    for edge in &mut edges {
        for (number, next) in real_edges.iter().enumerate() {
            if next.blank == edge.from && next.from != edge.blank {
                edge.next[edge.next_count] = number as u16;
                edge.next_count += 1;
            }
        }
    }
    edges
}

/// Returns the number of the start edge in a list from [`all_edges`].
pub(super) fn start_edge(edges: &[Edge]) -> u16 {
    edges.len() as u16 - 1
}
