//! One board swept by itself, with its three stacks side by side in a vector.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;
use fearless_simd_macros::simd;

use super::board::PackedBoard;
use super::spread::{any_set, beside, blocks};
use super::sweep::{ALL_DECIDED, any, column_clashes, sweep};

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

/// Sweeps all three stacks at once until a sweep decides no cell.
#[simd]
pub fn settle<S: Simd>(simd: S, board: &mut PackedBoard) -> Outcome {
    let mut rows = board.load(simd);
    loop {
        let beside = beside(rows);
        let tally = sweep(&mut rows, beside);
        if any_set(tally.broken) {
            return Outcome::Dead;
        }
        let [a, b, c] = blocks(tally.decided);
        let decided = (a + b + c).reduce_sum();
        if decided == ALL_DECIDED {
            board.store(rows);
            return if lines_clash(rows) { Outcome::Dead } else { Outcome::Solved };
        }
        if core::mem::replace(&mut board.decided, decided) == decided {
            board.store(rows);
            return Outcome::Stuck;
        }
    }
}

/// Whether a board whose cells are all decided has a digit twice in a row or a column.
#[inline(always)]
fn lines_clash<S: Simd>(rows: [u32x16<S>; 3]) -> bool {
    let [left, _] = beside(rows);
    any_set(any(three!(|row| rows[row] & left[row])) | column_clashes(rows))
}
