//! From a grid to a board, and back.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, u8x16, u8x64, u32x4, u32x16};
use fearless_simd_macros::simd;

use super::board::PackedBoard;
use super::spread::lane_of;
use super::sweep::{DIGITS, FIELD, ONES, any, in_box, nonzero, unless};
use crate::Grid;

/// Sets `board` to the givens of `grid`, each cleared from the rest of its box. A sweep clears it from its lines.
#[simd]
#[inline]
pub fn read_givens<S: Simd>(simd: S, grid: &Grid, board: &mut PackedBoard) {
    let cells = u32x16::block_splat(u32x4::simd_from(simd, [DIGITS, DIGITS, DIGITS, 0]));
    let givens = three!(|row| any(three!(|band| digits(simd, grid, band, row))) & cells);
    let free = cells & !in_box(givens);
    board.store(three!(|row| givens[row] | free & unless(nonzero(givens[row]))));
    board.decided = PackedBoard::EMPTY.decided;
}

/// In the lane of each column and the field of the band, the bit of the digit that a row of that band has there.
/// A blank gives the bit below, which is a guard or nothing.
#[inline(always)]
fn digits<S: Simd>(simd: S, grid: &Grid, band: usize, row: usize) -> u32x16<S> {
    let first = 27 * band + 9 * row;
    // The last row is read from further left, so that its 16 bytes lie within the grid.
    let start = first.min(81 - 16);
    let bytes = u8x64::block_splat(u8x16::from_slice(simd, &grid.0[start..start + 16]));
    let columns = u8x64::simd_from(simd, TO_LANES);
    let values: u32x16<S> = bytes.swizzle_dyn_within_blocks(columns + (first - start) as u8).bitcast();
    // Many CPUs cannot shift each lane by its own count, but all can add the value to the exponent of a float.
    let below_field = (1 << (band as u32 * FIELD)) as f32 / 2.0;
    let powers: f32x16<S> = (((values & 0xf) << (f32::MANTISSA_DIGITS - 1)) + below_field.to_bits()).bitcast();
    powers.to_int::<i32x16<S>>().bitcast()
}

/// Writes the digits of a solved board. They go straight to their place: copying a grid just built row by row stalls.
#[simd]
#[inline]
pub fn write_solution<S: Simd>(simd: S, board: &PackedBoard, grid: &mut Grid) {
    let mut lines = [[0; 64]; 3];
    for (line, row) in lines.iter_mut().zip(board.load(simd)) {
        // One less than a digit's bit fits in a byte, and has one fewer ones than the digit's value.
        let below = row - ONES;
        // Each band's field moves down to the byte of that number.
        let bytes = any(three!(|band| (below >> (band as u32 * (FIELD - 8))) & (0xff << (band * 8))));
        (bytes.to_bytes().count_ones() + 1).swizzle_dyn(FROM_LANES).store_array(line);
    }
    for row in 0..9 {
        // Sixteen bytes are one store, and the next row covers the seven too many.
        let length = (81 - 9 * row).min(16);
        grid.0[9 * row..][..length].copy_from_slice(&lines[row % 3][row / 3 * 16..][..length]);
    }
}

/// Where a byte of a lane lies in memory, whatever the CPU's byte order. Byte 0 is the least significant.
const fn byte_of(lane: usize, byte: usize) -> usize {
    4 * lane + 0x0302_0100_u32.to_ne_bytes()[byte] as usize
}

/// A byte shuffle within blocks, which takes byte `column` of a block to the lane of that column.
const TO_LANES: [u8; 64] = {
    let mut indices = [0; 64];
    let mut column = 0;
    while column < 9 {
        indices[byte_of(lane_of(column / 3, column % 3), 0)] = column as u8;
        column += 1;
    }
    indices
};

/// A byte shuffle that takes byte `band` of each column's lane to byte `column` of block `band`.
const FROM_LANES: [u8; 64] = {
    let mut indices = [0; 64];
    let mut cell = 0;
    while cell < 27 {
        let (band, column) = (cell / 9, cell % 9);
        indices[16 * band + column] = byte_of(lane_of(column / 3, column % 3), band) as u8;
        cell += 1;
    }
    indices
};
