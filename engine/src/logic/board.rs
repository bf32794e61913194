//! A position with the tables that the harder techniques read.

use super::geometry::{HOMES, Slots, count, seeing_any};
use super::position::Position;
use crate::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, MarkedCell, Pattern, Step, Unit};

/// A [`Position`] with its pencil marks laid out, so that it can also be read by cell and by unit.
#[derive(Clone, Debug)]
pub(super) struct MarkedBoard {
    pub position: Position,
    /// What has changed since the search at hand last found nothing. It may pass over the rest.
    pub changes: Changes,
    digits: [DigitSet; 81],
    slots: [[Slots; 9]; 27],
    empty: [Slots; 27],
    missing: [u8; 9],
}

/// The cells and the digits of some candidates that have gone.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Changes {
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Changes {
    pub const ALL: Self = Self { cells: CellSet::ALL, digits: DigitSet::ALL };
}

/// For each rung of a ladder, what has changed since it last had no step.
#[derive(Clone, Debug)]
pub(super) struct ChangeLog<const RUNGS: usize> {
    /// The candidates when the rungs were last tried.
    seen: CandidateSet,
    pub by_rung: [Changes; RUNGS],
}

impl<const RUNGS: usize> ChangeLog<RUNGS> {
    pub const NEW: Self = Self { seen: CandidateSet::EMPTY, by_rung: [Changes::ALL; RUNGS] };

    /// Moves on to `position`, which has no candidate that the last one lacked.
    pub fn advance(&mut self, position: &Position) {
        let gone = core::mem::replace(&mut self.seen, position.candidates) - position.candidates;
        let (cells, digits) = (gone.cells(), gone.all_digits());
        for changes in &mut self.by_rung {
            *changes = Changes { cells: changes.cells | cells, digits: changes.digits | digits };
        }
    }
}

impl MarkedBoard {
    /// The board of a solved puzzle.
    pub const FULL: Self = Self {
        position: Position { candidates: CandidateSet::EMPTY, blanks: CellSet::EMPTY },
        changes: Changes::ALL,
        digits: [DigitSet::EMPTY; 81],
        slots: [[0; 9]; 27],
        empty: [0; 27],
        missing: [0; 9],
    };

    pub fn new(position: &Position) -> Self {
        let mut board = Self::FULL;
        board.move_to(position);
        board
    }

    /// Becomes the board of `position`, in a time that grows with the difference.
    pub fn move_to(&mut self, position: &Position) {
        let before = core::mem::replace(&mut self.position, *position);
        for digit in DigitSet::ALL {
            let changed = before.candidates.places(digit) ^ position.candidates.places(digit);
            if !changed.is_empty() {
                changed.iter().for_each(|cell| self.toggle(Candidate { cell, digit }));
                let boxes = &self.slots[..9];
                self.missing[digit.index()] = boxes.iter().map(|slots| u8::from(slots[digit.index()] != 0)).sum();
            }
        }
        for cell in before.blanks ^ position.blanks {
            for (unit, slot) in HOMES[cell.index()] {
                self.empty[unit.index()] ^= slot;
            }
        }
    }

    /// Takes out a candidate for the sake of argument. The counts of empty cells and missing digits stand.
    pub fn strike(&mut self, candidate: Candidate) {
        if self.position.candidates.contains(candidate) {
            self.position.candidates.remove(candidate);
            self.toggle(candidate);
        }
        self.changes.cells.insert(candidate.cell);
        self.changes.digits.insert(candidate.digit);
    }

    #[inline]
    fn toggle(&mut self, Candidate { cell, digit }: Candidate) {
        self.digits[cell.index()] ^= DigitSet::of(digit);
        for (unit, slot) in HOMES[cell.index()] {
            self.slots[unit.index()][digit.index()] ^= slot;
        }
    }

    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.position.candidates.places(digit)
    }

    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    /// The digits that any of `cells` may hold.
    #[inline]
    pub fn digits_of(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.digits(cell))
    }

    /// The cells that have changed, and those that see a changed one among `partners`.
    pub fn near_changes(&self, partners: CellSet) -> CellSet {
        self.changes.cells | seeing_any(self.changes.cells & partners)
    }

    pub fn marked(&self, cell: Cell) -> MarkedCell {
        MarkedCell { cell, digits: self.digits(cell) }
    }

    /// The candidates that are one of `digits` in one of `cells`.
    #[inline]
    pub fn among(&self, cells: CellSet, digits: DigitSet) -> CandidateSet {
        self.position.candidates & CandidateSet::product(cells, digits)
    }

    /// What `step` removes, where placing a digit counts as removing the other candidates of its cell.
    pub fn removals(&self, step: &Step) -> CandidateSet {
        step.placement.map_or(step.removals, |placed| self.among(CellSet::of(placed.cell), !DigitSet::of(placed.digit)))
    }

    /// The candidates that `pattern` rules out.
    pub fn removed_by(&self, pattern: &Pattern) -> CandidateSet {
        pattern.scope() & self.position.candidates
    }

    /// Visits each set of up to `largest` of `cells`, with its size and its digits. It may pass over those that have
    /// more than `spare` digits beyond their size.
    pub fn each_subset(
        &self,
        cells: CellSet,
        largest: usize,
        spare: usize,
        visit: &mut dyn FnMut(CellSet, usize, DigitSet),
    ) {
        let mut open = [(CellSet::EMPTY, DigitSet::EMPTY, cells); 10];
        let mut size = 0;
        loop {
            let (chosen, digits, rest) = &mut open[size];
            let Some(cell) = rest.first().filter(|_| size < largest) else {
                let Some(smaller) = size.checked_sub(1) else { return };
                size = smaller;
                continue;
            };
            rest.remove(cell);
            let larger = (*chosen | CellSet::of(cell), *digits | self.digits(cell), *rest);
            if count(larger.1.bits()) <= largest + spare {
                size += 1;
                open[size] = larger;
                visit(larger.0, size, larger.1);
            }
        }
    }

    /// The places of each digit in `unit`.
    #[inline]
    pub fn slots_by_digit(&self, unit: Unit) -> &[Slots; 9] {
        &self.slots[unit.index()]
    }

    /// The candidates of each cell of `unit`, as bits.
    #[inline]
    pub fn digits_by_slot(&self, unit: Unit) -> [u16; 9] {
        let mut digits = [0; 9];
        digits.iter_mut().zip(unit.cell_list()).for_each(|(digits, &cell)| *digits = self.digits(cell).bits());
        digits
    }

    /// The number of empty cells in `unit`.
    #[inline]
    pub fn empty_cells(&self, unit: Unit) -> usize {
        count(self.empty[unit.index()])
    }

    /// How many more times `digit` must be placed.
    #[inline]
    pub fn missing(&self, digit: Digit) -> usize {
        self.missing[digit.index()].into()
    }
}
