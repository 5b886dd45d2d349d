//! Lists the layouts one by one, by following every path through the graph.

use super::Counter;
use super::graph::Component;
use super::groups::UNTOUCHED;
use crate::solver::TileId;

/// A subset of a list of up to 128 tiles, with a bit for each. A layout is the set of its mines.
pub(in crate::solver) type TileMask = u128;

pub(in crate::solver) fn has_bit(mask: TileMask, bit: usize) -> bool {
    (mask >> bit) & 1 == 1
}

fn count_tiles(mask: TileMask) -> usize {
    mask.count_ones() as usize
}

/// A path from the first node of a component, with the mines that it has placed.
struct Path {
    node: u32,
    mines: TileMask,
}

impl Counter {
    /// Returns every layout. `tiles` lists all the tiles of the constraints, and gives each its bit.
    pub(in crate::solver) fn layouts(&self, tiles: &[TileId]) -> Vec<TileMask> {
        let groups = &self.graph.groups;
        let mut group_masks = vec![0; groups.len()];
        for (bit, &tile) in tiles.iter().enumerate() {
            group_masks[groups.group_of(tile)] |= 1 << bit;
        }
        let mut by_component = Vec::new();
        for component in &self.graph.components {
            by_component.push(self.component_layouts(component, &group_masks));
        }
        let mut layouts = Vec::new();
        for partial in self.combine_components(&by_component) {
            let rest = self.mines as u32 - partial.count_ones();
            visit_combinations(partial, group_masks[UNTOUCHED], rest, &mut |layout| {
                layouts.push(layout);
            });
        }
        layouts
    }

    /// Returns the ways to fill one component that are part of some layout of the whole field.
    fn component_layouts(&self, component: &Component, group_masks: &[TileMask]) -> Vec<TileMask> {
        let mut paths = vec![Path { node: component.first_node as u32, mines: 0 }];
        for layer in &self.graph.layers[component.layers.clone()] {
            let edges = &self.graph.edges[layer.edges.clone()];
            let mut longer_paths = Vec::new();
            for path in paths {
                let first_edge = edges.partition_point(|edge| edge.from < path.node);
                for edge in edges[first_edge..].iter().take_while(|edge| edge.from == path.node) {
                    let placed = count_tiles(path.mines) + edge.mines as usize;
                    if !self.has_layout_at(edge.to as usize, placed) {
                        continue;
                    }
                    let group = group_masks[layer.group];
                    visit_combinations(path.mines, group, edge.mines, &mut |mines| {
                        longer_paths.push(Path { node: edge.to, mines });
                    });
                }
            }
            paths = longer_paths;
        }
        paths.into_iter().map(|path| path.mines).collect()
    }

    /// Joins one layout of each component in every way that leaves a number of mines which the
    /// untouched tiles can hold.
    fn combine_components(&self, by_component: &[Vec<TileMask>]) -> Vec<TileMask> {
        let mut fewest_mines = Vec::new();
        let mut most_mines = Vec::new();
        for layouts in by_component {
            let counts = layouts.iter().map(|&layout| count_tiles(layout));
            fewest_mines.push(counts.clone().min().unwrap_or(0));
            most_mines.push(counts.max().unwrap_or(0));
        }
        let mut partials: Vec<TileMask> = vec![0];
        for (index, layouts) in by_component.iter().enumerate() {
            // A partial layout is dropped as soon as the later tiles cannot hold the other mines.
            let fewest_later: usize = fewest_mines[index + 1..].iter().sum();
            let most_later = most_mines[index + 1..].iter().sum::<usize>() + self.untouched_count();
            let allowed = self.mines.saturating_sub(most_later)..=self.mines - fewest_later;
            let mut joined = Vec::new();
            for partial in partials {
                for layout in layouts {
                    if allowed.contains(&count_tiles(partial | layout)) {
                        joined.push(partial | layout);
                    }
                }
            }
            partials = joined;
        }
        partials
    }
}

/// Calls `visit` with each way to add `count` of the tiles in `choices` to `base`.
fn visit_combinations(
    base: TileMask,
    mut choices: TileMask,
    count: u32,
    visit: &mut impl FnMut(TileMask),
) {
    if count == 0 {
        visit(base);
        return;
    }
    while choices.count_ones() >= count {
        // Negating flips every bit above the lowest set one: 0b0110 & 0b1010 is 0b0010.
        let lowest = choices & choices.wrapping_neg();
        choices ^= lowest;
        visit_combinations(base | lowest, choices, count - 1, visit);
    }
}
