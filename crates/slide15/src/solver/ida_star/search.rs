//! One round of IDA*: a depth-first search for a solution of a given length.
//!
//! The search descends with a batch of positions at a time. With a single position it would mostly
//! wait for the pattern databases to be read from memory, and in a batch those waits overlap. For the
//! same reason the loops do not branch on a position. They filter a list by copying every item, and
//! letting the next item overwrite one that is not wanted.

use crate::rules::Move;
use crate::solver::edge::{Edge, MAX_MOVES, all_edges, start_edge};
use crate::solver::patterns::{GroupMove, GroupState, Patterns};
use crate::solver::position::Position;
use crate::solver::progress::Progress;
use crate::solver::zobrist::Zobrist;

const BATCH: usize = 64;

/// All cores share one count of the positions visited, so each adds to it only after this many.
const REPORT_INTERVAL: u64 = 4096;

/// At 16 bytes each, this many entries of the transposition table stay in a core's own cache.
const TABLE_ENTRIES: usize = 1 << 14;

/// The lowest bits of a hash are 0, to leave room for a number of moves in the transposition table.
const MOVES_LEFT_BITS: u32 = u8::BITS;

enum SearchResult {
    /// A solution goes through the node with this index in its layer.
    Solved(usize),
    NoSolution,
    Stopped,
}

#[derive(Clone, Copy)]
struct Node<const CELLS: usize, const GROUPS: usize> {
    /// A Zobrist hash of 120 bits, which is 0 where the round starts.
    hash: u128,
    /// The tile in each cell. The cell of the blank is never read, and is not kept up to date.
    tiles: [u8; CELLS],
    groups: [GroupState; GROUPS],
    last_step: Step,
}

/// A move from a node of a batch.
#[derive(Clone, Copy, Default)]
struct Step {
    /// The index of the node in its batch.
    parent: u16,
    edge: u16,
    /// The moves that are still needed after this one, by the databases in each orientation.
    lower_bounds: [i16; 2],
}

/// A move that is being tried. Only those that stay within the bound become nodes.
#[derive(Clone, Copy, Default)]
struct Candidate {
    step: Step,
    /// The new state of the moved tile's group, in each orientation.
    groups: [GroupState; 2],
}

/// What the move of one tile along one edge does to a node.
#[derive(Clone, Copy)]
struct MoveEffect {
    hash_change: u128,
    group_moves: [GroupMove; 2],
}

/// A search whose nodes have room for this many cells and groups.
pub(super) struct Search<'a, const CELLS: usize, const GROUPS: usize> {
    start: &'a Position,
    patterns: &'a Patterns,
    edges: Vec<Edge>,
    /// The effect of each move, by its edge and its tile.
    effects: Vec<[MoveEffect; CELLS]>,
    /// The transposition table, which holds positions that were searched lately. An entry is a hash
    /// with the moves that were left in its lowest byte: `0xab00` with 7 moves left is `0xab07`.
    searched: Vec<u128>,
    candidates: Vec<Candidate>,
    /// For each candidate and orientation, an address in the databases and later the bit there.
    lookups: Vec<[u32; 2]>,
    /// Layers that are no longer in use, which are kept to save allocations.
    spare_layers: Vec<Vec<Node<CELLS, GROUPS>>>,
    /// The solution that has been found, with its last move first.
    reversed_solution: Vec<Move>,
    /// The positions that have been visited but not yet added to `progress`.
    unreported: u64,
    budget: u64,
    progress: &'a Progress,
}

impl<'a, const CELLS: usize, const GROUPS: usize> Search<'a, CELLS, GROUPS> {
    pub(super) fn new(
        start: &'a Position,
        patterns: &'a Patterns,
        budget: u64,
        progress: &'a Progress,
    ) -> Self {
        let cells = start.tiles.len();
        let high_keys = Zobrist::new(cells, 0);
        let low_keys = Zobrist::new(cells, 1);
        let edges = all_edges(start);
        let mut effects = Vec::with_capacity(edges.len());
        for edge in &edges {
            effects.push(std::array::from_fn(|tile| {
                // The array may have room for more tiles than the board has.
                let tile = tile.min(cells - 1);
                let high = u128::from(high_keys.change(tile, edge));
                let low = u128::from(low_keys.change(tile, edge) << MOVES_LEFT_BITS);
                let group_moves = patterns.group_moves(tile, edge.from, edge.blank);
                MoveEffect { hash_change: high << u64::BITS | low, group_moves }
            }));
        }
        Self {
            start,
            patterns,
            edges,
            effects,
            searched: vec![0; TABLE_ENTRIES],
            candidates: vec![Candidate::default(); MAX_MOVES * BATCH],
            lookups: vec![[0; 2]; MAX_MOVES * BATCH],
            spare_layers: Vec::new(),
            reversed_solution: Vec::new(),
            unreported: 0,
            budget,
            progress,
        }
    }

    /// Looks for a solution of `bound` moves that begins with `opening`. It needs `any_solution`,
    /// however long, only to work out the lower bounds at the start.
    pub(super) fn run_round(
        &mut self,
        any_solution: &[Move],
        opening: &[Move],
        bound: usize,
    ) -> Option<Vec<Move>> {
        let root = self.node_after(opening, any_solution);
        let moves_left = (bound - opening.len()) as i16;
        let SearchResult::Solved(_) = self.descend(&[root], moves_left) else { return None };
        let mut solution = opening.to_vec();
        solution.extend(self.reversed_solution.drain(..).rev());
        Some(solution)
    }

    /// Makes the node for the position that `opening` leads to.
    fn node_after(&self, opening: &[Move], any_solution: &[Move]) -> Node<CELLS, GROUPS> {
        let at_start = self.patterns.decrease_along(self.start, any_solution);
        let decrease = self.patterns.decrease_along(self.start, opening);
        let lower_bounds = [(at_start[0] - decrease[0]) as i16, (at_start[1] - decrease[1]) as i16];

        let mut position = self.start.clone();
        position.play(opening);
        let blank = position.blank_cell();
        let is_last_move =
            |edge: &Edge| edge.from == blank && opening.last() == Some(&Move(edge.dir));
        let edge = match self.edges.iter().position(is_last_move) {
            Some(edge) => edge as u16,
            None => start_edge(&self.edges),
        };
        Node {
            hash: 0,
            tiles: position.tile_array(),
            groups: self.patterns.group_array(&position),
            last_step: Step { parent: 0, edge, lower_bounds },
        }
    }

    /// Looks for a node of `layer` that can be solved in `moves_left` moves.
    fn descend(&mut self, layer: &[Node<CELLS, GROUPS>], moves_left: i16) -> SearchResult {
        // With no moves left, only the goal is within the bound.
        if moves_left == 0 {
            return SearchResult::Solved(0);
        }
        let mut next_layer = self.spare_layers.pop().unwrap_or_default();
        for (batch_number, batch) in layer.chunks(BATCH).enumerate() {
            self.unreported += batch.len() as u64;
            if self.unreported >= REPORT_INTERVAL {
                self.progress.add_visited(std::mem::take(&mut self.unreported));
                if self.progress.must_stop(self.budget) {
                    return SearchResult::Stopped;
                }
            }
            let all_count = self.list_candidates(batch);
            let kept_count = self.keep_within_bound(all_count, moves_left);
            self.play_candidates(batch, kept_count, &mut next_layer);
            self.drop_searched(&mut next_layer, moves_left - 1);
            if next_layer.is_empty() {
                continue;
            }
            match self.descend(&next_layer, moves_left - 1) {
                SearchResult::NoSolution => {}
                SearchResult::Stopped => return SearchResult::Stopped,
                SearchResult::Solved(index) => {
                    let step = next_layer[index].last_step;
                    self.reversed_solution.push(Move(self.edges[usize::from(step.edge)].dir));
                    return SearchResult::Solved(batch_number * BATCH + usize::from(step.parent));
                }
            }
        }
        self.spare_layers.push(next_layer);
        SearchResult::NoSolution
    }

    /// Makes a candidate of each move from `batch`, with the addresses of its bits in the databases.
    /// Returns how many there are.
    fn list_candidates(&mut self, batch: &[Node<CELLS, GROUPS>]) -> usize {
        let candidates = &mut self.candidates[..];
        let edges = &self.edges[..];
        // Once the two slices are known to be of one length, one bounds check serves for both.
        let effects = &self.effects[..edges.len()];
        let mut count = 0;
        for (parent, node) in (0..).zip(batch) {
            let Edge { next, next_count, .. } = edges[usize::from(node.last_step.edge)];
            for (candidate, edge) in candidates[count..count + MAX_MOVES].iter_mut().zip(next) {
                candidate.step = Step { parent, edge, lower_bounds: node.last_step.lower_bounds };
            }
            count += next_count;
        }
        for (candidate, addresses) in candidates[..count].iter_mut().zip(&mut self.lookups[..count])
        {
            let node = &batch[usize::from(candidate.step.parent)];
            let edge = usize::from(candidate.step.edge);
            let tile = usize::from(node.tiles[edges[edge].from]);
            for (orientation, &group_move) in effects[edge][tile].group_moves.iter().enumerate() {
                let group = node.groups[group_move.group()].after(group_move);
                candidate.groups[orientation] = group;
                addresses[orientation] = group.bit_address(group_move);
            }
        }
        count
    }

    /// Updates the lower bounds of the first `count` candidates. Moves to the front those that may
    /// be the first of `moves_left` moves to the goal, and returns how many they are.
    fn keep_within_bound(&mut self, count: usize, moves_left: i16) -> usize {
        let candidates = &mut self.candidates[..count];
        let lookups = &mut self.lookups[..count];
        self.patterns.replace_addresses_with_bits(lookups.as_flattened_mut());
        let mut kept = 0;
        for (index, bits) in lookups.iter().enumerate() {
            let Candidate { mut step, mut groups } = candidates[index];
            step.lower_bounds[0] += groups[0].update_count(bits[0]) as i16;
            step.lower_bounds[1] += groups[1].update_count(bits[1]) as i16;
            candidates[kept] = Candidate { step, groups };
            kept += usize::from(step.lower_bounds[0].max(step.lower_bounds[1]) < moves_left);
        }
        kept
    }

    /// Fills `nodes` with the positions that the first `count` candidates lead to.
    fn play_candidates(
        &self,
        batch: &[Node<CELLS, GROUPS>],
        count: usize,
        nodes: &mut Vec<Node<CELLS, GROUPS>>,
    ) {
        let candidates = &self.candidates[..count];
        let edges = &self.edges[..];
        let effects = &self.effects[..edges.len()];
        nodes.clear();
        nodes.extend(candidates.iter().map(|candidate| batch[usize::from(candidate.step.parent)]));
        for (node, &Candidate { step, groups }) in nodes.iter_mut().zip(candidates) {
            let Edge { blank, from, .. } = edges[usize::from(step.edge)];
            let tile = node.tiles[from];
            let effect = effects[usize::from(step.edge)][usize::from(tile)];
            node.hash ^= effect.hash_change;
            node.last_step = step;
            node.tiles[blank] = tile;
            let [direct, mirrored] = effect.group_moves;
            node.groups[direct.group()] = groups[0];
            node.groups[mirrored.group()] = groups[1];
        }
    }

    /// Drops the nodes that were lately searched with at least as many moves left. The others are
    /// entered in the transposition table.
    fn drop_searched(&mut self, layer: &mut Vec<Node<CELLS, GROUPS>>, moves_left: i16) {
        let nodes = &mut layer[..];
        let table = &mut self.searched[..];
        let mask = table.len() - 1;
        let moves_left_byte = moves_left.min(u8::MAX.into()) as u128;
        let mut kept = 0;
        for index in 0..nodes.len() {
            let hash = nodes[index].hash;
            let entry = &mut table[(hash >> u64::BITS) as usize & mask];
            let is_same_position = (*entry ^ hash) >> MOVES_LEFT_BITS == 0;
            let had_enough_moves = i16::from(*entry as u8) >= moves_left;
            let was_searched = is_same_position & had_enough_moves;
            *entry = if was_searched { *entry } else { hash | moves_left_byte };
            nodes[kept] = nodes[index];
            kept += usize::from(!was_searched);
        }
        layer.truncate(kept);
    }
}
