//! A measured difference between two win rates, with its error.

use std::fmt;

/// A 95% confidence interval reaches this many standard errors to each side.
const Z_95: f64 = 1.96;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Estimate {
    pub(super) mean: f64,
    pub(super) standard_error: f64,
}

impl Estimate {
    /// Estimates the mean of what `samples` were drawn from. There must be at least two.
    pub(super) fn of(samples: &[f64]) -> Self {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
        let variance = squares / (count - 1.0);
        Self { mean, standard_error: (variance / count).sqrt() }
    }

    pub(super) fn times(self, factor: f64) -> Self {
        Self { mean: self.mean * factor, standard_error: self.standard_error * factor }
    }

    /// Adds an estimate that was measured independently of this one.
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            mean: self.mean + other.mean,
            standard_error: self.standard_error.hypot(other.standard_error),
        }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let points = 100.0 * self.mean;
        let margin = 100.0 * Z_95 * self.standard_error;
        write!(f, "{points:+.3} +- {margin:.3} points (95%)")
    }
}
