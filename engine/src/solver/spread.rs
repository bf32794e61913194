//! One row of all three stacks spread over a vector: a block of four lanes for each stack, a lane for each column.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::sweep::Row;

/// The lane of each column. The others are spare.
pub const COLUMN_LANES: [usize; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];

/// All bits in those lanes, and none in the spare ones.
pub const USED: [u32; 16] = [!0, !0, !0, 0, !0, !0, !0, 0, !0, !0, !0, 0, 0, 0, 0, 0];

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
        [
            self.swizzle_dyn_within_blocks(const { byte_table(Table::Turn(1)) }),
            self.swizzle_dyn_within_blocks(const { byte_table(Table::Turn(2)) }),
        ]
    }

    #[inline(always)]
    fn columns(self) -> [Self; 3] {
        let [a, b] = self.other_columns();
        [self, a, b]
    }
}

/// The byte shuffles in use.
#[derive(Clone, Copy)]
pub enum Table {
    /// Turns the three columns of each stack by so many places.
    Turn(usize),
    /// Spreads nine bytes over the lanes of their columns.
    ColumnOfLane,
    /// Gathers byte `band` of each column's lane in block `band`.
    ValuesByBand,
}

pub const fn byte_table(table: Table) -> [u8; 64] {
    let mut indices = [0; 64];
    let mut byte = 0;
    while byte < 64 {
        let (block, lane) = (byte / 16, byte / 4 % 4);
        indices[byte] = match table {
            Table::Turn(places) if lane < 3 => (lane + places) % 3 * 4 + byte % 4,
            Table::Turn(_) => byte % 16,
            Table::ColumnOfLane => (block * 3 + lane) % 9,
            Table::ValuesByBand => COLUMN_LANES[byte % 16 % 9] * 4 + block,
        } as u8;
        byte += 1;
    }
    indices
}
