//! A puzzle in the making.

use crate::board::{HOMES, Slots, Units};
use crate::{Cell, CellSet, Digit, DigitSet, Grid};

/// A full grid with some cells blanked, kept so that singles are quick to see.
#[derive(Clone, Copy, Debug)]
pub(super) struct Draft {
    pub givens: Grid,
    pub solution: Grid,
    pub clues: usize,
    /// For each digit and row, the units of its cell in the solution.
    homes: [[Units; 9]; 9],
    /// For each digit, the units in which it is not given.
    lacking: [Units; 9],
    /// For each unit, the digits that are not given, and the blanks.
    missing: [DigitSet; 27],
    blanks: [Slots; 27],
}

impl Draft {
    /// The draft in which every cell of `solution` is given.
    pub fn full(solution: Grid) -> Self {
        let mut homes = [[0; 9]; 9];
        for (index, cell) in Cell::all().enumerate() {
            homes[usize::from(solution.0[index] - 1)][index / 9] = cell.unit_bits();
        }
        let (missing, blanks) = ([DigitSet::EMPTY; 27], [0; 27]);
        Self { givens: solution, solution, clues: 81, homes, lacking: [0; 9], missing, blanks }
    }

    /// The draft of a puzzle and its solution.
    pub fn new(givens: &Grid, solution: Grid) -> Self {
        let mut draft = Self::full(solution);
        givens.blanks().iter().for_each(|cell| draft.hide(cell));
        draft
    }

    pub fn blanks(&self) -> CellSet {
        CellSet::from_bits(self.blanks[9..18].iter().rev().fold(0, |bits, &row| bits << 9 | u128::from(row)))
    }

    /// The digit that the solution has in `cell`.
    #[inline]
    pub fn digit(&self, cell: Cell) -> Digit {
        self.solution.get(cell).expect("a solution is full")
    }

    /// Blanks a given.
    #[inline]
    pub fn hide(&mut self, cell: Cell) {
        self.toggle(cell);
        self.givens.set(cell, None);
        self.clues -= 1;
    }

    /// Gives a blank.
    #[inline]
    pub fn show(&mut self, cell: Cell) {
        self.toggle(cell);
        self.givens.set(cell, self.digit(cell));
        self.clues += 1;
    }

    #[inline]
    fn toggle(&mut self, cell: Cell) {
        let digit = self.digit(cell);
        self.lacking[digit.index()] ^= cell.unit_bits();
        for (unit, slot) in HOMES[cell.index()] {
            self.missing[unit.index()] ^= DigitSet::of(digit);
            self.blanks[unit.index()] ^= slot;
        }
    }

    /// The digits that are given in none of the units of `cell`.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        HOMES[cell.index()].iter().fold(DigitSet::ALL, |left, (unit, _)| left & self.missing[unit.index()])
    }

    /// Whether a given can go, if that is plain without a search.
    #[inline]
    pub fn can_spare(&self, cell: Cell) -> Option<bool> {
        let (digit, others) = (self.digit(cell), self.candidates(cell));
        let lacking = self.lacking[digit.index()] | cell.unit_bits();
        if others.is_empty() || self.is_only_place(cell, lacking) {
            return Some(true);
        }
        let can_swap = |other: Digit| {
            let free = lacking & self.lacking[other.index()];
            self.ring_is_within(free, cell, [other, digit])
        };
        others.iter().any(can_swap).then_some(false)
    }

    /// Whether one of the units of a given has no blank whose three units are all `lacking` its digit.
    #[inline]
    fn is_only_place(&self, cell: Cell, lacking: Units) -> bool {
        /// Each of three bits, as a third of a unit.
        const THIRDS: [u32; 8] = [0o000, 0o007, 0o070, 0o077, 0o700, 0o707, 0o770, 0o777];
        let [boxes, rows, columns] = [lacking, lacking >> 9, lacking >> 18];
        let (top, left) = (cell.row() / 3 * 3, cell.column() / 3 * 3);
        let open = [
            THIRDS[(rows >> top) as usize % 8] & ((columns >> left) % 8 * 0o111),
            THIRDS[(boxes >> top) as usize % 8] & columns,
            ((boxes >> (left / 3) & 0o111) * 7) & rows,
        ];
        let places = |kind: usize| open[kind] & u32::from(self.blanks[HOMES[cell.index()][kind].0.index()]);
        (places(0) == 0) | (places(1) == 0) | (places(2) == 0)
    }

    /// Whether `free` has every unit in which two digits must swap if they do in `cell`, which holds the second.
    #[inline]
    fn ring_is_within(&self, free: Units, cell: Cell, mut digits: [Digit; 2]) -> bool {
        let mut ring = cell.unit_bits();
        loop {
            let homes = self.homes[digits[0].index()].iter();
            let wider = homes.fold(0, |units, &home| units | if home & ring == 0 { 0 } else { home });
            if wider == ring || wider & !free != 0 {
                return wider == ring;
            }
            (ring, digits) = (wider, [digits[1], digits[0]]);
        }
    }
}
