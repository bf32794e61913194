//! A position with the tables that the harder techniques read.

use super::position::Position;
use crate::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, MarkedCell, Step, Unit, UnitKind};

/// Some of the nine cells of a unit, as one bit for each in reading order.
pub(super) type Slots = u16;

/// A [`Position`] that can also be read by cell and by unit.
#[derive(Clone)]
pub(super) struct Board {
    pub position: Position,
    /// What has changed since the search at hand last found nothing. It may pass over the rest.
    pub changes: Changes,
    digits: [DigitSet; 81],
    slots: [[Slots; 9]; 27],
    empty: [u8; 27],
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

impl Board {
    pub fn new(position: &Position) -> Self {
        let mut board = Self {
            position: *position,
            changes: Changes::ALL,
            digits: [DigitSet::EMPTY; 81],
            slots: [[0; 9]; 27],
            empty: [0; 27],
            missing: [0; 9],
        };
        for digit in DigitSet::ALL {
            for cell in position.candidates.places(digit) {
                board.digits[cell.index()].insert(digit);
                for (unit, slot) in HOMES[cell.index()] {
                    board.slots[unit.index()][digit.index()] |= slot;
                }
            }
            let boxes = &board.slots[..9];
            board.missing[digit.index()] = boxes.iter().map(|slots| u8::from(slots[digit.index()] != 0)).sum();
        }
        board.empty = board.slots.map(|slots| count(slots.iter().fold(0, |all, slots| all | slots)) as u8);
        board
    }

    /// Takes out a candidate for the sake of argument. The counts of empty cells and missing digits stand.
    pub fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        self.position.candidates.places_mut(digit).remove(cell);
        self.digits[cell.index()].remove(digit);
        self.changes.cells.insert(cell);
        self.changes.digits.insert(digit);
        for (unit, slot) in HOMES[cell.index()] {
            self.slots[unit.index()][digit.index()] &= !slot;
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

    /// The places of each digit in `unit`.
    #[inline]
    pub fn slots_by_digit(&self, unit: Unit) -> &[Slots; 9] {
        &self.slots[unit.index()]
    }

    /// The candidates of each cell of `unit`, as bits.
    #[inline]
    pub fn digits_by_slot(&self, unit: Unit) -> [u16; 9] {
        CELLS[unit.index()].map(|cell| self.digits(cell).bits())
    }

    /// The number of empty cells in `unit`.
    #[inline]
    pub fn empty_cells(&self, unit: Unit) -> usize {
        self.empty[unit.index()].into()
    }

    /// How many more times `digit` must be placed.
    #[inline]
    pub fn missing(&self, digit: Digit) -> usize {
        self.missing[digit.index()].into()
    }
}

/// The number of one bits among nine. A table is faster than `count_ones` on a CPU not known to have it.
#[inline]
pub(super) fn count(bits: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut bits = 0;
        while bits < 512 {
            counts[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        counts
    };
    COUNTS[usize::from(bits) % 512].into()
}

/// Whether there are two or more cells, without counting them.
#[inline]
pub(super) fn has_several(cells: CellSet) -> bool {
    cells.bits() & cells.bits().wrapping_sub(1) != 0
}

/// The indices of the one bits, ascending.
#[inline]
pub(super) fn indices(bits: u16) -> impl Iterator<Item = usize> {
    DigitSet::from_bits(bits).iter().map(Digit::index)
}

/// The cells in some slots of a unit.
pub(super) fn cells_in(unit: Unit, slots: Slots) -> CellSet {
    indices(slots).map(|slot| CELLS[unit.index()][slot]).collect()
}

/// The slots of `unit` that hold any of `cells`.
pub(super) fn slots_of(unit: Unit, cells: CellSet) -> Slots {
    (cells & unit.cells()).iter().fold(0, |slots, cell| slots | HOMES[cell.index()][unit.kind() as usize].1)
}

/// The nine units of a kind.
#[inline]
pub(super) fn units(kind: UnitKind) -> &'static [Unit] {
    &Unit::ALL[kind as usize * 9..][..9]
}

/// The order in which singles and sets are sought.
pub(super) const SCAN_ORDER: [UnitKind; 3] = [UnitKind::Box, UnitKind::Column, UnitKind::Row];

/// The units that hold all of `cells`: a box before a line.
pub(super) fn shared_units(cells: CellSet) -> impl Iterator<Item = Unit> + Clone {
    cells.first().into_iter().flat_map(Cell::units).filter(move |unit| cells.is_subset(unit.cells()))
}

/// The cells that see all of `cells`.
pub(super) fn seeing_all(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |seeing, cell| seeing & cell.peers())
}

/// Those of `cells` that see `cell`: in its box, then in the rest of its row, then in the rest of its column.
#[inline]
pub(super) fn in_peer_order(cell: Cell, cells: CellSet) -> impl Iterator<Item = Cell> + Clone {
    let [box_, row, column] = cell.units().map(|unit| unit.cells() & cells & cell.peers());
    box_.iter().chain(row - box_).chain(column - box_)
}

/// The three units of each cell, and its slot in each.
static HOMES: [[(Unit, Slots); 3]; 81] = TABLES.0;
/// The cell in each slot of each unit.
static CELLS: [[Cell; 9]; 27] = TABLES.1;

#[expect(clippy::type_complexity, reason = "the two tables are built in one pass")]
const TABLES: ([[(Unit, Slots); 3]; 81], [[Cell; 9]; 27]) = {
    let mut homes = [[(Unit::ALL[0], 0); 3]; 81];
    let mut cells = [[Cell::from_index(0).unwrap(); 9]; 27];
    let mut index = 0;
    while index < 27 * 9 {
        let (unit, slot) = (Unit::ALL[index / 9], index % 9);
        let (row, column) = match unit.kind() {
            UnitKind::Box => (unit.position() / 3 * 3 + slot / 3, unit.position() % 3 * 3 + slot % 3),
            UnitKind::Row => (unit.position(), slot),
            UnitKind::Column => (slot, unit.position()),
        };
        let cell = Cell::new(row, column).unwrap();
        homes[cell.index()][unit.kind() as usize] = (unit, 1 << slot);
        cells[unit.index()][slot] = cell;
        index += 1;
    }
    (homes, cells)
};
