//! Random numbers that are the same on every machine and in every release.

use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{Rng, SeedableRng, TryRng};

/// A seeded xoshiro256++ generator.
///
/// A seed must deal the same board for ever, and rand does not promise that of its ranges and
/// shuffles, so those are spelled out here.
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
    /// The generator that `seed` names.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A seed that nobody chose, short enough to read aloud.
    pub fn fresh_seed() -> u64 {
        let nanos = || std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_nanos());
        SysRng.try_next_u32().unwrap_or_else(|_| nanos()).into()
    }

    /// Any 64-bit number.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including `bound`. Its bias is below `bound` in 2⁶⁴.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Puts `items` in a random order, by Fisher and Yates's method.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
