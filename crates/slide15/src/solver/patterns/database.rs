//! Computes the pattern database of one group, by a breadth-first search from the goal.
//!
//! Tiles outside the group move for free. So a state is the cells of the group's tiles, together
//! with the whole region that the blank can reach without moving any of them.

use grid_core::Size;

/// A set of cells, in which bit `n` stands for cell `n`.
type CellSet = u32;

/// The number of a cell takes this many bits in [`State::tile_cells`].
const BITS_PER_CELL: usize = 5;

#[derive(Clone, Copy)]
struct State {
    /// The cell of each tile of the group, packed from the lowest bits up.
    tile_cells: u32,
    /// The index in the database. Its digits in base `cells` are the cells of the tiles.
    placement: u32,
    /// The cells that hold no tile of the group.
    free: CellSet,
    /// The cells that the blank can reach.
    region: CellSet,
}

/// What is known of one placement: the cells of the blank for which the second bit of the count is
/// 1, and those for which the count is known. They are side by side to share a cache line.
///
/// This is no struct, because only an array of zeros is allocated without being written. Entries
/// with two tiles on one cell are never used, so many pages then take no memory.
type Entry = [CellSet; 2];

/// For each placement of `group`, returns the second bit of its count for each cell of the blank.
pub(super) fn build(size: Size, group: &[u8]) -> impl Iterator<Item = u32> {
    let cells = size.area();
    let geometry = Geometry::new(size);
    let digit_values: Vec<usize> = (0..group.len() as u32).map(|digit| cells.pow(digit)).collect();
    let mut entries: Vec<Entry> = vec![[0, 0]; cells.pow(group.len() as u32)];

    let goal = goal_state(geometry, cells, group, &digit_values);
    entries[goal.placement as usize] = [0, goal.region];
    let mut layer = vec![goal];
    let mut next_layer = Vec::new();
    let mut count = 0;
    while !layer.is_empty() {
        count += 1;
        expand_layer(geometry, &digit_values, &layer, count, &mut entries, &mut next_layer);
        std::mem::swap(&mut layer, &mut next_layer);
        next_layer.clear();
    }
    entries.into_iter().map(|[second_bits, _reached]| second_bits)
}

fn goal_state(geometry: Geometry, cells: usize, group: &[u8], digit_values: &[usize]) -> State {
    let mut tile_cells = 0;
    let mut placement = 0;
    let mut free = (1 << cells) - 1;
    for (digit, &home) in group.iter().enumerate() {
        tile_cells |= u32::from(home) << (BITS_PER_CELL * digit);
        placement += usize::from(home) * digit_values[digit];
        free ^= 1 << home;
    }
    let region = geometry.flood_fill(1 << (cells - 1), free);
    State { tile_cells, placement: placement as u32, free, region }
}

/// Finds the new states that are one move from those of `layer`, and records their `count`.
fn expand_layer(
    geometry: Geometry,
    digit_values: &[usize],
    layer: &[State],
    count: u32,
    entries: &mut [Entry],
    next_layer: &mut Vec<State>,
) {
    let second_bit = count >> 1 & 1;
    for &state in layer {
        for (digit, digit_value) in digit_values.iter().enumerate() {
            let shift = BITS_PER_CELL * digit;
            let from = state.tile_cells >> shift & ((1 << BITS_PER_CELL) - 1);
            let placement_of_others = state.placement as usize - from as usize * digit_value;
            let mut targets = geometry.neighbours(1 << from) & state.region;
            while targets != 0 {
                let to = targets.trailing_zeros();
                targets &= targets - 1;
                let placement = placement_of_others + to as usize * digit_value;
                let [second_bits, reached] = &mut entries[placement];
                // After the move, the blank is in the cell that the tile has left.
                if *reached >> from & 1 != 0 {
                    continue;
                }
                let free = state.free ^ 1 << from ^ 1 << to;
                let region = geometry.flood_fill(1 << from, free);
                *second_bits |= region * second_bit;
                *reached |= region;
                let tile_cells = state.tile_cells ^ (from ^ to) << shift;
                next_layer.push(State { tile_cells, placement: placement as u32, free, region });
            }
        }
    }
}

/// The masks that move a whole [`CellSet`] by one step.
#[derive(Clone, Copy)]
struct Geometry {
    width: usize,
    left_column: CellSet,
    right_column: CellSet,
}

impl Geometry {
    fn new(size: Size) -> Self {
        let left_column: CellSet = (0..size.height).map(|y| 1 << (y * size.width)).sum();
        Self { width: size.width, left_column, right_column: left_column << (size.width - 1) }
    }

    /// Returns the cells next to any of `cells`. It may include bits below the last row.
    #[inline(always)]
    fn neighbours(self, cells: CellSet) -> CellSet {
        let left = (cells & !self.left_column) >> 1;
        let right = (cells & !self.right_column) << 1;
        left | right | cells >> self.width | cells << self.width
    }

    /// Returns the cells that can be reached from `start` by steps through `free` cells.
    #[inline(always)]
    fn flood_fill(self, start: CellSet, free: CellSet) -> CellSet {
        let mut region = start;
        loop {
            let grown = region | self.neighbours(region) & free;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }
}
