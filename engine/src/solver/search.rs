//! The depth-first search of one puzzle.

use alloc::vec::Vec;

use fearless_simd::{Level, Simd, dispatch};

use super::batch::Question;
use super::board::{PackedBoard, Spot};
use super::choose::choose;
use super::lanes::{self, FEW, Work};
use super::pending::Pending;
use super::single::{Outcome, settle};
use super::sweep::{TWO_LEFT, total};
use super::{convert, weighted};
use crate::{Cell, Digit, DigitSet, Grid};

/// After so many backtracks, a search is long enough to be worth spreading over the lanes.
const ALONE: u64 = 4;

/// After so many backtracks without a solution, a search is lost in an empty part of the tree. The hardest puzzles
/// known take a few hundred.
const PATIENCE: u64 = 2048;

/// A search for up to `limit` solutions.
#[derive(Clone, Debug)]
pub struct Backtracker {
    /// The boards still to try. Each solution not yet found belongs to exactly one of them.
    pub pending: Pending,
    /// The question's grid and exception, for as long as the search may start again from them.
    root: Option<(Grid, Option<(Cell, Digit)>)>,
    limit: u64,
    pub found: u64,
    /// The solution, where just one has been found.
    pub solution: Grid,
    /// Every solution found, where they are wanted and not just their number.
    pub listed: Option<Vec<Grid>>,
    /// The boards taken from `pending` and the nodes of the weighted search, and the number at which patience ends.
    pub tried: u64,
    deadline: u64,
}

impl Backtracker {
    pub const fn new() -> Self {
        Self {
            pending: Pending::new(),
            root: None,
            limit: 0,
            found: 0,
            solution: Grid::EMPTY,
            listed: None,
            tried: 0,
            deadline: 0,
        }
    }

    /// Starts on a question.
    #[inline(always)]
    pub fn start<S: Simd>(&mut self, simd: S, question: &Question) {
        self.reset(question);
        first_board(simd, question.grid, question.except, self.pending.push());
    }

    #[inline(always)]
    fn reset(&mut self, question: &Question) {
        self.root = Some((*question.grid, question.except));
        self.pending.clear();
        self.resume(question.limit);
    }

    /// Answers a question by itself.
    pub fn run(&mut self, level: Level, question: &Question) {
        dispatch!(level, simd => {
            // A puzzle that needs no guess then allocates nothing.
            let mut board = PackedBoard::EMPTY;
            first_board(simd, question.grid, question.except, &mut board);
            self.reset(question);
            self.visit(simd, &mut board);
        });
        if !self.is_over() {
            self.finish(level);
        }
    }

    /// Prepares to look for `limit` further solutions.
    #[inline(always)]
    pub fn resume(&mut self, limit: u64) {
        (self.limit, self.found, self.tried, self.deadline) = (limit, 0, 0, PATIENCE);
    }

    /// Whether there is a board to try, and the limit and the patience to try it.
    #[inline(always)]
    pub fn goes_on(&self) -> bool {
        !self.is_over() && self.tried < self.deadline
    }

    /// The next board to try, if the search [goes on](Self::goes_on).
    #[inline(always)]
    pub fn pop(&mut self) -> Option<&PackedBoard> {
        if !self.goes_on() {
            return None;
        }
        self.tried += 1;
        self.pending.pop()
    }

    /// Whether the limit is reached or nothing is left to try.
    #[inline(always)]
    pub fn is_over(&self) -> bool {
        self.found >= self.limit || self.pending.is_empty()
    }

    /// Follows `board` and then those pending, one by one, until the search is over or no longer small.
    #[inline(always)]
    fn visit<S: Simd>(&mut self, simd: S, board: &mut PackedBoard) {
        loop {
            match settle(simd, board) {
                Outcome::Dead => {}
                Outcome::Solved => self.solved(simd, board),
                Outcome::Stuck if total(board.decided) >= TWO_LEFT && self.only_counts() => self.count(2),
                Outcome::Stuck => {
                    board.split(simd, choose(simd, board), self.pending.push());
                    continue;
                }
            }
            if self.is_small()
                && let Some(next) = self.pop()
            {
                board.copy(simd, next);
            } else {
                return;
            }
        }
    }

    /// Whether several solutions may be counted without being seen.
    #[inline(always)]
    pub fn only_counts(&self) -> bool {
        self.listed.is_none()
    }

    /// Whether the next solution is to be written out: it is listed, or may be the only one.
    #[inline(always)]
    pub fn wants_solution(&self) -> bool {
        self.found == 0 || !self.only_counts()
    }

    /// Counts a solved board, which is looked at only if the search [wants it](Self::wants_solution).
    #[inline(always)]
    pub fn solved<S: Simd>(&mut self, simd: S, board: &PackedBoard) {
        if self.wants_solution() {
            let last = self.listed.as_mut().and_then(|listed| {
                listed.push(Grid::EMPTY);
                listed.last_mut()
            });
            convert::write_solution(simd, board, last.unwrap_or(&mut self.solution));
        }
        self.count(1);
    }

    /// Counts so many solutions.
    #[inline(always)]
    pub fn count(&mut self, solutions: u64) {
        self.found = self.limit.min(self.found + solutions);
        self.deadline = self.tried + PATIENCE;
    }

    /// Runs the search to its end: board by board while it is small, and otherwise on all lanes.
    #[inline(never)]
    pub fn finish(&mut self, level: Level) {
        while !self.is_over() {
            if self.tried >= self.deadline {
                self.escape(level);
            }
            if !self.is_small() {
                dispatch!(level, simd => lanes::run(simd, self));
            } else if let Some(&(mut board)) = self.pop() {
                dispatch!(level, simd => self.visit(simd, &mut board));
            }
        }
    }

    /// Whether the search would leave the lanes mostly idle, or is likely to end before it has filled them.
    #[inline(always)]
    fn is_small(&self) -> bool {
        self.tried < ALONE || self.pending.len() <= FEW
    }

    /// Lets the weighted search lead the way to the next solution.
    #[cold]
    pub fn escape(&mut self, level: Level) {
        // One proof at the root is cheaper than one for each pending board.
        if let Some((grid, except)) = self.root.take().filter(|_| self.found < 2) {
            self.pending.clear();
            self.found = 0;
            dispatch!(level, simd => first_board(simd, &grid, except, self.pending.push()));
        }
        self.tried += weighted::advance(&mut self.pending);
        self.deadline = self.tried + PATIENCE;
    }
}

/// Sets `board` to the givens of `grid`, less the candidate `except`.
#[inline(always)]
fn first_board<S: Simd>(simd: S, grid: &Grid, except: Option<(Cell, Digit)>, board: &mut PackedBoard) {
    convert::read_givens(simd, grid, board);
    if let Some((cell, digit)) = except {
        board.store_without(board.load(simd), Spot::from(cell).in_cell(simd, DigitSet::of(digit)));
    }
}

impl<S: Simd> Work<S> for Backtracker {
    #[inline(always)]
    fn renew(&mut self, _: S, _: usize) {}

    #[inline(always)]
    fn search(&mut self, _: usize) -> &mut Self {
        self
    }
}
