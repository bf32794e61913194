//! Unique rectangles and loops.
//!
//! Take a ring of empty cells in which every unit that it touches holds two, one from an odd and one from an even
//! position. If the solution had only two digits there, swapping them would give a second solution. The puzzle has
//! just one, so some cell of the ring holds one of its other candidates, the extras. Cells with extras are roofs.

use super::GO_ON;
use super::combinations::Combinations;
use super::singles::hidden_cells;
use crate::logic::board::Board;
use crate::logic::geometry::{cells_in, count, indices, seeing_all, shared_units, slots_of};
use crate::{CandidateSet, Cell, CellSet, Difficulty, DigitSet, Escape, Pattern, Step, Technique, Unit};

/// Finds the easiest use of any ring. Order: rating, type, ring as the walk from each bivalue cell meets it.
pub fn unique_loop(board: &Board) -> Option<Step> {
    let [_, two, three] = board.position.cells_with_at_least();
    let mut best = None;
    for start in two - three {
        let digits = board.digits(start);
        let pool = digits.iter().fold(CellSet::ALL, |pool, digit| pool & board.places(digit));
        // A cell of a ring has a second in each of its units.
        let mut usable = pool;
        while usable.contains(start) && !hidden_cells(usable).is_empty() {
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
            Search { board, start, digits, pool, bivalue: two - three, best: &mut best }.walk(path, start, None);
        }
    }
    best.map(|(_, step)| step)
}

/// What decides between two uses of rings: the rating, then the type.
type Rank = (Difficulty, u8);

/// A depth-first walk through the cells that have both digits of a bivalue cell.
struct Search<'a> {
    board: &'a Board,
    start: Cell,
    digits: DigitSet,
    pool: CellSet,
    bivalue: CellSet,
    best: &'a mut Option<(Rank, Step)>,
}

#[derive(Clone, Copy)]
struct Path {
    cells: CellSet,
    /// The cells that may yet take an even position, and an odd one: those that see no cell in such a position.
    open: [CellSet; 2],
    /// A bit for each unit that holds just one cell of the path.
    units: u32,
    length: usize,
    roofs: usize,
    /// The extras of every cell tried so far from this path. A third roof is accepted only while there is just one.
    noticed: DigitSet,
}

impl Search<'_> {
    fn walk(&mut self, mut path: Path, cell: Cell, arrived_by: Option<Unit>) {
        path.units ^= cell.units().iter().fold(0, |bits, unit| bits | 1 << unit.index());
        path.open[path.length % 2] -= cell.peers();
        path.cells.insert(cell);
        path.length += 1;
        if path.units == 0 {
            // Two cells in each unit leave no way on, so this is a ring or a dead end.
            let closes = |unit: &Unit| Some(*unit) != arrived_by && unit.cells().contains(self.start);
            if cell.units().iter().any(closes) {
                self.use_ring(path.cells);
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
        let mut fillers = (path.open[0] | path.open[1]) - path.cells;
        if path.roofs >= 2 && count(path.noticed.bits()) > 1 {
            fillers &= self.bivalue;
        }
        let mut lacking = path.units;
        while lacking != 0 && !(Unit::ALL[lacking.trailing_zeros() as usize].cells() & fillers).is_empty() {
            lacking &= lacking - 1;
        }
        lacking == 0
    }

    fn use_ring(&mut self, cells: CellSet) {
        let (board, digits) = (self.board, self.digits);
        let extras = board.among(cells, !digits);
        let (roofs, extra_digits) = (extras.cells(), extras.all_digits());
        let mut offer = |kind: u8, surcharge: usize, escape, removals: CandidateSet| {
            let (technique, base) = match cells.len() {
                4 => (Technique::UniqueRectangle, 45),
                6 => (Technique::UniqueLoop, 46),
                8 => (Technique::UniqueLoop, 47),
                _ => (Technique::UniqueLoop, 50),
            };
            let difficulty = Difficulty::from_tenths(base + surcharge as u8);
            // Explainer adds in floating point, where 4.6 + 0.1 and 4.6 + 0.3 fall just short of 4.7 and 4.9.
            let rank = (difficulty, if base == 46 && surcharge % 2 == 1 { 0 } else { kind });
            if !removals.is_empty() && self.best.as_ref().is_none_or(|(best, _)| rank < *best) {
                let pattern = Pattern::UniqueLoop { cells, digits, extras, escape };
                *self.best = Some((rank, Step { difficulty, ..Step::removing(technique, removals, pattern) }));
            }
        };
        if roofs.len() == 1 {
            return offer(1, 0, Escape::OneCell, board.among(roofs, digits));
        }
        if extra_digits.len() == 1 {
            offer(2, 0, Escape::OneDigit, board.among(seeing_all(roofs), extra_digits));
        }
        if roofs.len() != 2 {
            return;
        }
        if extra_digits.len() > 1 {
            for size in extra_digits.len()..=4 {
                for unit in shared_units(roofs) {
                    let set = RoofSet { board, unit, size, roofs, extras: extra_digits };
                    set.naked(|escape, removals| offer(3, size - 1, escape, removals));
                    set.hidden(digits, |escape, removals| offer(3, size - 2, escape, removals));
                }
            }
        }
        for digit in digits {
            if let Some(unit) = shared_units(roofs).find(|unit| board.places(digit) & unit.cells() == roofs) {
                let removals = board.among(roofs, digits - DigitSet::of(digit));
                return offer(4, 0, Escape::LockedDigit { unit, digit }, removals);
            }
        }
    }
}

/// The search for a set of `size` in a unit, in which two roofs together count as one cell.
struct RoofSet<'a> {
    board: &'a Board,
    unit: Unit,
    size: usize,
    roofs: CellSet,
    extras: DigitSet,
}

impl RoofSet<'_> {
    /// One roof holds an extra, so the roofs act as a cell with the extras as its candidates.
    fn naked(&self, mut visit: impl FnMut(Escape, CandidateSet)) {
        let Self { board, unit, size, roofs, extras } = *self;
        if board.empty_cells(unit) < 2 * size {
            return;
        }
        let in_both = roofs.iter().fold(extras, |digits, roof| digits & board.digits(roof));
        let masks = board.digits_by_slot(unit);
        let mut search = Combinations::new(&masks, size);
        search.eligible &= !slots_of(unit, roofs);
        let _ = search.each(size - 1, extras.bits(), |slots, digits| {
            let (cells, digits) = (cells_in(unit, slots), DigitSet::from_bits(digits));
            if board.digits_of(cells) | in_both == digits {
                visit(Escape::NakedSet { unit, cells, digits }, board.among(unit.cells() - cells - roofs, digits));
            }
            GO_ON
        });
    }

    /// At most one roof holds a digit of the ring, so the roofs act as one place for those two digits.
    fn hidden(&self, pair: DigitSet, mut visit: impl FnMut(Escape, CandidateSet)) {
        let Self { board, unit, size, roofs, extras } = *self;
        if board.empty_cells(unit) <= 2 * size {
            return;
        }
        let masks = board.slots_by_digit(unit).map(|slots| slots & !slots_of(unit, roofs));
        let eligible = (board.digits_of(unit.cells()) - pair - extras).bits();
        let covered = indices(pair.bits()).fold(0, |slots, digit| slots | masks[digit]);
        if count(covered) < size {
            let _ =
                Combinations { masks: &masks, eligible, cover: size - 1 }.each(size - 2, covered, |digits, slots| {
                    let (cells, digits) = (cells_in(unit, slots), DigitSet::from_bits(digits) | pair);
                    visit(Escape::HiddenSet { unit, cells, digits }, board.among(cells, !digits));
                    GO_ON
                });
        }
    }
}
