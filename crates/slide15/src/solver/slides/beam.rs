//! Beam search for a solution with few slides. It works like [the beam over moves](crate::solver::beam),
//! but each step is a whole slide, and it reads no pattern databases.

use grid_core::Cancel;

use crate::rules::MAX_CELLS;
use crate::solver::beam_tree::{BeamTree, Candidate, Link};
use crate::solver::edge::{Edge, all_edges, start_edge};
use crate::solver::position::Position;
use crate::solver::scorer::Scorer;
use crate::solver::weights::Weights;
use crate::solver::zobrist::Zobrist;

/// Nodes are copied often, so a board of up to this many cells gets smaller ones.
const SMALL_CELLS: usize = 16;

/// The table of the positions seen has at least this many entries for each node of a layer.
const SEEN_ENTRIES_PER_NODE: usize = 4;

pub(crate) fn search(
    start: &Position,
    width: usize,
    weights: &Weights,
    cancel: &Cancel,
) -> BeamTree {
    let beam = Beam::new(start, width, weights);
    if start.tiles.len() <= SMALL_CELLS {
        beam.run::<SMALL_CELLS>(start, cancel)
    } else {
        beam.run::<MAX_CELLS>(start, cancel)
    }
}

#[derive(Clone, Copy)]
struct State<const CELLS: usize> {
    /// The Zobrist hash, which is 0 at the goal.
    hash: u64,
    tiles: [u8; CELLS],
}

type Node<const CELLS: usize> = Candidate<State<CELLS>>;

struct Beam {
    width: usize,
    edges: Vec<Edge>,
    /// For each edge, the edge that makes the same slide one tile longer, if there is one.
    straight_on: Vec<Option<u16>>,
    /// For each edge, the edges that can start the next slide.
    turns: Vec<Vec<u16>>,
    scorer: Scorer,
    zobrist: Zobrist,
    /// A hash table of the positions seen, in which new hashes overwrite old ones.
    seen: Vec<u64>,
}

impl Beam {
    fn new(start: &Position, width: usize, weights: &Weights) -> Self {
        let edges = all_edges(start);
        let mut straight_on = vec![None; edges.len()];
        let mut turns = vec![Vec::new(); edges.len()];
        for (number, edge) in edges.iter().enumerate() {
            let is_start = number == usize::from(start_edge(&edges));
            for &next in edge.next_edges() {
                if !is_start && edges[usize::from(next)].dir == edge.dir {
                    straight_on[number] = Some(next);
                } else {
                    turns[number].push(next);
                }
            }
        }
        let scorer = Scorer::new(start.size, &edges, weights);
        let zobrist = Zobrist::new(start.tiles.len(), 0);
        let seen = vec![0; (width * SEEN_ENTRIES_PER_NODE).next_power_of_two()];
        Self { width, edges, straight_on, turns, scorer, zobrist, seen }
    }

    fn run<const CELLS: usize>(mut self, start: &Position, cancel: &Cancel) -> BeamTree {
        let state = State::<CELLS> { hash: self.zobrist.hash(start), tiles: start.tile_array() };
        let mut layer = vec![Node { link: Link::new(0, start_edge(&self.edges)), score: 0, state }];
        let mut children = Vec::new();
        let mut tree = BeamTree::new(start.size, &self.edges);
        while !layer.is_empty() && !tree.is_stuck() && !cancel.is_set() {
            if let Some(link_to_goal) = self.expand(&layer, &mut children) {
                tree.add_goal(link_to_goal);
                break;
            }
            tree.add_layer(&mut children, self.width);
            std::mem::swap(&mut layer, &mut children);
            children.clear();
        }
        tree
    }

    /// Adds to `children` each unseen position that is one slide from a node of `layer`. If a slide
    /// leads to the goal, it stops and returns that slide.
    fn expand<const CELLS: usize>(
        &mut self,
        layer: &[Node<CELLS>],
        children: &mut Vec<Node<CELLS>>,
    ) -> Option<Link> {
        let seen = &mut self.seen[..];
        let mask = seen.len() - 1;
        for (parent, node) in layer.iter().enumerate() {
            for &first_edge in &self.turns[node.link.edge()] {
                let mut score = node.score;
                let State { mut hash, mut tiles } = node.state;
                // Each pass makes the slide one tile longer.
                let mut next_edge = Some(first_edge);
                while let Some(number) = next_edge {
                    let link = Link::new(parent, number);
                    let number = usize::from(number);
                    let edge = &self.edges[number];
                    hash ^= self.zobrist.change(tiles[edge.from].into(), edge);
                    if hash == 0 {
                        return Some(link);
                    }
                    score += self.scorer.score_change(&tiles, number);
                    tiles.swap(edge.from, edge.blank);
                    let previous = std::mem::replace(&mut seen[hash as usize & mask], hash);
                    if previous != hash {
                        children.push(Node { link, score, state: State { hash, tiles } });
                    }
                    next_edge = self.straight_on[number];
                }
            }
        }
        None
    }
}
