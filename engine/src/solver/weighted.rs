//! The search that learns where a grid's contradiction lies.
//!
//! A sparse grid can hide a contradiction in a few cells that all have three or more candidates. Guessing in cells
//! with two then meets it again under every filling of the rest of the grid. This search may branch on any of the 324
//! constraints (a cell needs a digit; a unit needs a place for a digit), and takes the one with the least options for
//! its weight. The weight grows each time a guess on that constraint fails, which draws the search to the trouble.

use alloc::vec::Vec;

use fearless_simd::Simd;

use super::board::{Board, Outcome};
use crate::{Cell, CellSet, Digit, DigitSet, Unit};

/// Takes boards from `pending` until one leads to a solution, and puts back what is left to try.
#[inline(always)]
pub fn next_solution<S: Simd>(simd: S, pending: &mut Vec<Board>, tried: &mut u64) -> Option<Board> {
    let mut weights = [1; 324];
    let mut guesses: Vec<(Board, usize)> = Vec::new();
    loop {
        let (mut board, cause) = match guesses.pop() {
            Some((board, constraint)) => (board, Some(constraint)),
            None => (pending.pop()?, None),
        };
        *tried += 1;
        match board.settle(simd) {
            Outcome::Dead => cause.into_iter().for_each(|constraint| weights[constraint] += 1),
            Outcome::Solved => {
                pending.extend(guesses.iter().map(|(board, _)| board));
                return Some(board);
            }
            Outcome::Stuck => {
                let (constraint, cell, digit) = tightest(&board, &weights);
                guesses.push((board.without(simd, cell.into(), digit), constraint));
                guesses.push((board.with(simd, cell.into(), DigitSet::of(digit)), constraint));
            }
        }
    }
}

/// The open constraint with the least options for its weight, and its first option.
#[inline(always)]
fn tightest(board: &Board, weights: &[u64; 324]) -> (usize, Cell, Digit) {
    let mut best = None;
    let (mut least, mut heaviest) = (1, 0);
    let mut offer = |constraint: usize, cells: CellSet, digits: DigitSet, options: usize| {
        if options > 1 && options as u64 * heaviest < least * weights[constraint] {
            (least, heaviest) = (options as u64, weights[constraint]);
            best = cells.first().zip(digits.first()).map(|(cell, digit)| (constraint, cell, digit));
        }
    };
    let mut places = [CellSet::EMPTY; 9];
    for cell in Cell::all() {
        let candidates = board.candidates(cell.into());
        offer(cell.index(), CellSet::of(cell), candidates, candidates.len());
        candidates.iter().for_each(|digit| places[digit.index()].insert(cell));
    }
    for digit in Digit::all() {
        for unit in Unit::ALL {
            let cells = places[digit.index()] & unit.cells();
            offer(81 + 27 * digit.index() + unit.index(), cells, DigitSet::of(digit), cells.len());
        }
    }
    best.expect("a stuck board has an undecided cell")
}
