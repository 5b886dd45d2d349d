//! Every way to meet the clues, as paths through a graph.
//!
//! The groups of tiles are filled one at a time. All that matters of the groups so far is what
//! each half-met clue still needs, so the ways that agree on that share a node.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::groups::Groups;
use super::notes::Clue;

/// The budget of one count: the terms that are multiplied along the edges.
pub(super) const MOST_WORK: usize = 6_000_000;

/// Nor may one step of it take more edges than this.
const WIDEST_STEP: usize = 100_000;

/// Below this many nodes, looking through them beats hashing.
const FEW_NODES: usize = 12;

/// Why a count gave no answer. Each holds the index of a clue.
#[derive(Clone, Copy, Debug)]
pub(super) enum Failure {
    Unmet(usize),
    TooHard(usize),
}

/// The fewest and the most mines on the paths to a node.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) least: u32,
    pub(super) most: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) mines: u32,
}

/// The ways to fill one group.
pub(super) struct Step {
    pub(super) group: usize,
    pub(super) edges: Range<usize>,
}

/// Groups that share no clue with any others. Its paths lead from node `first` to node `last`.
pub(super) struct Piece {
    pub(super) steps: Range<usize>,
    pub(super) first: usize,
    pub(super) last: usize,
}

#[derive(Clone, Copy)]
struct Progress {
    /// The clue's tiles that are not yet filled.
    room: u32,
    /// Where its need is kept in a state, once it is half met.
    shift: Option<u32>,
}

#[derive(Default)]
pub(super) struct Graph {
    pub(super) groups: Groups,
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Edge>,
    pub(super) steps: Vec<Step>,
    pub(super) pieces: Vec<Piece>,
    pub(super) work: usize,
    progress: Vec<Progress>,
    filled: Vec<bool>,
    half_met: Vec<usize>,
    /// A bit for each of a state's 32 places that is in use.
    places: u32,
    /// The needs of the half-met clues, four bits each, at each of the newest nodes.
    states: Vec<u128>,
    earlier_states: Vec<u128>,
    index: FxHashMap<u128, usize>,
    /// The shift and the room of each clue of the group being filled.
    limits: Vec<(u32, u32)>,
}

impl Graph {
    pub(super) fn build(&mut self, clues: &[Clue]) -> Result<(), Failure> {
        self.groups.sort(clues);
        self.nodes.clear();
        self.edges.clear();
        self.steps.clear();
        self.pieces.clear();
        self.half_met.clear();
        self.filled.clear();
        self.filled.resize(self.groups.len(), false);
        self.progress.clear();
        let fresh = |clue: &Clue| Progress { room: clue.tiles().len() as u32, shift: None };
        self.progress.extend(clues.iter().map(fresh));
        (self.places, self.work) = (0, 0);
        for clue in 0..clues.len() {
            if self.progress[clue].room > 0 {
                self.build_piece(clues, clue)?;
            }
        }
        Ok(())
    }

    fn build_piece(&mut self, clues: &[Clue], start: usize) -> Result<(), Failure> {
        let (first, first_step) = (self.nodes.len(), self.steps.len());
        self.nodes.push(Node { least: 0, most: 0 });
        self.states.clear();
        self.states.push(0);
        let mut next = Some(start);
        while let Some(clue) = next {
            for &tile in clues[clue].tiles() {
                let group = self.groups.of(tile);
                if !std::mem::replace(&mut self.filled[group], true) {
                    let begun = self.begin_clues(clues, group).ok_or(Failure::TooHard(clue))?;
                    self.fill(group, begun).ok_or(Failure::TooHard(clue))?;
                }
            }
            if self.states.is_empty() {
                return Err(Failure::Unmet(clue));
            }
            // Finishing clues soon keeps the states few.
            self.half_met.retain(|&clue| self.progress[clue].room > 0);
            next = self.half_met.iter().copied().min_by_key(|&clue| self.progress[clue].room);
        }
        let steps = first_step..self.steps.len();
        self.pieces.push(Piece { steps, first, last: self.nodes.len() - 1 });
        Ok(())
    }

    /// Sets the limits for `group`, and returns the needs of the clues that it is first to touch.
    fn begin_clues(&mut self, clues: &[Clue], group: usize) -> Option<u128> {
        let (mut begun, mut freed) = (0, 0);
        self.limits.clear();
        for clue in self.groups.clues(group) {
            let Progress { room, shift } = &mut self.progress[clue];
            if shift.is_none() {
                let place = self.places.trailing_ones();
                self.places |= 1u32.checked_shl(place)?;
                *shift = Some(place * 4);
                begun |= u128::from(clues[clue].mines) << (place * 4);
                self.half_met.push(clue);
            }
            *room -= self.groups.size(group) as u32;
            freed |= u32::from(*room == 0) << ((*shift)? / 4);
            self.limits.push(((*shift)?, *room));
        }
        self.places &= !freed;
        Some(begun)
    }

    fn fill(&mut self, group: usize, begun: u128) -> Option<()> {
        let one_mine: u128 = self.limits.iter().map(|&(shift, _)| 1 << shift).sum();
        let (first_edge, first_new) = (self.edges.len(), self.nodes.len());
        let earlier = std::mem::replace(&mut self.states, std::mem::take(&mut self.earlier_states));
        self.states.clear();
        let is_wide = earlier.len() > FEW_NODES;
        if is_wide {
            self.index.clear();
            self.index.shrink_to(earlier.len() * 16);
        }
        for (from, state) in (first_new - earlier.len()..).zip(&earlier) {
            let (state, before) = (state | begun, self.nodes[from]);
            let (mut fewest, mut most) = (0, self.groups.size(group) as u32);
            for &(shift, room) in &self.limits {
                let need = (state >> shift) as u32 & 15;
                (fewest, most) = (fewest.max(need.saturating_sub(room)), most.min(need));
            }
            for mines in fewest..most + 1 {
                let (state, new) = (state - one_mine * u128::from(mines), self.states.len());
                let place = match is_wide {
                    true => *self.index.entry(state).or_insert(new),
                    false => self.states.iter().position(|&known| known == state).unwrap_or(new),
                };
                if place == new {
                    self.states.push(state);
                    self.nodes.push(Node { least: u32::MAX, most: 0 });
                }
                let node = &mut self.nodes[first_new + place];
                node.least = node.least.min(before.least + mines);
                node.most = node.most.max(before.most + mines);
                self.edges.push(Edge { from: from as u32, to: (first_new + place) as u32, mines });
                self.work += (before.most - before.least) as usize + 4;
            }
        }
        self.earlier_states = earlier;
        self.steps.push(Step { group, edges: first_edge..self.edges.len() });
        (self.work <= MOST_WORK && self.edges.len() - first_edge <= WIDEST_STEP).then_some(())
    }
}
