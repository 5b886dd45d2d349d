//! Finds the weights under which the winning rollouts are likeliest.
//!
//! The model is a *Poisson regression* with a fixed effect for each guess: among the rollouts of
//! one guess, each wins in proportion to the value of its position. The likelihood is maximised by
//! Newton's method, and each step's linear equations are solved by the Gauss-Seidel method.

use crate::solver::Features;
use crate::solver::evaluation::{self, FEATURE_NAMES};

const FEATURE_COUNT: usize = FEATURE_NAMES.len();

// The weights stop moving in their fourth decimal place long before these rounds are through.
const NEWTON_STEPS: usize = 8;
const GAUSS_SEIDEL_SWEEPS: usize = 400;

/// One alternative at a guess, played to the end of the game.
pub(super) struct Rollout {
    /// The features of the position just after the guess.
    pub(super) features: Features,
    pub(super) won: bool,
}

/// The derivatives of the log-likelihood with respect to the weights.
#[derive(Default)]
struct Derivatives {
    gradient: Features,
    /// The second derivatives, negated.
    curvature: [Features; FEATURE_COUNT],
}

/// Returns the likeliest weights, given the rollouts of each guess.
pub(super) fn fit_weights(guesses: &[Vec<Rollout>]) -> Features {
    let mut weights = [0.0; FEATURE_COUNT];
    for _ in 0..NEWTON_STEPS {
        let mut derivatives = Derivatives::default();
        for rollouts in guesses {
            derivatives.add_guess(rollouts, &weights);
        }
        for (weight, change) in weights.iter_mut().zip(derivatives.newton_step()) {
            *weight += change;
        }
    }
    weights
}

impl Derivatives {
    /// Adds the part that comes from the rollouts of one guess.
    fn add_guess(&mut self, rollouts: &[Rollout], weights: &Features) {
        let values: Vec<f64> =
            rollouts.iter().map(|rollout| evaluation::value(&rollout.features, weights)).collect();
        let total_value: f64 = values.iter().sum();
        let wins = rollouts.iter().filter(|rollout| rollout.won).count();

        // This is the mean of each feature, with the rollouts weighted by their values.
        let mut mean = [0.0; FEATURE_COUNT];
        for (rollout, value) in rollouts.iter().zip(&values) {
            for (mean, feature) in mean.iter_mut().zip(rollout.features) {
                *mean += feature * value / total_value;
            }
        }

        for (rollout, value) in rollouts.iter().zip(&values) {
            let deviation: Features = std::array::from_fn(|i| rollout.features[i] - mean[i]);
            let expected_wins = wins as f64 * value / total_value;
            for i in 0..FEATURE_COUNT {
                if rollout.won {
                    self.gradient[i] += deviation[i];
                }
                for j in 0..FEATURE_COUNT {
                    self.curvature[i][j] += expected_wins * deviation[i] * deviation[j];
                }
            }
        }
    }

    /// Solves `curvature` × step = `gradient` for the step.
    fn newton_step(&self) -> Features {
        let mut step = [0.0; FEATURE_COUNT];
        for _ in 0..GAUSS_SEIDEL_SWEEPS {
            for (i, row) in self.curvature.iter().enumerate() {
                let product: f64 = row.iter().zip(step).map(|(entry, step)| entry * step).sum();
                // A feature that never varies has no curvature, and must not divide by zero.
                step[i] += (self.gradient[i] - product) / row[i].max(f64::MIN_POSITIVE);
            }
        }
        step
    }
}
