//! A layered graph whose paths are all the ways to satisfy the clues.
//!
//! The groups of a component are filled one at a time, and each adds a layer. An edge puts some
//! number of mines in its layer's group. Paths that leave the clues of the [frontier](super::frontier)
//! with the same needs meet in one node, which keeps the graph far smaller than the number of
//! layouts. Such a graph is usually called a *decision diagram*.

use std::ops::Range;

use super::frontier::{Frontier, Needs, NeedsSet};
use super::groups::Groups;
use crate::solver::clue::Clue;

/// The budget of one count, in terms that will be multiplied along the edges.
pub(in crate::solver) const MAX_WORK: usize = 6_000_000;

/// The work that an edge costs, besides one for each term that it carries after the first.
const WORK_PER_EDGE: usize = 4;

const MAX_EDGES_PER_LAYER: usize = 100_000;

/// The reason that a count gave no answer, with the index of the clue at which it stopped.
#[derive(Clone, Copy, Debug)]
pub(in crate::solver) enum CountError {
    Unsatisfiable { clue: usize },
    OverBudget { clue: usize },
}

/// A node, which knows the fewest and the most mines on any path to it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) min_mines: u32,
    pub(super) max_mines: u32,
}

/// The choice to put `mines` mines in a group, which leads from one node to another.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) mines: u32,
}

/// The edges that fill one group. They are sorted by the node that they leave.
pub(super) struct Layer {
    pub(super) group: usize,
    pub(super) edges: Range<usize>,
}

/// Groups that share clues with each other, and none with any other group. All of its paths lead
/// from `first_node` to `last_node`.
pub(super) struct Component {
    pub(super) layers: Range<usize>,
    pub(super) first_node: usize,
    pub(super) last_node: usize,
}

#[derive(Default)]
pub(super) struct Graph {
    pub(super) groups: Groups,
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Edge>,
    pub(super) layers: Vec<Layer>,
    pub(super) components: Vec<Component>,
    /// The work that this graph stands for, in the units of [`MAX_WORK`].
    pub(super) work: usize,

    // The remaining fields are used only while the graph is built.
    is_group_filled: Vec<bool>,
    frontier: Frontier,
    /// The needs at each node of the newest layer, and at each node of the layer before it.
    newest: NeedsSet,
    previous: Vec<Needs>,
}

impl Graph {
    /// Replaces the graph with that of `clues`.
    pub(super) fn build(&mut self, clues: &[Clue]) -> Result<(), CountError> {
        self.groups.rebuild(clues);
        self.nodes.clear();
        self.edges.clear();
        self.layers.clear();
        self.components.clear();
        self.work = 0;
        self.is_group_filled.clear();
        self.is_group_filled.resize(self.groups.len(), false);
        self.frontier.reset(clues);
        for clue in 0..clues.len() {
            if !self.frontier.is_finished(clue) {
                self.add_component(clues, clue)?;
            }
        }
        Ok(())
    }

    /// Adds the component that `first_clue` belongs to, a clue at a time.
    fn add_component(&mut self, clues: &[Clue], first_clue: usize) -> Result<(), CountError> {
        let first_node = self.nodes.len();
        let first_layer = self.layers.len();
        self.nodes.push(Node { min_mines: 0, max_mines: 0 });
        self.newest.needs.clear();
        self.newest.needs.push(0);
        let mut next_clue = Some(first_clue);
        while let Some(clue) = next_clue {
            self.fill_groups_of_clue(clues, clue)?;
            next_clue = self.frontier.next_clue();
        }
        self.components.push(Component {
            layers: first_layer..self.layers.len(),
            first_node,
            last_node: self.nodes.len() - 1,
        });
        Ok(())
    }

    /// Adds a layer for each group of `clue` that is not filled yet.
    fn fill_groups_of_clue(&mut self, clues: &[Clue], clue: usize) -> Result<(), CountError> {
        for &tile in clues[clue].tiles() {
            let group = self.groups.group_of(tile);
            if self.is_group_filled[group] {
                continue;
            }
            self.is_group_filled[group] = true;
            let Ok(new_needs) = self.frontier.start_group(clues, &self.groups, group) else {
                return Err(CountError::OverBudget { clue });
            };
            let first_edge = self.edges.len();
            self.add_edges(group, new_needs);
            let edges = first_edge..self.edges.len();
            if self.work > MAX_WORK || edges.len() > MAX_EDGES_PER_LAYER {
                return Err(CountError::OverBudget { clue });
            }
            self.layers.push(Layer { group, edges });
        }
        if self.newest.needs.is_empty() {
            return Err(CountError::Unsatisfiable { clue });
        }
        Ok(())
    }

    /// Adds an edge from each of the newest nodes for each number of mines that `group` can hold,
    /// and the nodes that those edges lead to. `new_needs` are those of the clues that the group
    /// brings into the frontier.
    fn add_edges(&mut self, group: usize, new_needs: Needs) {
        let group_size = self.groups.size(group) as u32;
        let one_mine = self.frontier.needs_met_by_one_mine();
        self.newest.start_layer(&mut self.previous);
        let first_new_node = self.nodes.len();
        let previous_nodes = first_new_node - self.previous.len()..first_new_node;
        for (from, &old_needs) in previous_nodes.zip(&self.previous) {
            let source = self.nodes[from];
            let needs = old_needs | new_needs;
            for mines in self.frontier.possible_mines(needs, group_size) {
                let needs_after = needs - one_mine * Needs::from(mines);
                let to = first_new_node + self.newest.find_or_add(needs_after);
                if to == self.nodes.len() {
                    self.nodes.push(Node { min_mines: u32::MAX, max_mines: 0 });
                }
                let target = &mut self.nodes[to];
                target.min_mines = target.min_mines.min(source.min_mines + mines);
                target.max_mines = target.max_mines.max(source.max_mines + mines);
                self.edges.push(Edge { from: from as u32, to: to as u32, mines });
                self.work += (source.max_mines - source.min_mines) as usize + WORK_PER_EDGE;
            }
        }
    }
}
