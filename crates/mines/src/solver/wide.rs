//! Numbers for counting layouts, of which a 255×255 field has up to 2⁶⁵⁰²⁵.

use std::ops::{Add, Mul};

/// A count that never overflows and never rounds to zero, so that zero is a proof.
pub(super) trait Count: Copy + Default + From<f64> + Into<Wide>
where
    Self: Add<Output = Self> + Mul<Output = Self>,
{
}

/// `f64` is such a count for up to this many unknown tiles.
pub(super) const TILES_IN_A_FLOAT: usize = 1000;

impl Count for f64 {}
impl Count for Wide {}

/// 2²⁵⁶.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// `digits` × `BASE` to the `power`, with `digits` zero or from 1 up to `BASE`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Wide {
    digits: f64,
    power: i32,
}

impl Wide {
    fn new(mut digits: f64, mut power: i32) -> Self {
        while digits >= BASE {
            (digits, power) = (digits / BASE, power + 1);
        }
        while digits < 1.0 && digits > 0.0 {
            (digits, power) = (digits * BASE, power - 1);
        }
        Self { digits, power }
    }

    pub(super) fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// This divided by `whole`, which is not zero.
    pub(super) fn over(self, whole: Self) -> f64 {
        match self.power - whole.power {
            _ if self.is_zero() => 0.0,
            0 => self.digits / whole.digits,
            powers => self.digits / whole.digits * BASE.powi(powers),
        }
    }

    pub(super) fn at_most(self, limit: usize) -> bool {
        self.over(Self::from(1.0)) < limit as f64 + 0.5
    }
}

impl From<f64> for Wide {
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let is_larger = other.is_zero() || (!self.is_zero() && self.power >= other.power);
        let (large, small) = if is_larger { (self, other) } else { (other, self) };
        match large.power - small.power {
            0 => Self::new(large.digits + small.digits, large.power),
            1 => Self::new(large.digits + small.digits / BASE, large.power),
            _ => large,
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.power + other.power)
    }
}
