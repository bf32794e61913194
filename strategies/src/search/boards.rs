//! The two boards that a search runs on.

use sudoku_engine::{Cell, Digit, DigitSet, Grid};

use super::routine::Board;
use crate::candidates::Candidates;
use crate::tree::Flow;

impl Board for Candidates {
    fn new(puzzle: &Grid) -> Option<Self> {
        Self::new(puzzle)
    }

    #[inline(always)]
    fn with(&mut self, cell: Cell, digit: Digit, explore: impl FnOnce(&mut Self) -> Flow) -> Flow {
        let mut child = self.clone();
        child.place(cell, digit);
        explore(&mut child)
    }

    fn solution(&self) -> Grid {
        self.grid()
    }
}

/// The board of a search that fills the blanks in reading order and deduces nothing.
///
/// Such a search looks at one cell a node, so it keeps only the digits that each unit lacks.
pub(super) struct Scan {
    lacking: [DigitSet; 32],
    blanks: [(Option<Cell>, [u8; 3]); 128],
    next: usize,
    grid: Grid,
}

impl Scan {
    /// The first blank cell, and its candidates.
    #[inline(always)]
    pub(super) fn first_blank(&self) -> Option<(Cell, DigitSet)> {
        let (cell, units) = self.blanks[self.next % 128];
        let [a, b, c] = units.map(|unit| self.lacking[usize::from(unit) % 32]);
        Some((cell?, a & b & c))
    }

    #[inline(always)]
    fn toggle(&mut self, units: [u8; 3], digit: Digit) {
        units.into_iter().for_each(|unit| self.lacking[usize::from(unit) % 32] ^= DigitSet::of(digit));
    }
}

impl Board for Scan {
    fn new(puzzle: &Grid) -> Option<Self> {
        let mut board = Self { lacking: [DigitSet::ALL; 32], blanks: [(None, [0; 3]); 128], next: 0, grid: *puzzle };
        let mut n = 0;
        for cell in Cell::all() {
            let units = cell.units().map(|unit| unit.index() as u8);
            match puzzle.get(cell) {
                Some(digit) => {
                    if units.iter().any(|&unit| !board.lacking[usize::from(unit)].contains(digit)) {
                        return None;
                    }
                    board.toggle(units, digit);
                }
                None => {
                    board.blanks[n] = (Some(cell), units);
                    n += 1;
                }
            }
        }
        Some(board)
    }

    #[inline(always)]
    fn with(&mut self, cell: Cell, digit: Digit, explore: impl FnOnce(&mut Self) -> Flow) -> Flow {
        let next = self.next;
        let units = self.blanks[next % 128].1;
        self.toggle(units, digit);
        self.grid.set(cell, digit);
        self.next = next + 1;
        explore(self)?;
        self.next = next;
        self.toggle(units, digit);
        Flow::Continue(())
    }

    fn solution(&self) -> Grid {
        self.grid
    }
}
