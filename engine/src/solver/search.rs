//! The depth-first search of one puzzle.

use alloc::vec::Vec;

use fearless_simd::{Level, Simd, dispatch};

use super::board::Board;
use super::lanes::{self, Work};
use super::single::{Outcome, settle};
use super::{convert, guess, weighted};
use crate::Grid;

/// After so many backtracks, a search is long enough to be worth spreading over the lanes.
const ALONE: u64 = 16;

/// After so many backtracks without a solution, a search is lost in an empty part of the tree. The hardest puzzles
/// known take a few hundred.
const PATIENCE: u64 = 2048;

/// A search for up to `limit` solutions.
#[derive(Clone, Debug)]
pub struct Search {
    /// The boards still to try. Each solution not yet found belongs to exactly one of them.
    pending: Vec<Board>,
    /// The first board, for as long as the search may start again.
    root: Option<Board>,
    limit: u64,
    pub found: u64,
    /// The first solution found.
    pub solution: Grid,
    /// The boards taken from `pending` and the nodes of the weighted search, and the number at which patience ends.
    pub tried: u64,
    deadline: u64,
}

impl Search {
    pub const fn new() -> Self {
        Self { pending: Vec::new(), root: None, limit: 0, found: 0, solution: Grid::EMPTY, tried: 0, deadline: 0 }
    }

    /// Starts on a new puzzle, whose board the caller goes on to sweep or push.
    #[inline(always)]
    pub fn start(&mut self, root: &Board, limit: u64) {
        self.pending.clear();
        self.root = Some(*root);
        self.resume(limit);
    }

    /// Prepares to look for `limit` further solutions.
    #[inline(always)]
    pub fn resume(&mut self, limit: u64) {
        (self.limit, self.found, self.tried, self.deadline) = (limit, 0, 0, PATIENCE);
    }

    /// Adds a board to try.
    #[inline(always)]
    pub fn push(&mut self, board: &Board) {
        if self.pending.capacity() == 0 {
            self.pending.reserve(16);
        }
        self.pending.push(*board);
    }

    /// The next board to try, unless the search is over or out of patience.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Board> {
        if self.found >= self.limit || self.tried >= self.deadline {
            return None;
        }
        let board = self.pending.pop()?;
        self.tried += 1;
        Some(board)
    }

    /// Whether the limit is reached or nothing is left to try.
    #[inline(always)]
    pub fn is_over(&self) -> bool {
        self.found >= self.limit || self.pending.is_empty()
    }

    /// Follows one board by itself, guess after guess, until it is dead or solved.
    #[inline(always)]
    pub fn visit<S: Simd>(&mut self, simd: S, mut board: Board) {
        loop {
            match settle(simd, &mut board) {
                Outcome::Dead => return,
                Outcome::Solved => return self.solved(simd, 0, || board),
                Outcome::Stuck => {
                    let [guess, otherwise] = guess::split(simd, &board, guess::choose(simd, &board));
                    self.push(&otherwise);
                    board = guess;
                }
            }
        }
    }

    /// Runs the search to its end: board by board at first, and on all lanes if it grows long.
    #[inline(never)]
    pub fn finish(&mut self, level: Level) {
        dispatch!(level, simd => {
            while self.tried < ALONE && let Some(board) = self.pop() {
                self.visit(simd, board);
            }
        });
        while !self.is_over() {
            if self.tried >= self.deadline {
                self.escape();
            }
            dispatch!(level, simd => lanes::run(simd, self, 0));
        }
    }

    /// Lets the weighted search lead the way to the next solution.
    #[cold]
    pub fn escape(&mut self) {
        // One proof at the root is cheaper than one for each pending board.
        if let Some(root) = self.root.take().filter(|_| self.found < 2) {
            (self.pending, self.found) = (alloc::vec![root], 0);
        }
        self.tried += weighted::advance(&mut self.pending);
        self.deadline = self.tried + PATIENCE;
    }
}

impl<S: Simd> Work<S> for Search {
    #[inline(always)]
    fn next(&mut self, _: S, _: usize) -> Option<Board> {
        self.pop()
    }

    #[inline(always)]
    fn solved(&mut self, simd: S, _: usize, read: impl FnOnce() -> Board) {
        if self.found >= self.limit {
            // Another lane reached the limit first. A search that resumes will find this solution again.
            return self.push(&read());
        }
        if self.found == 0 {
            convert::write_solution(simd, &read(), &mut self.solution);
        }
        self.found += 1;
        self.deadline = self.tried + PATIENCE;
    }

    #[inline(always)]
    fn defer(&mut self, _: usize, board: &Board) {
        self.push(board);
    }
}
