//! Unique rectangles and loops.
//!
//! Take a ring of empty cells in which every unit that it touches holds two, one from an odd and one from an even
//! position. If the solution had only two digits there, swapping them would give a second solution. The puzzle has
//! just one, so some cell of the ring holds one of its other candidates, the extras. Cells with extras are roofs.

use alloc::vec::Vec;

use super::combinations::Combinations;
use super::singles::hidden_cells;
use super::{Flow, GO_ON, Sink};
use crate::board::Units;
use crate::logic::board::MarkedBoard;
use crate::logic::geometry::{cells_in, count, has_several, indices, shared_units, slots_of};
use crate::{CandidateSet, Cell, CellSet, Difficulty, DigitSet, Escape, Pattern, Step, Technique, Unit};

/// Finds the uses of rings of `fewest` cells or more. Order: rating, type, ring as the walk from each bivalue cell meets
/// it.
pub fn unique_loops(board: &MarkedBoard, fewest: usize, sink: Sink) -> Flow {
    let mut uses = Vec::new();
    for (cells, digits) in rings(board).into_iter().filter(|(cells, _)| cells.len() >= fewest) {
        Ring { board, cells, digits, every_set: false }.uses(&mut |kind, step| {
            let rank = (step.difficulty, kind);
            uses.insert(uses.partition_point(|&(earlier, _)| earlier <= rank), (rank, step));
            GO_ON
        })?;
    }
    uses.into_iter().try_for_each(|(_, step)| sink(step))
}

/// The cells and the two digits of each ring.
fn rings(board: &MarkedBoard) -> Vec<(CellSet, DigitSet)> {
    let [_, two, three, four] = board.position.cells_with_at_least();
    let mut rings = Vec::new();
    for start in two - three {
        let digits = board.digits(start);
        let pool = digits.iter().fold(CellSet::ALL, |pool, digit| pool & board.places(digit));
        // A cell of a ring has a second in each of its units. And without a second bivalue cell there are three roofs
        // or more, so each has just one extra.
        let (mut usable, mut before) = (pool, CellSet::EMPTY);
        while usable.contains(start) && usable != before {
            before = usable;
            usable -= if has_several(usable - three) { CellSet::EMPTY } else { four };
            usable -= hidden_cells(usable);
        }
        if usable.contains(start) {
            let path = Path {
                cells: CellSet::EMPTY,
                open: [usable; 2],
                units: 0,
                length: 0,
                roofs: 0,
                noticed: DigitSet::EMPTY,
            };
            RingFinder { board, start, digits, pool, bivalue: two - three, rings: &mut rings }.walk(path, start, None);
        }
    }
    rings
}

/// A depth-first walk through the cells that have both digits of a bivalue cell.
struct RingFinder<'a> {
    board: &'a MarkedBoard,
    start: Cell,
    digits: DigitSet,
    pool: CellSet,
    bivalue: CellSet,
    rings: &'a mut Vec<(CellSet, DigitSet)>,
}

#[derive(Clone, Copy)]
struct Path {
    cells: CellSet,
    /// The cells that may yet take an even position, and an odd one: those that see no cell in such a position.
    open: [CellSet; 2],
    /// The units that hold just one cell of the path.
    units: Units,
    length: usize,
    roofs: usize,
    /// The extras of every cell tried so far from this path. A third roof is accepted only while there is just one.
    noticed: DigitSet,
}

impl RingFinder<'_> {
    fn walk(&mut self, mut path: Path, cell: Cell, arrived_by: Option<Unit>) {
        path.units ^= cell.unit_bits();
        path.open[path.length % 2] -= cell.peers();
        path.cells.insert(cell);
        path.length += 1;
        if path.units == 0 {
            // Two cells in each unit leave no way on, so this is a ring or a dead end.
            let closes = |unit: &Unit| Some(*unit) != arrived_by && unit.cells().contains(self.start);
            if cell.units().iter().any(closes) && !self.rings.contains(&(path.cells, self.digits)) {
                self.rings.push((path.cells, self.digits));
            }
            return;
        }
        let open = path.open[path.length % 2] - path.cells;
        if !self.can_close(&path) {
            return;
        }
        for unit in cell.units().into_iter().filter(|&unit| Some(unit) != arrived_by) {
            for next in (self.pool & unit.cells()) - path.cells {
                let extras = self.board.digits(next) - self.digits;
                path.noticed |= extras;
                if open.contains(next) && (extras.is_empty() || path.roofs < 2 || path.noticed.single().is_some()) {
                    self.walk(Path { roofs: path.roofs + usize::from(!extras.is_empty()), ..path }, next, Some(unit));
                }
            }
        }
    }

    /// Whether each unit with one cell of the path can still get its second.
    fn can_close(&self, path: &Path) -> bool {
        let fillers = (path.open[0] | path.open[1]) - path.cells;
        // Once no third roof can come, each roof that is left serves one unit of each kind that no bivalue cell does.
        if count(path.noticed.bits()) > 1 {
            let unserved = (fillers & self.bivalue).iter().fold(path.units, |units, cell| units & !cell.unit_bits());
            if [0, 9, 18].into_iter().any(|kind| count((unserved >> kind) as u16) > 2_usize.saturating_sub(path.roofs))
            {
                return false;
            }
        }
        let mut lacking = path.units;
        while lacking != 0 && !(Unit::ALL[lacking.trailing_zeros() as usize].cells() & fillers).is_empty() {
            lacking &= lacking - 1;
        }
        lacking == 0
    }
}

/// Cells that cannot all hold one of two digits.
pub(super) struct Ring<'a> {
    pub board: &'a MarkedBoard,
    pub cells: CellSet,
    pub digits: DigitSet,
    /// Whether to seek the naked sets that Explainer passes over for the hidden set beside them, or for want of a digit.
    pub every_set: bool,
}

impl Ring<'_> {
    /// Visits the steps of types 1 to 4, each with the rank of its type among those of its rating.
    pub fn uses(&self, visit: &mut dyn FnMut(u8, Step) -> Flow) -> Flow {
        let Self { board, cells, digits, .. } = *self;
        let extras = board.among(cells, !digits);
        let (roofs, extra_digits) = (extras.cells(), extras.all_digits());
        let mut offer = |kind: u8, surcharge: usize, escape| {
            let pattern = Pattern::UniqueLoop { cells, digits, extras, escape };
            let mut removals = board.removed_by(&pattern);
            if let Escape::NakedSet { unit, .. } = escape {
                removals = removals & CandidateSet::product(unit.cells(), DigitSet::ALL);
            }
            if removals.is_empty() {
                return GO_ON;
            }
            let (technique, base) = match cells.len() {
                4 => (Technique::UniqueRectangle, 45),
                6 => (Technique::UniqueLoop, 46),
                8 => (Technique::UniqueLoop, 47),
                _ => (Technique::UniqueLoop, 50),
            };
            let difficulty = Difficulty::from_tenths(base + surcharge as u8);
            // Explainer adds in floating point, where 4.6 + 0.1 and 4.6 + 0.3 fall just short of 4.7 and 4.9.
            let rank = if base == 46 && surcharge % 2 == 1 { 0 } else { kind };
            visit(rank, Step { difficulty, ..Step::removing(technique, removals, pattern) })
        };
        if roofs.len() == 1 {
            return offer(1, 0, Escape::OneCell);
        }
        if extra_digits.len() == 1 {
            offer(2, 0, Escape::OneDigit)?;
        }
        if roofs.len() != 2 {
            return GO_ON;
        }
        if extra_digits.len() > 1 {
            for size in extra_digits.len()..=4 {
                for unit in shared_units(roofs) {
                    let set = RoofSet { ring: self, unit, size, roofs, extras: extra_digits };
                    set.naked(&mut |escape| offer(3, size - 1, escape))?;
                    set.hidden(&mut |escape| offer(3, size - 2, escape))?;
                }
            }
        }
        for digit in digits {
            if let Some(unit) = shared_units(roofs).find(|unit| board.places(digit) & unit.cells() == roofs) {
                return offer(4, 0, Escape::LockedDigit { unit, digit });
            }
        }
        GO_ON
    }
}

/// The search for a set of `size` in a unit, in which two roofs together count as one cell.
struct RoofSet<'a> {
    ring: &'a Ring<'a>,
    unit: Unit,
    size: usize,
    roofs: CellSet,
    extras: DigitSet,
}

impl RoofSet<'_> {
    /// One roof holds an extra, so the roofs act as a cell with the extras as its candidates.
    fn naked(&self, visit: &mut dyn FnMut(Escape) -> Flow) -> Flow {
        let Self { ring: &Ring { board, every_set, .. }, unit, size, roofs, extras } = *self;
        if board.empty_cells(unit) < 2 * size && !every_set {
            return GO_ON;
        }
        let in_both = roofs.iter().fold(extras, |digits, roof| digits & board.digits(roof));
        let masks = board.digits_by_slot(unit);
        let mut search = Combinations::new(&masks, size);
        search.eligible &= !slots_of(unit, roofs);
        search.each(size - 1, extras.bits(), |slots, digits| {
            let (cells, digits) = (cells_in(unit, slots), DigitSet::from_bits(digits));
            if every_set || board.digits_of(cells) | in_both == digits {
                visit(Escape::NakedSet { unit, cells, digits })?;
            }
            GO_ON
        })
    }

    /// At most one roof holds a digit of the ring, so the roofs act as one place for those two digits.
    fn hidden(&self, visit: &mut dyn FnMut(Escape) -> Flow) -> Flow {
        let Self { ring: &Ring { board, digits: pair, .. }, unit, size, roofs, extras } = *self;
        let open = board.digits_of(unit.cells());
        if board.empty_cells(unit) <= 2 * size || !pair.is_subset(open) {
            return GO_ON;
        }
        let masks = board.slots_by_digit(unit).map(|slots| slots & !slots_of(unit, roofs));
        let covered = indices(pair.bits()).fold(0, |slots, digit| slots | masks[digit]);
        if count(covered) >= size {
            return GO_ON;
        }
        let search = Combinations { masks: &masks, eligible: (open - pair - extras).bits(), cover: size - 1 };
        search.each(size - 2, covered, |digits, slots| {
            visit(Escape::HiddenSet { unit, cells: cells_in(unit, slots), digits: DigitSet::from_bits(digits) | pair })
        })
    }
}
