//! The search that subsets, fish and their relatives share.

use super::{Flow, GO_ON};
use crate::logic::geometry::{count, indices};

/// A search for a few of nine masks that have a given number of bits between them.
pub(super) struct Combinations<'a> {
    pub masks: &'a [u16; 9],
    /// The masks that may be chosen, as one bit for each.
    pub eligible: u16,
    /// The number of bits that the chosen masks must cover.
    pub cover: usize,
}

impl<'a> Combinations<'a> {
    /// Chooses among the masks that have from two to `cover` bits.
    #[inline]
    pub fn new(masks: &'a [u16; 9], cover: usize) -> Self {
        let fits = |mask: u16| u16::from((2..=cover).contains(&count(mask)));
        Self { masks, eligible: masks.iter().rev().fold(0, |bits, &mask| bits << 1 | fits(mask)), cover }
    }

    /// Visits each choice of `size` masks that, with `covered`, has the right number of bits. The visitor gets the
    /// choice and those bits. Choices come in numeric order.
    #[inline]
    pub fn each(&self, size: usize, covered: u16, mut visit: impl FnMut(u16, u16) -> Flow) -> Flow {
        if size == 0 {
            return if count(covered) == self.cover { visit(0, covered) } else { GO_ON };
        }
        if count(self.eligible) < size { GO_ON } else { self.extend(self.eligible, size, 0, covered, &mut visit) }
    }

    fn extend(
        &self,
        pool: u16,
        size: usize,
        chosen: u16,
        covered: u16,
        visit: &mut impl FnMut(u16, u16) -> Flow,
    ) -> Flow {
        let mut lower = 0;
        for highest in indices(pool) {
            let (chosen, covered) = (chosen | 1 << highest, covered | self.masks[highest]);
            if count(covered) <= self.cover {
                if size == 1 {
                    if count(covered) == self.cover {
                        visit(chosen, covered)?;
                    }
                } else if count(lower) >= size - 1 {
                    self.extend(lower, size - 1, chosen, covered, visit)?;
                }
                lower |= 1 << highest;
            }
        }
        GO_ON
    }
}

/// Whether a mask outside `chosen` has a bit of `covered`, which is when a set removes something.
pub(super) fn overlaps_others(masks: &[u16; 9], chosen: u16, covered: u16) -> bool {
    masks.iter().enumerate().fold(0, |all, (index, mask)| all | if chosen >> index & 1 == 0 { *mask } else { 0 })
        & covered
        != 0
}
