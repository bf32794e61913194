//! Sets of candidates, as a bit for each of their numbers.

use alloc::vec::Vec;
use core::iter;
use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::graph::Id;

/// The words that hold the candidates of nearly any position that needs a chain.
pub(super) const NARROW: usize = 4;
/// The words that hold those of every position.
pub(super) const WIDE: usize = 729usize.div_ceil(64);

/// A set of candidates whose numbers fit `WORDS` words.
#[derive(Clone, Copy)]
pub(super) struct Ids<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Ids<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    #[inline]
    pub fn of(id: Id) -> Self {
        let mut ids = Self::NONE;
        for word in 0..WORDS {
            ids.0[word] = u64::from(word == usize::from(id / 64)) << (id % 64);
        }
        ids
    }

    /// One of the sets that lie end to end in `words`.
    #[inline(always)]
    pub fn at(words: &[u64], index: usize) -> Self {
        Self(words.as_chunks().0[index])
    }

    #[inline]
    pub fn insert(&mut self, id: Id) {
        self.0[usize::from(id / 64) % WORDS] |= 1 << (id % 64);
    }

    #[inline]
    pub fn remove(&mut self, id: Id) {
        self.0[usize::from(id / 64) % WORDS] &= !(1 << (id % 64));
    }

    #[inline]
    pub fn contains(&self, id: Id) -> bool {
        self.0[usize::from(id / 64) % WORDS] >> (id % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The union of a set for each candidate.
    #[inline]
    pub fn union(self, set: impl Fn(Id) -> Self) -> Self {
        self.iter().fold(Self::NONE, |all, id| all | set(id))
    }

    /// The candidates, in ascending order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Id> {
        let mut words = 0;
        for word in 0..WORDS {
            words |= u64::from(self.0[word] != 0) << word;
        }
        iter::from_fn(move || {
            let word = words.trailing_zeros();
            let bits = self.0.get_mut(word as usize)?;
            let id = 64 * word + bits.trailing_zeros();
            *bits &= *bits - 1;
            words &= words - u64::from(*bits == 0);
            Some(id as Id)
        })
    }
}

impl<const WORDS: usize> BitAnd for Ids<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(mut self, other: Self) -> Self {
        for word in 0..WORDS {
            self.0[word] &= other.0[word];
        }
        self
    }
}

impl<const WORDS: usize> BitOr for Ids<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(mut self, other: Self) -> Self {
        self |= other;
        self
    }
}

impl<const WORDS: usize> BitOrAssign for Ids<WORDS> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        for word in 0..WORDS {
            self.0[word] |= other.0[word];
        }
    }
}

impl<const WORDS: usize> Sub for Ids<WORDS> {
    type Output = Self;

    #[inline]
    fn sub(mut self, other: Self) -> Self {
        for word in 0..WORDS {
            self.0[word] &= !other.0[word];
        }
        self
    }
}

/// Keeps the items that pass, in order. Unlike [`Vec::retain`] it has no branch for the CPU to guess wrong.
#[inline]
pub(super) fn sift<T: Copy>(items: &mut Vec<T>, mut passes: impl FnMut(&mut T) -> bool) {
    let (list, mut end) = (&mut items[..], 0);
    for index in 0..list.len() {
        let mut item = list[index];
        let passed = passes(&mut item);
        list[end] = item;
        end += usize::from(passed);
    }
    items.truncate(end);
}
