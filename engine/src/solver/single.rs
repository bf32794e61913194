//! One board swept by itself, with its three stacks side by side in a vector.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::board::Board;
use super::spread::other_stacks;
use super::sweep::{Row, any, sweep};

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
pub fn settle<S: Simd>(simd: S, board: &mut Board) -> Outcome {
    let mut rows = board.load(simd);
    let used = Board::BLANK.load(simd)[0].simd_ne(0);
    loop {
        let [a, b, c] = [
            other_stacks(any(rows[0].columns())),
            other_stacks(any(rows[1].columns())),
            other_stacks(any(rows[2].columns())),
        ];
        let tally = sweep(&mut rows, [[a[0], b[0], c[0]], [a[1], b[1], c[1]]]);
        if (tally.broken.simd_ne(0) & used).any_true() {
            return Outcome::Dead;
        }
        let open = tally.open.reduce_sum();
        if core::mem::replace(&mut board.open, open) == open {
            board.rows = [rows[0].into(), rows[1].into(), rows[2].into()];
            return if open == 0 { Outcome::Solved } else { Outcome::Stuck };
        }
    }
}
