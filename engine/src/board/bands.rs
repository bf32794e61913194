//! Candidates laid out for work on all nine digits at once: each digit has a lane of a vector.
//!
//! Whatever touches a vector is inlined into a `dispatch!`, as in the solver.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::tally::Tally;
use super::{CandidateSet, CellSet, Digit, Grid};

/// The nine digits, and spare lanes to fill the widest vector.
const LANES: usize = 16;

const FIRST_ROW: u32 = 0o777;
const FIRST_COLUMN: u32 = 0o001_001_001;
const LAST_COLUMN: u32 = FIRST_COLUMN << 8;
const BOX_CORNERS: u32 = 0o111;

/// A set of cells in each lane, as 27 bits for each band.
pub(crate) type Bands<S> = [<S as Simd>::u32s; 3];

/// A set of candidates: for each band, the cells of each digit.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct BandedCandidates([[u32; LANES]; 3]);

/// The best instruction set at hand.
#[inline]
pub(crate) fn level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

/// The first lane of each vector that holds a digit.
#[inline(always)]
pub(crate) fn vectors<S: Simd>() -> impl Iterator<Item = usize> {
    (0..9_usize.div_ceil(S::u32s::LEN)).map(|vector| vector * S::u32s::LEN)
}

impl BandedCandidates {
    /// The digits of each blank that no filled cell rules out, and the blanks.
    pub fn of_blanks(grid: &Grid) -> (Self, CellSet) {
        let mut cells = Self::default();
        for (words, values) in cells.0.iter_mut().zip(grid.0.as_chunks::<27>().0) {
            (0..27).for_each(|index| words[usize::from(values[index].wrapping_sub(1)) % LANES] |= 1 << index);
        }
        // A blank's value has wrapped round to the last lane.
        let blanks = cells.lane(LANES - 1);
        dispatch!(level(), simd => cells.keep_unseen(simd, blanks));
        (cells, join(blanks))
    }

    /// Gives each digit, in place of its cells, those of `blanks` that see none of them.
    #[inline(always)]
    fn keep_unseen<S: Simd>(&mut self, simd: S, blanks: [u32; 3]) {
        for first in vectors::<S>() {
            let [a, b, c] = units_of::<S>(self.load(simd, first));
            self.store::<S>(first, [!a & blanks[0], !b & blanks[1], !c & blanks[2]]);
        }
    }

    /// The cells of a band that have one digit or more, and two or more.
    #[inline(always)]
    pub fn tally(&self, band: usize) -> Tally<u32> {
        let add = |Tally { once, twice }, word| Tally { once: once | word, twice: twice | once & word };
        self.0[band][..9].iter().fold(Tally { once: 0, twice: 0 }, add)
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, first: usize) -> Bands<S> {
        let [a, b, c] = &self.0;
        let lanes = first..first + S::u32s::LEN;
        [
            S::u32s::from_slice(simd, &a[lanes.clone()]),
            S::u32s::from_slice(simd, &b[lanes.clone()]),
            S::u32s::from_slice(simd, &c[lanes]),
        ]
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, first: usize, bands: Bands<S>) {
        for (words, band) in self.0.iter_mut().zip(bands) {
            band.store_slice(&mut words[first..first + S::u32s::LEN]);
        }
    }

    #[inline]
    fn lane(&self, lane: usize) -> [u32; 3] {
        [self.0[0][lane], self.0[1][lane], self.0[2][lane]]
    }
}

#[inline]
fn join(bands: [u32; 3]) -> CellSet {
    CellSet::from_bits(bands.iter().rev().fold(0, |bits, &word| bits << 27 | u128::from(word)))
}

impl From<&CandidateSet> for BandedCandidates {
    #[inline]
    fn from(set: &CandidateSet) -> Self {
        let mut banded = Self::default();
        for digit in Digit::all() {
            for (band, words) in banded.0.iter_mut().enumerate() {
                words[digit.index()] = (set.places(digit).bits() >> (27 * band)) as u32 % (1 << 27);
            }
        }
        banded
    }
}

impl From<&BandedCandidates> for CandidateSet {
    #[inline]
    fn from(banded: &BandedCandidates) -> Self {
        let mut set = Self::EMPTY;
        Digit::all().for_each(|digit| *set.places_mut(digit) = join(banded.lane(digit.index())));
        set
    }
}

/// The cells whose box holds two or more of `cells`, and those whose row and column both do.
#[inline(always)]
pub(crate) fn crowded<S: Simd>(cells: Bands<S>) -> [Bands<S>; 2] {
    let thirds = thirds_of_columns::<S>(cells);
    let columns = down::<S>(Tally::sum(thirds).twice & FIRST_ROW);
    let [mut by_box, mut by_lines] = [cells; 2];
    for band in 0..3 {
        by_box[band] = down::<S>(across::<S>(thirds[band].join(1).twice));
        // Subtracting one clears the lowest bit of each row.
        by_lines[band] = whole_rows::<S>(cells[band] & ((cells[band] | LAST_COLUMN) - FIRST_COLUMN)) & columns;
    }
    [by_box, by_lines]
}

/// The cells of every unit that holds one of `cells`.
#[inline(always)]
pub(crate) fn units_of<S: Simd>(mut cells: Bands<S>) -> Bands<S> {
    let thirds = thirds_of_columns::<S>(cells);
    let columns = Tally::sum(thirds).once & FIRST_ROW;
    for band in 0..3 {
        cells[band] = down::<S>(across::<S>(thirds[band].join(1).once) | columns) | whole_rows::<S>(cells[band]);
    }
    cells
}

#[inline(always)]
fn thirds_of_columns<S: Simd>([a, b, c]: Bands<S>) -> [Tally<S::u32s>; 3] {
    let twice = S::u32s::splat(a.token(), 0);
    [Tally { once: a, twice }.join(9), Tally { once: b, twice }.join(9), Tally { once: c, twice }.join(9)]
}

/// The first row of each box whose corner is in `band`.
#[inline(always)]
fn across<S: Simd>(band: S::u32s) -> S::u32s {
    let corners = band & BOX_CORNERS;
    (corners << 3) - corners
}

/// A first row, repeated in all three.
#[inline(always)]
fn down<S: Simd>(row: S::u32s) -> S::u32s {
    row | row << 9 | row << 18
}

/// The rows that have a cell of `band`: adding 255 to a row carries any other into its top bit.
#[inline(always)]
fn whole_rows<S: Simd>(band: S::u32s) -> S::u32s {
    let ends = (((band & !LAST_COLUMN) + (LAST_COLUMN - FIRST_COLUMN)) | band) & LAST_COLUMN;
    (ends << 1) - (ends >> 8)
}
