//! One position of a search: the candidates of all cells.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;
use fearless_simd_macros::simd;

use super::spread::{self, lane_numbers, lane_of};
use super::sweep::FIELD;
use crate::{Cell, DigitSet};

/// The candidates of all cells.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(16))]
pub struct PackedBoard {
    /// The words of each row of a band. The fourth lane of each block is zero.
    pub rows: [[u32; 16]; 3],
    /// In each field, the number of decided cells in that band, if it is known. A sweep that keeps it is stuck.
    pub decided: u32,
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
        let (row, column) = (cell.row(), cell.column());
        Self { row: row % 3, lane: lane_of(column / 3, column % 3), shift: (row / 3) as u32 * FIELD }
    }
}

impl Spot {
    /// The stack of the cell.
    #[inline(always)]
    pub fn stack(self) -> usize {
        self.lane % 4
    }

    /// Rows that hold `digits` in this cell, and nothing else.
    #[inline(always)]
    pub fn in_cell<S: Simd>(self, simd: S, digits: DigitSet) -> [u32x16<S>; 3] {
        let place = u32x16::splat(simd, (self.row * 16 + self.lane) as u32);
        let word = u32x16::splat(simd, u32::from(digits.bits()) << self.shift);
        three!(|row| (lane_numbers(simd) + 16 * row as u32).simd_eq(place).select(word, u32x16::splat(simd, 0)))
    }

    /// What placing `digit` here removes: that digit from the rest of the box, and the cell's other `candidates`.
    #[inline(always)]
    fn rivals<S: Simd>(self, simd: S, digit: DigitSet, candidates: DigitSet) -> [u32x16<S>; 3] {
        let word = u32x16::splat(simd, u32::from(digit.bits()) << self.shift);
        let in_box = (lane_numbers(simd) & 3).simd_eq(self.stack() as u32).select(word, u32x16::splat(simd, 0));
        let [a, b, c] = self.in_cell(simd, candidates);
        [in_box ^ a, in_box ^ b, in_box ^ c]
    }
}

impl PackedBoard {
    /// The board with no candidate.
    pub const EMPTY: Self = Self { rows: [[0; 16]; 3], decided: u32::MAX };

    /// The board with these candidates, in reading order.
    pub fn from_candidates(candidates: &[DigitSet; 81]) -> Self {
        let mut board = Self::EMPTY;
        for (spot, digits) in Cell::all().map(Spot::from).zip(candidates) {
            board.rows[spot.row][spot.lane] |= u32::from(digits.bits()) << spot.shift;
        }
        board
    }

    /// The rows as vectors.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> [u32x16<S>; 3] {
        [self.rows[0].simd_into(simd), self.rows[1].simd_into(simd), self.rows[2].simd_into(simd)]
    }

    /// Sets the rows from vectors.
    #[inline(always)]
    pub fn store<S: Simd>(&mut self, rows: [u32x16<S>; 3]) {
        spread::store(rows[0], &mut self.rows[0]);
        spread::store(rows[1], &mut self.rows[1]);
        spread::store(rows[2], &mut self.rows[2]);
    }

    /// Becomes a copy of `other`, without the library call that an assignment compiles to.
    #[inline(always)]
    pub fn copy<S: Simd>(&mut self, simd: S, other: &Self) {
        self.store(other.load(simd));
        self.decided = other.decided;
    }

    /// The candidates of one cell.
    #[inline(always)]
    pub fn candidates(&self, spot: Spot) -> DigitSet {
        DigitSet::from_bits((self.rows[spot.row][spot.lane] >> spot.shift) as u16)
    }

    /// Places the lowest candidate of an undecided cell, and makes `otherwise` the board without it.
    #[simd]
    #[inline]
    pub fn split<S: Simd>(&mut self, simd: S, spot: Spot, otherwise: &mut Self) {
        let candidates = self.candidates(spot);
        // Only a new single can empty a cell after the sweep has looked for that, and a stuck sweep found none.
        let digit = DigitSet::of(candidates.first().expect("an undecided cell has candidates"));
        let rest = candidates - digit;
        let rows = self.load(simd);
        otherwise.decided = self.decided;
        self.store_without(rows, spot.rivals(simd, digit, candidates));
        self.decided += 1 << spot.shift;
        if rest.len() == 1 {
            otherwise.store_without(rows, spot.rivals(simd, rest, candidates));
            otherwise.decided = self.decided;
        } else {
            otherwise.store_without(rows, spot.in_cell(simd, digit));
        }
    }

    /// Sets the rows to `rows` less the candidates that are `gone`.
    #[inline(always)]
    pub fn store_without<S: Simd>(&mut self, rows: [u32x16<S>; 3], gone: [u32x16<S>; 3]) {
        self.store([rows[0] & !gone[0], rows[1] & !gone[1], rows[2] & !gone[2]]);
    }
}
