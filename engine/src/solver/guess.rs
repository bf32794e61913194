//! Where to guess when sweeping is stuck.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;
use fearless_simd_macros::simd;

use super::board::{Board, Spot};
use super::spread::{lane_numbers, other_stacks};
use super::sweep::{FIELD, ONES, Row, but_lowest, fill, next_band, nonzero};
use crate::DigitSet;

/// The cell of a stuck board in which to guess.
#[simd]
pub fn choose<S: Simd>(simd: S, board: &Board) -> Spot {
    highest(simd, scores(board.load(simd)))
}

/// The board with the lowest candidate of an undecided cell, and the board without it.
#[simd]
pub fn split<S: Simd>(simd: S, board: &Board, spot: Spot) -> [Board; 2] {
    let candidates = board.candidates(spot);
    // Only a new single can empty a cell after the sweep has looked for that, and a stuck sweep found none.
    let digit = candidates.first().expect("an undecided cell has candidates");
    let rest = candidates - DigitSet::of(digit);
    let otherwise = if rest.len() == 1 { board.with(simd, spot, rest) } else { board.without(simd, spot, digit) };
    [board.with(simd, spot, DigitSet::of(digit)), otherwise]
}

/// How good each cell is to guess in: pairs first, then many undecided peers. A decided cell scores 0.
#[inline(always)]
fn scores<S: Simd>(rows: [u32x16<S>; 3]) -> [u32x16<S>; 3] {
    let (mut open, mut pair) = (rows, rows);
    for row in 0..3 {
        let second = but_lowest(rows[row]);
        open[row] = nonzero(second);
        pair[row] = open[row] - nonzero(but_lowest(second));
    }
    let in_band = sum(open);
    let next = next_band(in_band) & 0x3fff_ffff;
    let in_column = next + next_band(next);
    let in_box_and_column = sum(in_band.columns()) + in_column;
    let mut scores = rows;
    for row in 0..3 {
        let [left, right] = other_stacks(sum(open[row].columns()));
        scores[row] = (in_box_and_column + left + right + (pair[row] << 6)) & fill(open[row]);
    }
    scores
}

#[inline(always)]
fn sum<S: Simd>([a, b, c]: [u32x16<S>; 3]) -> u32x16<S> {
    a + b + c
}

/// The cell of the highest score, where scores are below 256.
#[inline(always)]
fn highest<S: Simd>(simd: S, scores: [u32x16<S>; 3]) -> Spot {
    // A key is a score, a row, a band and a lane, from the highest bits down.
    let [a, b, c] = [scores[0] << 2, (scores[1] << 2) + ONES, (scores[2] << 2) + 2 * ONES];
    let mut best = u32x16::splat(simd, 0);
    for band in 0..3 {
        let up = 22 - band * FIELD;
        best = best.max((a << up).max(b << up).max(c << up) & (!0 << 22) | (band * FIELD) << 4);
    }
    let key = (best | lane_numbers(simd)).reduce_max();
    Spot { row: (key >> 22 & 3) as usize, lane: (key & 15) as usize, shift: key >> 4 & 31 }
}
