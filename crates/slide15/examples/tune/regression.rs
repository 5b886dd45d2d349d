//! Logistic regression with a ridge penalty, solved by Newton's method.
//!
//! The model says that the log odds of a sample are the sum of its values, each times the weight of
//! its feature. The fit finds the weights under which all the samples together are likeliest.

/// The strength with which each weight is pulled towards 0. It settles the weights of rare features.
const RIDGE: f64 = 10.0;

/// The fit ends when no weight changes by this much. Each step squares the error, so what is left of
/// it is then lost when the weights are rounded.
const TOLERANCE: f64 = 0.05;

/// The value of one feature in a sample.
pub(super) struct Term {
    pub(super) feature: u8,
    pub(super) value: i16,
}

/// The features of a sample whose values are not 0.
pub(super) type Sample = Vec<Term>;

pub(super) fn fit_weights(samples: &[Sample], feature_count: usize) -> Vec<f64> {
    let mut weights = vec![0.0; feature_count];
    loop {
        let changes = solve_linear(newton_equations(samples, &weights));
        for (weight, change) in weights.iter_mut().zip(&changes) {
            *weight += change;
        }
        if changes.iter().all(|change| change.abs() < TOLERANCE) {
            return weights;
        }
    }
}

/// Sets up the linear equations for one step of Newton's method. There is a row for each weight. It
/// holds the second derivatives of the log likelihood, negated, and last the first derivative.
fn newton_equations(samples: &[Sample], weights: &[f64]) -> Vec<Vec<f64>> {
    let last_column = weights.len();
    let mut rows = vec![vec![0.0; last_column + 1]; weights.len()];
    for (feature, row) in rows.iter_mut().enumerate() {
        row[feature] = RIDGE;
        row[last_column] = -RIDGE * weights[feature];
    }
    for sample in samples {
        let mut log_odds = 0.0;
        for term in sample {
            log_odds += weights[usize::from(term.feature)] * f64::from(term.value);
        }
        let chance_of_error = 1.0 / (1.0 + log_odds.exp());
        for term in sample {
            let row = &mut rows[usize::from(term.feature)];
            let slope = chance_of_error * f64::from(term.value);
            row[last_column] += slope;
            for other in sample {
                let curvature = slope * (1.0 - chance_of_error) * f64::from(other.value);
                row[usize::from(other.feature)] += curvature;
            }
        }
    }
    rows
}

/// Solves linear equations by Gauss-Jordan elimination. Each row ends with its right-hand side. The
/// ridge keeps every pivot positive, so rows never need to be swapped.
fn solve_linear(mut rows: Vec<Vec<f64>>) -> Vec<f64> {
    for column in 0..rows.len() {
        let pivot = rows[column][column];
        let pivot_row: Vec<f64> = rows[column].iter().map(|value| value / pivot).collect();
        for row in &mut rows {
            let factor = row[column];
            for (value, pivot_value) in row.iter_mut().zip(&pivot_row) {
                *value -= factor * pivot_value;
            }
        }
        rows[column] = pivot_row;
    }
    rows.iter().map(|row| row[rows.len()]).collect()
}
