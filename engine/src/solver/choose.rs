//! Where to guess when sweeping is stuck.
//!
//! Each cell gets a *key* that holds its merits and, below them, where it is. The greatest key then tells both.
//!
//! ```text
//!  bit  31 30 29   28 27 26   25 24   23 22   3 2 1 0
//!         class      crowd     band    row      lane
//! ```
//!
//! That is the key of a cell of the third band. The other bands' keys are worked out one and two fields lower, so the
//! class always starts at a field's guard bit.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;
use fearless_simd_macros::simd;

use super::board::{PackedBoard, Spot};
use super::spread::{beside, blocks, lane_numbers};
use super::sweep::{FIELD, GUARDS, Row, any, bands, but_lowest, guard_if_any, several, sum, total};

/// The lowest bit of each part of a key.
const CLASS: u32 = 29;
const CROWD: u32 = 26;
const BAND: u32 = 24;
const ROW: u32 = 22;

/// With so many cells decided, what is left of the search is too small to repay a careful choice.
const LATE: u32 = 48;

/// The cell in which a guess is likely to decide the most.
///
/// A decided cell is of class 0, a pair of class 2, and any other cell of class 1. Early in a search, a pair rises one
/// class for each of [`linked`] and [`widespread`] that has both its digits. Within a class, the box with the most
/// undecided cells wins: guesses that stay together meet a contradiction sooner.
#[simd]
#[inline]
pub fn choose<S: Simd>(simd: S, board: &PackedBoard) -> Spot {
    let rows = board.load(simd);
    let second = three!(|row| but_lowest(rows[row]));
    let open = three!(|row| guard_if_any(second[row]));
    let pair = three!(|row| open[row] & !guard_if_any(but_lowest(second[row])));
    let mut merits = three!(|row| open[row] + pair[row]);
    if total(board.decided) < LATE {
        let linked = linked(simd, three!(|row| rows[row] & (pair[row] - (pair[row] >> 9))));
        let widespread = widespread(rows);
        let crowd = sum((sum(open) >> (CLASS - CROWD)).columns());
        three!(|row| {
            let both_linked = pair[row] & !guard_if_any(rows[row] & !linked[row]);
            let both_widespread = pair[row] & !guard_if_any(rows[row] & !widespread);
            merits[row] += both_linked + both_widespread + crowd;
        });
    }
    best(simd, merits)
}

/// For each cell, the digits that another pair of its box, row or column has. Placing one decides that pair too.
#[simd]
#[inline]
fn linked<S: Simd>(_: S, pairs: [u32x16<S>; 3]) -> [u32x16<S>; 3] {
    let in_box = any(several(pairs).columns()) | several(any(pairs).columns());
    let [_, next, last] = bands(any(pairs));
    let [left, right] = beside(pairs);
    three!(|row| in_box | next | last | left[row] | right[row])
}

/// For each box, the digits with three or more places, not all in one column. Placing one removes the others.
#[inline(always)]
fn widespread<S: Simd>(rows: [u32x16<S>; 3]) -> u32x16<S> {
    let [a, b, c] = any(rows).columns();
    a & b & c | several([a, b, c]) & any(several(rows).columns())
}

/// The cell with the greatest key.
#[simd]
#[inline]
fn best<S: Simd>(simd: S, merits: [u32x16<S>; 3]) -> Spot {
    const BAND_NUMBERS: u32 = 2 << BAND | 1 << (BAND - FIELD);
    const ROW_ONES: u32 = GUARDS >> (CLASS - ROW);
    let [a, b, c] = three!(|row| {
        let keys = merits[row] + (BAND_NUMBERS + row as u32 * ROW_ONES);
        keys.max(keys << FIELD).max(keys << (2 * FIELD))
    });
    let [a, b, c] = blocks(a.max(b).max(c) & (!0 << ROW) | lane_numbers(simd));
    let key = a.max(b).max(c).reduce_max();
    let (band, row, lane) = ((key >> BAND) % 4, (key >> ROW) % 4, key % 16);
    Spot { row: row as usize, lane: lane as usize, shift: band * FIELD }
}
