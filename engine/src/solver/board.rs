//! One position of a search, spread over three vectors: its candidates, and the sweep of them all at once.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64, u32x16};

use super::spread::{COLUMN_LANES, FROM_LANES, TO_LANES, USED, lane_numbers, other_stacks};
use super::sweep::{DIGITS, FIELD, ONES, Row, any, fill, in_box, nonzero, sweep};
use crate::{Cell, Digit, DigitSet, Grid};

/// The candidates of all cells.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    /// The words of each row of a band. The spare lanes are zero.
    pub rows: [[u32; 16]; 3],
    /// In each field, the number of undecided cells in that band, if it is known. A sweep that keeps it is stuck.
    pub open: u32,
}

/// Where sweeping a board ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// It has no solution.
    Dead,
    /// It is a solution.
    Solved,
    /// It needs a guess.
    Stuck,
}

/// Where a cell's candidates lie in a board.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    pub row: usize,
    pub lane: usize,
    pub shift: u32,
}

impl From<Cell> for Spot {
    #[inline(always)]
    fn from(cell: Cell) -> Self {
        Self { row: cell.row() % 3, lane: COLUMN_LANES[cell.column()], shift: (cell.row() / 3) as u32 * FIELD }
    }
}

impl Board {
    const UNKNOWN: u32 = u32::MAX;

    /// The board with no candidate.
    pub const EMPTY: Self = Self { rows: [[0; 16]; 3], open: Self::UNKNOWN };

    /// The board with every candidate.
    #[inline(always)]
    fn blank() -> Self {
        Self { rows: [USED.map(|used| used & DIGITS); 3], open: Self::UNKNOWN }
    }

    /// The board with the givens of `grid` placed.
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, grid: &Grid) -> Self {
        let mut givens = [u32x16::splat(simd, 0); 3];
        for row in 0..9 {
            // The last row is read from further left, so that its 16 bytes lie within the grid.
            let start = (9 * row).min(81 - 16);
            let bytes = u8x64::block_splat(u8x16::from_slice(simd, &grid.0[start..start + 16]));
            let columns = u8x64::simd_from(simd, TO_LANES);
            let values: u32x16<S> = bytes.swizzle_dyn_within_blocks(columns + (9 * row - start) as u8).bitcast();
            let digits = u32x16::splat(simd, 1) << (values & 0xff) >> 1;
            givens[row % 3] |= digits << (row as u32 / 3 * FIELD);
        }
        Self::blank().place(simd, givens, Self::UNKNOWN)
    }

    /// The board with these candidates, in reading order.
    pub fn from_candidates(candidates: &[DigitSet; 81]) -> Self {
        let mut board = Self::EMPTY;
        for (spot, digits) in Cell::all().map(Spot::from).zip(candidates) {
            board.rows[spot.row][spot.lane] |= u32::from(digits.bits()) << spot.shift;
        }
        board
    }

    /// The grid of a solved board.
    #[inline(always)]
    pub fn solution<S: Simd>(&self, simd: S) -> Grid {
        let mut lines = [[0; 64]; 3];
        for (line, row) in lines.iter_mut().zip(self.load(simd)) {
            // Twice a digit's bit, less one, has as many ones as the digit's value.
            let ones = row + row - ONES;
            let mut values = u32x16::splat(simd, 0);
            for band in 0..3 {
                values |= (ones & (0x3ff << (band * FIELD))).count_ones() << (band * 8);
            }
            values.to_bytes().swizzle_dyn(FROM_LANES).store_array(line);
        }
        let mut values = [0; 96];
        for row in 0..9 {
            values[9 * row..][..16].copy_from_slice(&lines[row % 3][row / 3 * 16..][..16]);
        }
        let mut grid = Grid::EMPTY;
        grid.0.copy_from_slice(&values[..81]);
        grid
    }

    /// The rows as vectors.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> [u32x16<S>; 3] {
        [self.rows[0].simd_into(simd), self.rows[1].simd_into(simd), self.rows[2].simd_into(simd)]
    }

    /// The candidates of one cell.
    #[inline(always)]
    pub fn candidates(&self, spot: Spot) -> DigitSet {
        DigitSet::from_bits((self.rows[spot.row][spot.lane] >> spot.shift) as u16)
    }

    /// This board with `digit` placed in an undecided cell.
    #[inline(always)]
    pub fn with<S: Simd>(&self, simd: S, spot: Spot, digit: DigitSet) -> Self {
        self.place(simd, at(simd, spot, digit), self.open.wrapping_sub(1 << spot.shift))
    }

    /// This board less a candidate.
    #[inline(always)]
    pub fn without<S: Simd>(&self, simd: S, spot: Spot, digit: Digit) -> Self {
        let ([a, b, c], [x, y, z]) = (self.load(simd), at(simd, spot, DigitSet::of(digit)));
        Self { rows: [(a & !x).into(), (b & !y).into(), (c & !z).into()], open: self.open }
    }

    /// Gives each of `digits` its cell, and clears it from the rest of its box. A sweep clears it from its lines.
    #[inline(always)]
    fn place<S: Simd>(&self, simd: S, digits: [u32x16<S>; 3], open: u32) -> Self {
        let taken = in_box(digits);
        let mut board = Self { open, ..*self };
        for ((words, row), digits) in board.rows.iter_mut().zip(self.load(simd)).zip(digits) {
            (row & (digits | !(taken | fill(nonzero(digits))))).store_array(words);
        }
        board
    }

    /// Sweeps all three stacks at once until a sweep decides no cell.
    #[inline(always)]
    pub fn settle<S: Simd>(&mut self, simd: S) -> Outcome {
        let mut rows = self.load(simd);
        loop {
            let [a, b, c] = [
                other_stacks(any(rows[0].columns())),
                other_stacks(any(rows[1].columns())),
                other_stacks(any(rows[2].columns())),
            ];
            let tally = sweep(&mut rows, [[a[0], b[0], c[0]], [a[1], b[1], c[1]]]);
            if (tally.broken & u32x16::simd_from(simd, USED)).simd_ne(0).any_true() {
                return Outcome::Dead;
            }
            let open = tally.open.reduce_sum();
            if core::mem::replace(&mut self.open, open) == open {
                self.rows = [rows[0].into(), rows[1].into(), rows[2].into()];
                return if open == 0 { Outcome::Solved } else { Outcome::Stuck };
            }
        }
    }
}

/// Rows that hold `digits` in one cell and nothing else.
#[inline(always)]
fn at<S: Simd>(simd: S, spot: Spot, digits: DigitSet) -> [u32x16<S>; 3] {
    let place = u32x16::splat(simd, (spot.row * 16 + spot.lane) as u32);
    let word = u32x16::splat(simd, u32::from(digits.bits()) << spot.shift);
    let mut rows = [u32x16::splat(simd, 0); 3];
    for (index, row) in (0..).zip(&mut rows) {
        *row = (lane_numbers(simd) + 16 * index).simd_eq(place).select(word, *row);
    }
    rows
}
