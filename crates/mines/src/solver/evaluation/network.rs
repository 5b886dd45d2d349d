//! A small neural network that judges one region.
//!
//! It is a *deep set* (Zaheer and others, 2017), so it takes any number of tiles. One layer is run
//! on each tile. Its results are *pooled* over the tiles in two ways: their sum can add up the
//! troubles ahead, and their maximum can find the best tile to open. Two more layers take those
//! with the region's own features. The output is the logarithm of the chance of clearing the region.

use std::ops::Range;

use super::{Region, RegionFeatures, TileFeatures};

/// The number of units in each layer.
pub(crate) const WIDTH: usize = 32;

/// A number for each unit of a layer. A layer's weights are one such row for each of its inputs.
pub(crate) type Row = [f32; WIDTH];

const TILE_INPUTS: usize = size_of::<TileFeatures>() / size_of::<f32>();
const REGION_INPUTS: usize = 2 * WIDTH + size_of::<RegionFeatures>() / size_of::<f32>();

// These are the rows that each layer has among the weights.
pub(crate) const TILE_LAYER: Range<usize> = 0..TILE_INPUTS;
pub(crate) const REGION_LAYER: Range<usize> = TILE_LAYER.end..TILE_LAYER.end + REGION_INPUTS;
pub(crate) const HIDDEN_LAYER: Range<usize> = REGION_LAYER.end..REGION_LAYER.end + WIDTH;
pub(crate) const OUTPUT_ROW: usize = HIDDEN_LAYER.end;
pub(crate) const ROWS: usize = OUTPUT_ROW + 1;

/// This makes the sum over a typical region about as large as the maximum.
pub(crate) const SUM_SCALE: f32 = 0.1;

#[allow(clippy::approx_constant, reason = "a fitted weight can look like a constant by chance")]
pub(crate) static SHIPPED_WEIGHTS: [Row; ROWS] = include!("weights.rs");

/// What each layer gave for one region. Playing needs only the output, and the fit needs the rest.
#[cfg_attr(not(any(test, feature = "tuning")), expect(dead_code))]
pub(crate) struct Activations {
    /// The sums over the tiles, then the maxima, and then the region's features.
    pub(crate) region_inputs: [f32; REGION_INPUTS],
    pub(crate) region_layer: Row,
    pub(crate) hidden_layer: Row,
    pub(crate) output: f32,
}

pub(crate) fn run(region: &Region, weights: &[Row]) -> Activations {
    let mut sums = [0.0; WIDTH];
    let mut maxima: Row = [0.0; WIDTH];
    for tile in &region.tiles {
        let units = run_layer(tile, &weights[TILE_LAYER]);
        add_scaled(&mut sums, &units, SUM_SCALE);
        for (maximum, unit) in maxima.iter_mut().zip(&units) {
            *maximum = unit.max(*maximum);
        }
    }
    let mut region_inputs = [0.0; REGION_INPUTS];
    region_inputs[..WIDTH].copy_from_slice(&sums);
    region_inputs[WIDTH..2 * WIDTH].copy_from_slice(&maxima);
    region_inputs[2 * WIDTH..].copy_from_slice(&region.features);

    let region_layer = run_layer(&region_inputs, &weights[REGION_LAYER]);
    let hidden_layer = run_layer(&region_layer, &weights[HIDDEN_LAYER]);
    let output = dot(&hidden_layer, &weights[OUTPUT_ROW]);
    Activations { region_inputs, region_layer, hidden_layer, output }
}

/// Returns each unit's weighted sum of the inputs, or zero if that is negative.
pub(crate) fn run_layer(inputs: &[f32], weights: &[Row]) -> Row {
    let mut units: Row = [0.0; WIDTH];
    for (&input, row) in inputs.iter().zip(weights) {
        add_scaled(&mut units, row, input);
    }
    for unit in &mut units {
        *unit = unit.max(0.0);
    }
    units
}

pub(crate) fn dot(left: &Row, right: &Row) -> f32 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

/// Adds `factor` times `row` to `sum`. It zips the rows, because a loop over a range of indices is
/// not inlined in a debug build, and would make a tip several times slower under `cargo run`.
pub(crate) fn add_scaled(sum: &mut Row, row: &Row, factor: f32) {
    for (total, value) in sum.iter_mut().zip(row) {
        *total += factor * value;
    }
}
