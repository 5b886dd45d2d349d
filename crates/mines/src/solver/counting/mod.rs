//! Exact odds, by counting the layouts that fit the clues.
//!
//! This is *model counting* by dynamic programming over a frontier. The outline is the one that
//! PSEQ (Tu and others, 2017) and David Hill's JSMinesweeper use: count each independent part of
//! the field by itself, and weigh the results by the ways to put the other mines on the tiles that
//! no clue touches.
//!
//! 1. [`groups`] puts tiles that are in the same clues into one *group*. Only the number of mines
//!    in a group matters. Groups that are linked by clues form a *component*.
//! 2. [`graph`] builds a graph for each component, whose paths are the ways to satisfy its clues.
//! 3. [`forward_backward`] counts the paths, combines the components, and finds each group's risk.
//! 4. [`layouts`] lists the layouts one by one, for the searches that need them.

mod big_float;
mod forward_backward;
mod frontier;
mod graph;
mod groups;
mod layouts;

use super::clue::Clue;
use super::{Knowledge, TileId};
pub(super) use big_float::BigFloat;
use forward_backward::ForwardBackward;
use graph::{Component, Graph};
pub(super) use graph::{CountError, MAX_WORK};
use groups::UNTOUCHED;
pub(super) use layouts::{TileMask, has_bit};

/// An `f64` can hold the number of layouts of up to this many tiles, which is at most 2¹⁰⁰⁰.
const MAX_TILES_FOR_F64: usize = 1000;

/// What a layout must satisfy: it puts `mines` mines on `tiles` tiles, and fits every clue.
#[derive(Clone, Default)]
pub(super) struct Constraints {
    pub(super) clues: Vec<Clue>,
    /// The number of unknown tiles, including those that no clue touches.
    pub(super) tiles: usize,
    pub(super) mines: usize,
}

impl Constraints {
    pub(super) fn of(knowledge: &Knowledge) -> Self {
        // If too many mines have been proved, ask for a number of mines that no layout can have.
        let mines = usize::try_from(knowledge.mines_left).unwrap_or(knowledge.unknown_count + 1);
        Self { clues: knowledge.clues().collect(), tiles: knowledge.unknown_count, mines }
    }
}

/// The risk that all the tiles of a group share.
#[derive(Clone, Copy)]
pub(super) struct GroupRisk {
    pub(super) risk: f64,
    /// The number of tiles in the group.
    pub(super) tiles: usize,
}

/// A component that holds the same number of mines in every layout.
pub(super) struct FixedComponent {
    pub(super) tiles: Vec<TileId>,
    pub(super) mines: usize,
}

/// Counts layouts. It keeps its buffers from one count to the next.
///
/// Call [`Counter::count`] first, and then [`Counter::compute_risks`]. The other methods describe
/// the constraints that were last counted.
#[derive(Default)]
pub(super) struct Counter {
    graph: Graph,
    /// The passes over the graph for up to [`MAX_TILES_FOR_F64`] tiles, and the slower ones for more.
    small: ForwardBackward<f64>,
    large: ForwardBackward<BigFloat>,
    /// The risk of each group.
    risks: Vec<f64>,
    tiles: usize,
    mines: usize,
    /// All the work that this counter has done, for budgets.
    pub(super) work: usize,
}

impl Counter {
    /// Checks that the clues can be satisfied with some number of mines.
    pub(super) fn check_satisfiable(&mut self, clues: &[Clue]) -> Result<(), CountError> {
        let result = self.graph.build(clues);
        // The square stands for the work of multiplying the components together.
        self.work += self.graph.work + self.graph.components.len().pow(2);
        result
    }

    /// Returns the number of layouts. It is zero if the clues can be satisfied, but not with this
    /// number of mines.
    pub(super) fn count(&mut self, constraints: &Constraints) -> Result<BigFloat, CountError> {
        self.check_satisfiable(&constraints.clues)?;
        self.tiles = constraints.tiles;
        self.mines = constraints.mines;
        let untouched = self.untouched_count();
        if self.tiles <= MAX_TILES_FOR_F64 {
            Ok(self.small.count_layouts(&self.graph, untouched, self.mines))
        } else {
            Ok(self.large.count_layouts(&self.graph, untouched, self.mines))
        }
    }

    /// Works out each tile's risk under the constraints that were last counted.
    pub(super) fn compute_risks(&mut self) {
        let untouched = self.untouched_count();
        self.risks.resize(self.graph.groups.len(), 0.0);
        if self.tiles <= MAX_TILES_FOR_F64 {
            self.small.compute_risks(&self.graph, untouched, self.mines, &mut self.risks);
        } else {
            self.large.compute_risks(&self.graph, untouched, self.mines, &mut self.risks);
        }
    }

    /// Removes the clue at index `start`, and every other clue of its component. `clues` are the
    /// ones that were last counted.
    pub(super) fn remove_component(&self, clues: &mut Vec<Clue>, start: usize) {
        let groups = &self.graph.groups;
        let mut is_in_component = vec![false; clues.len()];
        let mut pending = vec![start];
        while let Some(clue) = pending.pop() {
            if is_in_component[clue] {
                continue;
            }
            is_in_component[clue] = true;
            for &tile in clues[clue].tiles() {
                pending.extend(groups.clues(groups.group_of(tile)));
            }
        }
        let mut index = 0;
        clues.retain(|_| {
            let is_kept = !is_in_component[index];
            index += 1;
            is_kept
        });
    }

    /// Returns true if some clue includes `tile`.
    pub(super) fn is_touched(&self, tile: TileId) -> bool {
        self.graph.groups.group_of(tile) != UNTOUCHED
    }

    /// Returns the tiles that some clue includes.
    pub(super) fn touched_tiles(&self) -> &[TileId] {
        &self.graph.groups.touched
    }

    fn untouched_count(&self) -> usize {
        self.tiles - self.touched_tiles().len()
    }

    /// Returns the chance that an unknown tile is a mine.
    pub(super) fn risk(&self, tile: TileId) -> f64 {
        self.risks[self.graph.groups.group_of(tile)]
    }

    /// Returns the risk of each group that has any tiles. The untouched tiles come last.
    pub(super) fn group_risks(&self) -> impl Iterator<Item = GroupRisk> {
        let touched = self.graph.layers.iter().map(|layer| GroupRisk {
            risk: self.risks[layer.group],
            tiles: self.graph.groups.size(layer.group),
        });
        touched.chain([self.untouched()]).filter(|group| group.tiles > 0)
    }

    /// Returns the group of the tiles that no clue includes. Its risk is 0 if there are none.
    pub(super) fn untouched(&self) -> GroupRisk {
        GroupRisk { risk: self.risks[UNTOUCHED], tiles: self.untouched_count() }
    }

    /// Returns the number of tiles that are in exactly the same clues as a touched `tile`.
    pub(super) fn group_size(&self, tile: TileId) -> usize {
        let groups = &self.graph.groups;
        groups.size(groups.group_of(tile))
    }

    /// Returns the components that hold the same number of mines in every layout.
    pub(super) fn fixed_components(&self) -> Vec<FixedComponent> {
        let groups = &self.graph.groups;
        let mut tiles_by_group = vec![Vec::new(); groups.len()];
        for &tile in &groups.touched {
            tiles_by_group[groups.group_of(tile)].push(tile);
        }
        let mut fixed = Vec::new();
        for component in &self.graph.components {
            let Some(mines) = self.only_mine_count(component) else { continue };
            let mut tiles = Vec::new();
            for layer in &self.graph.layers[component.layers.clone()] {
                tiles.extend(&tiles_by_group[layer.group]);
            }
            fixed.push(FixedComponent { tiles, mines });
        }
        fixed
    }

    /// Returns the number of mines in `component`, if that is the same in every layout.
    fn only_mine_count(&self, component: &Component) -> Option<usize> {
        let last = self.graph.nodes[component.last_node];
        let in_range = last.min_mines as usize..=last.max_mines as usize;
        let mut possible = in_range.filter(|&mines| self.has_layout_at(component.last_node, mines));
        let first = possible.next()?;
        if possible.next().is_some() { None } else { Some(first) }
    }

    /// Returns true if some layout reaches `node` with `mines` mines placed in its component.
    fn has_layout_at(&self, node: usize, mines: usize) -> bool {
        if self.tiles <= MAX_TILES_FOR_F64 {
            self.small.has_layout_at(node, mines)
        } else {
            self.large.has_layout_at(node, mines)
        }
    }
}
