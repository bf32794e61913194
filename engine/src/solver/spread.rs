//! One row of a band spread over a vector: a block of four lanes for each column of a box, a lane for each stack.
//!
//! The fourth block is spare, and is never read. So a CPU with 128-bit vectors does no work for it, and moves between
//! columns for free.

use fearless_simd::prelude::*;
use fearless_simd::{u32x4, u32x16};

use super::sweep::{Row, any};

/// How many blocks one of the CPU's registers holds: 1, 2 or 4.
#[inline(always)]
const fn blocks_in_register<S: Simd>() -> usize {
    S::u32s::LEN / 4
}

/// The lane of a stack's column.
#[inline(always)]
pub const fn lane_of(stack: usize, column: usize) -> usize {
    4 * column + stack
}

/// In each lane, its number.
#[inline(always)]
pub fn lane_numbers<S: Simd>(simd: S) -> u32x16<S> {
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15].simd_into(simd)
}

/// The three blocks in use.
#[inline(always)]
pub fn blocks<S: Simd>(row: u32x16<S>) -> [u32x4<S>; 3] {
    let (low, high) = row.split();
    let ((a, b), (c, _)) = (low.split(), high.split());
    [a, b, c]
}

/// The row of blocks `A`, `B` and `C`.
#[inline(always)]
fn pick<S: Simd, const A: usize, const B: usize, const C: usize>(row: u32x16<S>) -> u32x16<S> {
    if blocks_in_register::<S>() == 4 {
        // The compiler would take the vector apart, where one shuffle will do.
        let order = const {
            let (mut order, mut byte) = ([0; 64], 0);
            while byte < 64 {
                order[byte] = (16 * [A, B, C, C][byte / 16] + byte % 16) as u8;
                byte += 1;
            }
            order
        };
        return row.to_bytes().swizzle_dyn(order).bitcast();
    }
    let blocks = blocks(row);
    blocks[A].combine(blocks[B]).combine(blocks[C].combine(blocks[C]))
}

/// Stores a row, with or without its spare block.
#[inline(always)]
pub fn store<S: Simd>(row: u32x16<S>, words: &mut [u32; 16]) {
    if blocks_in_register::<S>() == 1 {
        let blocks = blocks(row);
        three!(|block| blocks[block].store_slice(&mut words[4 * block..4 * block + 4]));
    } else {
        row.store_array(words);
    }
}

/// Whether any cell's word is not zero.
#[inline(always)]
pub fn any_set<S: Simd>(row: u32x16<S>) -> bool {
    let [a, b, c] = blocks(row);
    ((a | b | c) & u32x4::simd_from(row.simd, [!0, !0, !0, 0])).simd_ne(0).any_true()
}

/// In each stack, the words of the two other stacks.
#[inline(always)]
pub fn other_stacks<S: Simd>(row: u32x16<S>) -> [u32x16<S>; 2] {
    let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p] = *row;
    [
        [b, c, a, d, f, g, e, h, j, k, i, l, n, o, m, p].simd_into(row.simd),
        [c, a, b, d, g, e, f, h, k, i, j, l, o, m, n, p].simd_into(row.simd),
    ]
}

/// For each stack's two others, the digits that each of their rows can hold.
#[inline(always)]
pub fn beside<S: Simd>(rows: [u32x16<S>; 3]) -> [[u32x16<S>; 3]; 2] {
    let [a, b, c] = three!(|row| other_stacks(any(rows[row].columns())));
    [[a[0], b[0], c[0]], [a[1], b[1], c[1]]]
}

impl<S: Simd> Row for u32x16<S> {
    #[inline(always)]
    fn other_columns(self) -> [Self; 2] {
        [pick::<S, 1, 2, 0>(self), pick::<S, 2, 0, 1>(self)]
    }

    #[inline(always)]
    fn columns(self) -> [Self; 3] {
        if blocks_in_register::<S>() < 4 {
            // With the same order in every register, what is made of them is computed only once.
            return [pick::<S, 0, 0, 0>(self), pick::<S, 1, 1, 1>(self), pick::<S, 2, 2, 2>(self)];
        }
        let [a, b] = self.other_columns();
        [self, a, b]
    }
}
