//! Moves the weights against a gradient, by *AdamW* (Loshchilov and Hutter, 2019).
//!
//! Each weight moves by the mean of its recent slopes, divided by their root mean square. So all the
//! weights learn at about the same pace, however large their slopes are.

use crate::solver::evaluation::network::{ROWS, Row, WIDTH};

// These are the shares that the newest value has in each running mean.
const SLOPE_SHARE: f32 = 0.1;
const SQUARE_SHARE: f32 = 0.001;
const WEIGHT_SHARE: f32 = 0.01;

/// Each step also shrinks the weights by this times the learning rate, which smooths the network.
const WEIGHT_DECAY: f32 = 0.03;

/// The running means begin at zero and mean little at first, so this many steps are made smaller.
const WARM_UP_STEPS: f32 = 2000.0;

/// This is added to every slope. Without it, an unused weight's means shrink to subnormal floats,
/// which are very slow.
const TINY_SLOPE: f32 = 1e-12;

/// A weight whose slopes are much smaller than this stays where it is.
const MIN_DIVISOR: f32 = 1e-6;

pub(super) struct Optimiser {
    pub(super) weights: Vec<Row>,
    /// A running mean of the weights. It has less noise than they have, so it is the result.
    pub(super) average_weights: Vec<Row>,
    mean_slopes: Vec<Row>,
    mean_squares: Vec<Row>,
    steps: f32,
}

impl Optimiser {
    pub(super) fn new(weights: Vec<Row>) -> Self {
        Self {
            average_weights: weights.clone(),
            weights,
            mean_slopes: vec![[0.0; WIDTH]; ROWS],
            mean_squares: vec![[0.0; WIDTH]; ROWS],
            steps: 0.0,
        }
    }

    pub(super) fn step(&mut self, gradient: &[Row], learning_rate: f32) {
        self.steps += 1.0;
        let rate = learning_rate * (self.steps / WARM_UP_STEPS).min(1.0);
        let weights = self.weights.as_flattened_mut();
        let average_weights = self.average_weights.as_flattened_mut();
        let mean_slopes = self.mean_slopes.as_flattened_mut();
        let mean_squares = self.mean_squares.as_flattened_mut();
        for (index, slope) in gradient.as_flattened().iter().enumerate() {
            let slope = slope + TINY_SLOPE;
            mean_slopes[index] += SLOPE_SHARE * (slope - mean_slopes[index]);
            mean_squares[index] += SQUARE_SHARE * (slope * slope - mean_squares[index]);
            let change = mean_slopes[index] / (mean_squares[index].sqrt() + MIN_DIVISOR);
            weights[index] -= rate * (change + WEIGHT_DECAY * weights[index]);
            average_weights[index] += WEIGHT_SHARE * (weights[index] - average_weights[index]);
        }
    }
}
