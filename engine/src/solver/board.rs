//! One position of a search: the candidates of all cells.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::spread::{COLUMN_LANES, lane_numbers};
use super::sweep::{DIGITS, FIELD, fill, in_box, nonzero};
use crate::{Cell, Digit, DigitSet};

/// The candidates of all cells.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    /// The words of each row of a band. The spare lanes are zero.
    pub rows: [[u32; 16]; 3],
    /// In each field, the number of undecided cells in that band, if it is known. A sweep that keeps it is stuck.
    pub open: u32,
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
    /// The board with no candidate.
    pub const EMPTY: Self = Self { rows: [[0; 16]; 3], open: u32::MAX };

    /// The board with every candidate.
    pub const BLANK: Self = {
        const D: u32 = DIGITS;
        Self { rows: [[D, D, D, 0, D, D, D, 0, D, D, D, 0, 0, 0, 0, 0]; 3], ..Self::EMPTY }
    };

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

    /// The candidates of one cell.
    #[inline(always)]
    pub fn candidates(&self, spot: Spot) -> DigitSet {
        DigitSet::from_bits((self.rows[spot.row][spot.lane] >> spot.shift) as u16)
    }

    /// This board with `digit` placed in an undecided cell.
    #[inline(always)]
    pub fn with<S: Simd>(&self, simd: S, spot: Spot, digit: DigitSet) -> Self {
        Self { open: self.open.wrapping_sub(1 << spot.shift), ..self.place(simd, at(simd, spot, digit)) }
    }

    /// This board less a candidate.
    #[inline(always)]
    pub fn without<S: Simd>(&self, simd: S, spot: Spot, digit: Digit) -> Self {
        let ([a, b, c], [x, y, z]) = (self.load(simd), at(simd, spot, DigitSet::of(digit)));
        Self { rows: [(a & !x).into(), (b & !y).into(), (c & !z).into()], open: self.open }
    }

    /// Gives each of `digits` its cell, and clears it from the rest of its box. A sweep clears it from its lines.
    #[inline(always)]
    pub fn place<S: Simd>(&self, simd: S, digits: [u32x16<S>; 3]) -> Self {
        let taken = in_box(digits);
        let mut board = *self;
        for ((words, row), digits) in board.rows.iter_mut().zip(self.load(simd)).zip(digits) {
            (row & (digits | !(taken | fill(nonzero(digits))))).store_array(words);
        }
        board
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
