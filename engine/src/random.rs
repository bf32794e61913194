//! Seeded randomness that is the same on every machine and in every release.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};

/// A seeded stream of random numbers: ChaCha8, with a bounded draw and a shuffle that never change.
#[derive(Clone, Debug)]
pub struct Rng(ChaCha8Rng);

impl Rng {
    /// The stream of `seed`.
    pub fn new(seed: u64) -> Self {
        Self::keyed(seed, [0; 3])
    }

    /// One of the independent streams of `seed`, so that each piece of a job can have its own.
    pub fn keyed(seed: u64, [a, b, c]: [u64; 3]) -> Self {
        let mut key = [0; 32];
        key.copy_from_slice([seed, a, b, c].map(u64::to_le_bytes).as_flattened());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number below `bound`, each as likely as the next.
    ///
    /// # Panics
    ///
    /// If `bound` is 0 or does not fit 32 bits.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).ok().filter(|&bound| bound > 0).expect("the bound is from 1 to 2^32 - 1");
        // Lemire's method: the high half of a product, redrawn in the few cases that would favour some results.
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// Puts `items` in a random order.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
