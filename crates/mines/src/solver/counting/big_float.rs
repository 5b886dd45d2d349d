//! A float with a wider exponent, for counting layouts. A 255×255 field has up to 2⁶⁵⁰²⁵.

use std::ops::{Add, Mul};

/// 2²⁵⁶. An `f64` keeps its exponent above its 52 bits of fraction, with 1023 added.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// The number `mantissa` × [`BASE`] to the power of `exponent`. It is never negative. It neither
/// overflows nor rounds to zero, so a count of zero is a proof.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::solver) struct BigFloat {
    /// This is zero, or at least 1 and less than [`BASE`].
    mantissa: f64,
    exponent: i32,
}

impl BigFloat {
    fn normalised(mut mantissa: f64, mut exponent: i32) -> Self {
        while mantissa >= BASE {
            mantissa /= BASE;
            exponent += 1;
        }
        while mantissa < 1.0 && mantissa > 0.0 {
            mantissa *= BASE;
            exponent -= 1;
        }
        Self { mantissa, exponent }
    }

    pub(in crate::solver) fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    /// Returns this divided by `whole`, which must not be zero.
    pub(in crate::solver) fn fraction_of(self, whole: Self) -> f64 {
        if self.is_zero() {
            return 0.0;
        }
        let quotient = self.mantissa / whole.mantissa;
        if self.exponent == whole.exponent {
            return quotient;
        }
        quotient * BASE.powi(self.exponent - whole.exponent)
    }

    /// Returns true if this, rounded to a whole number, is at most `limit`.
    pub(in crate::solver) fn is_at_most(self, limit: usize) -> bool {
        self.fraction_of(Self::from(1.0)) < limit as f64 + 0.5
    }
}

impl From<f64> for BigFloat {
    fn from(value: f64) -> Self {
        Self::normalised(value, 0)
    }
}

impl Add for BigFloat {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let is_larger = other.is_zero() || (!self.is_zero() && self.exponent >= other.exponent);
        let large = if is_larger { self } else { other };
        let small = if is_larger { other } else { self };
        match large.exponent - small.exponent {
            0 => Self::normalised(large.mantissa + small.mantissa, large.exponent),
            1 => Self::normalised(large.mantissa + small.mantissa / BASE, large.exponent),
            // The smaller number is zero, or too small to change any digit of the larger.
            _ => large,
        }
    }
}

impl Mul for BigFloat {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::normalised(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}
