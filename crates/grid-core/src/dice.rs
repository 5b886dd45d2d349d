//! Random numbers that are the same on every machine and in every release.

use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{Rng, SeedableRng, TryRng};

/// A seeded xoshiro256++ generator.
///
/// A seed must deal the same board in every release. rand does not promise that of its ranges and
/// shuffles, so they are implemented here.
///
/// ```
/// let mut cards = [1, 2, 3, 4, 5];
/// grid_core::Dice::new(7).shuffle(&mut cards);
/// let mut again = [1, 2, 3, 4, 5];
/// grid_core::Dice::new(7).shuffle(&mut again);
/// assert!(cards == again && !cards.is_sorted());
/// ```
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// A generator that always gives the same numbers for the same `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A random seed of 32 bits, which is short enough to read aloud. It comes from the operating
    /// system, or from the clock if that fails.
    pub fn fresh_seed() -> u64 {
        if let Ok(seed) = SysRng.try_next_u32() {
            return seed.into();
        }
        let since_epoch = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
        since_epoch.subsec_nanos().into()
    }

    /// Any 64-bit number.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including `bound`.
    ///
    /// This is the multiply-and-shift method: 64 random bits are read as a fraction of 1 and
    /// multiplied by `bound`. The bias is below `bound` in 2⁶⁴.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let product = u128::from(self.next_u64()) * bound as u128;
        (product >> 64) as usize
    }

    /// Puts `items` in a random order, by the Fisher-Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            let chosen = self.below(last + 1);
            items.swap(last, chosen);
        }
    }

    /// Returns a seed of 32 bits, which is short enough for a player to type.
    pub(crate) fn short_seed(&mut self) -> u64 {
        self.next_u64() >> u32::BITS
    }
}
