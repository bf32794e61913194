//! One row of all three stacks spread over a vector: a block of four lanes for each stack, a lane for each column.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::sweep::Row;

/// The lane of each column. The others are spare.
pub const COLUMN_LANES: [usize; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];

/// In each lane, its number.
#[inline(always)]
pub fn lane_numbers<S: Simd>(simd: S) -> u32x16<S> {
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15].simd_into(simd)
}

/// In each stack, the words of the two other stacks.
#[inline(always)]
pub fn other_stacks<S: Simd>(row: u32x16<S>) -> [u32x16<S>; 2] {
    let (low, high) = row.split();
    let ((a, b), (c, spare)) = (low.split(), high.split());
    [b.combine(c).combine(a.combine(spare)), c.combine(a).combine(b.combine(spare))]
}

impl<S: Simd> Row for u32x16<S> {
    #[inline(always)]
    fn other_columns(self) -> [Self; 2] {
        let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p] = *self;
        [
            [b, c, a, d, f, g, e, h, j, k, i, l, n, o, m, p].simd_into(self.simd),
            [c, a, b, d, g, e, f, h, k, i, j, l, o, m, n, p].simd_into(self.simd),
        ]
    }

    #[inline(always)]
    fn columns(self) -> [Self; 3] {
        let [a, b] = self.other_columns();
        [self, a, b]
    }
}
