//! A puzzle in the making.

use crate::{CandidateSet, Cell, CellSet, Digit, DigitSet, Grid};

/// A full grid with some cells blanked, kept so that singles are quick to see.
#[derive(Clone, Copy, Debug)]
pub(super) struct Draft {
    pub givens: Grid,
    pub solution: Grid,
    pub clues: usize,
    pub blanks: CellSet,
    /// The cells of each digit in the solution.
    placed: CandidateSet,
    /// The digits given in each unit.
    given_in: [DigitSet; 27],
    /// For each digit, the cells of the boxes, of the rows and of the columns in which it is not given.
    lacking: [[CellSet; 3]; 9],
}

impl Draft {
    /// The draft in which every cell of `solution` is given.
    pub fn full(solution: Grid) -> Self {
        Self {
            givens: solution,
            solution,
            clues: 81,
            blanks: CellSet::EMPTY,
            placed: solution.placed(),
            given_in: [DigitSet::ALL; 27],
            lacking: [[CellSet::EMPTY; 3]; 9],
        }
    }

    /// The draft of a puzzle and its solution.
    pub fn new(givens: &Grid, solution: Grid) -> Self {
        let mut draft = Self::full(solution);
        givens.blanks().iter().for_each(|cell| draft.hide(cell));
        draft
    }

    /// The digit that the solution has in `cell`.
    #[inline]
    pub fn digit(&self, cell: Cell) -> Digit {
        self.solution.get(cell).expect("a solution is full")
    }

    /// Blanks a given.
    #[inline]
    pub fn hide(&mut self, cell: Cell) {
        self.givens.set(cell, None);
        self.clues -= 1;
        self.toggle(cell);
    }

    /// Gives a blank.
    #[inline]
    pub fn show(&mut self, cell: Cell) {
        self.givens.set(cell, self.digit(cell));
        self.clues += 1;
        self.toggle(cell);
    }

    #[inline]
    fn toggle(&mut self, cell: Cell) {
        let digit = self.digit(cell);
        self.blanks ^= CellSet::of(cell);
        for (unit, lacking) in cell.units().into_iter().zip(&mut self.lacking[digit.index()]) {
            self.given_in[unit.index()] ^= DigitSet::of(digit);
            *lacking ^= unit.cells();
        }
    }

    /// The digits that no given rules out of a blank.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        cell.units().iter().fold(DigitSet::ALL, |left, unit| left - self.given_in[unit.index()])
    }

    /// The blanks that no given rules `digit` out of.
    #[inline]
    fn places(&self, digit: Digit) -> CellSet {
        self.lacking[digit.index()].iter().fold(self.blanks, |places, &lacking| places & lacking)
    }

    /// Whether the givens alone make a blank a naked or a hidden single.
    #[inline]
    pub fn is_single(&self, cell: Cell) -> bool {
        let digit = self.digit(cell);
        let rivals = self.places(digit) & cell.peers();
        let naked = self.candidates(cell) == DigitSet::of(digit);
        cell.units().iter().fold(naked, |single, unit| single | (unit.cells() & rivals).is_empty())
    }

    /// Whether the digit of a blank can swap with another digit, along a ring of blanks, for a second solution.
    #[inline]
    pub fn can_swap(&self, cell: Cell) -> bool {
        let digit = self.digit(cell);
        let free = self.places(digit);
        // Most other digits cannot even make way in the cell's own units.
        let stuck = cell.peers() - free;
        let others = Digit::all()
            .fold(0, |bits, other| bits | u16::from((self.placed.places(other) & stuck).is_empty()) << other.index());
        (DigitSet::from_bits(others) - DigitSet::of(digit)).iter().any(|other| {
            let both = self.placed.places(digit) | self.placed.places(other);
            ring(cell, both, free & self.places(other)).is_some()
        })
    }
}

/// The cells that must swap two digits if `cell` does, where `both` are the cells of those digits. Fails unless all of
/// them are `free` to.
#[inline]
pub(super) fn ring(cell: Cell, both: CellSet, free: CellSet) -> Option<CellSet> {
    let (mut ring, mut new) = (CellSet::of(cell), CellSet::of(cell));
    while !new.is_empty() && new.is_subset(free) {
        new = (new.iter().fold(CellSet::EMPTY, |seen, cell| seen | cell.peers()) & both) - ring;
        ring |= new;
    }
    new.is_empty().then_some(ring)
}
