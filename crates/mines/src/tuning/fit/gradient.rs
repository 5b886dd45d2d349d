//! Finds how the error on some samples changes with each weight, by *backpropagation*.
//!
//! The error is that of a Poisson regression: e to the power of the output, minus the target times
//! the output. Its slope at the output is simply the predicted chance minus the target.

use super::samples::Sample;
use crate::solver::evaluation::Region;
use crate::solver::evaluation::network::{
    self, Activations, HIDDEN_LAYER, OUTPUT_ROW, REGION_LAYER, ROWS, Row, SUM_SCALE, TILE_LAYER,
    WIDTH, add_scaled,
};

/// Random weights can predict a chance far above 1. Capping it keeps their first steps small.
const MAX_PREDICTION: f32 = 2.0;

/// Returns the gradient of the sum of the samples' errors. The batch is always split in two, so
/// that rounding does not depend on the number of cores.
pub(super) fn of_batch(batch: &[&Sample], weights: &[Row]) -> Vec<Row> {
    let (left, right) = batch.split_at(batch.len() / 2);
    let (mut gradient, other_half) =
        rayon::join(|| of_samples(left, weights), || of_samples(right, weights));
    for (row, other_row) in gradient.iter_mut().zip(&other_half) {
        add_scaled(row, other_row, 1.0);
    }
    gradient
}

fn of_samples(samples: &[&Sample], weights: &[Row]) -> Vec<Row> {
    let mut gradient = vec![[0.0; WIDTH]; ROWS];
    for sample in samples {
        let activations: Vec<Activations> =
            sample.regions.iter().map(|region| network::run(region, weights)).collect();
        let output: f32 = activations.iter().map(|region| region.output).sum();
        let slope = sample.importance * (output.exp().min(MAX_PREDICTION) - sample.target);
        for (region, activations) in sample.regions.iter().zip(&activations) {
            add_region(region, activations, slope, weights, &mut gradient);
        }
    }
    gradient
}

/// Carries the `slope` of the error at one region's output back through each layer.
fn add_region(
    region: &Region,
    activations: &Activations,
    slope: f32,
    weights: &[Row],
    gradient: &mut [Row],
) {
    let Activations { region_inputs, region_layer, hidden_layer, .. } = activations;
    add_scaled(&mut gradient[OUTPUT_ROW], hidden_layer, slope);

    let mut slopes = weights[OUTPUT_ROW].map(|weight| weight * slope);
    add_layer(region_layer, hidden_layer, &mut slopes, &mut gradient[HIDDEN_LAYER]);
    slopes = slopes_at_inputs(&slopes, &weights[HIDDEN_LAYER]);
    add_layer(region_inputs, region_layer, &mut slopes, &mut gradient[REGION_LAYER]);

    let at_sums = slopes_at_inputs(&slopes, &weights[REGION_LAYER]);
    let mut at_unclaimed_maxima = slopes_at_inputs(&slopes, &weights[REGION_LAYER][WIDTH..]);
    let maxima = &region_inputs[WIDTH..2 * WIDTH];
    for tile in &region.tiles {
        let units = network::run_layer(tile, &weights[TILE_LAYER]);
        for unit in 0..WIDTH {
            // A maximum depends on one tile only, so the first tile that reaches it takes its slope.
            let claimed = if units[unit] == maxima[unit] { at_unclaimed_maxima[unit] } else { 0.0 };
            at_unclaimed_maxima[unit] -= claimed;
            slopes[unit] = SUM_SCALE * at_sums[unit] + claimed;
        }
        add_layer(tile, &units, &mut slopes, &mut gradient[TILE_LAYER]);
    }
}

/// Adds the gradient of one layer's weights, given the `slopes` at its `units`. It first clears the
/// slope of each unit that was cut off at zero, since a small change leaves that unit as it is.
fn add_layer(inputs: &[f32], units: &Row, slopes: &mut Row, gradient: &mut [Row]) {
    for unit in 0..WIDTH {
        slopes[unit] = if units[unit] > 0.0 { slopes[unit] } else { 0.0 };
    }
    for (row, &input) in gradient.iter_mut().zip(inputs) {
        add_scaled(row, slopes, input);
    }
}

/// Returns the slopes at the inputs whose weights are the first [`WIDTH`] of `rows`.
fn slopes_at_inputs(slopes_at_units: &Row, rows: &[Row]) -> Row {
    std::array::from_fn(|input| network::dot(&rows[input], slopes_at_units))
}
