//! Pairs, triplets and quads.
//!
//! The cells of a unit hold different digits. So if some cells have only as many digits between them, they use those
//! digits up; and if some digits have only as many places between them, they fill those places.
//!
//! A naked set and a hidden set always come together, dividing the unit's empty cells between them. Only the smaller
//! is sought, or the naked one where they are equal.

use super::combinations::{Combinations, overlaps_others};
use super::{Flow, GO_ON, Sink};
use crate::logic::board::MarkedBoard;
use crate::logic::geometry::{SCAN_ORDER, Slots, cells_in, count, indices, units};
use crate::{DigitSet, Pattern, Step, Technique, Unit};

/// Finds `size` cells of a unit that have `size` digits between them. Order: unit, set of cells.
pub fn naked(board: &MarkedBoard, size: usize, sink: Sink) -> Flow {
    let technique = [Technique::NakedPair, Technique::NakedTriplet, Technique::NakedQuad][size - 2];
    each_unit(board, 2 * size, |unit| {
        let masks = board.digits_by_slot(unit);
        Combinations::new(&masks, size).each(size, 0, |slots, digits| {
            if !overlaps_others(&masks, slots, digits) {
                return GO_ON;
            }
            let (cells, digits) = (cells_in(unit, slots), DigitSet::from_bits(digits));
            let removals = board.among(unit.cells() - cells, digits);
            sink(Step::removing(technique, removals, Pattern::NakedSet { unit, cells, digits }))
        })
    })
}

/// Finds `size` digits that have `size` places between them in a unit. Order: unit, set of digits.
pub fn hidden(board: &MarkedBoard, size: usize, sink: Sink) -> Flow {
    let technique = [Technique::HiddenPair, Technique::HiddenTriplet, Technique::HiddenQuad][size - 2];
    each_hidden_set(board, size, 2 * size + 1, |unit, slots, digits| {
        let cells = cells_in(unit, slots);
        let pattern = Pattern::HiddenSet { unit, cells, digits, single: None };
        sink(Step::removing(technique, board.among(cells, !digits), pattern))
    })
}

/// Finds a hidden set that leaves a further digit one place, and places it. Order: unit, set of digits, that digit.
pub fn direct_hidden(board: &MarkedBoard, size: usize, sink: Sink) -> Flow {
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriplet][size - 2];
    each_hidden_set(board, size, size + 1, |unit, slots, digits| {
        for digit in !digits {
            let places = board.slots_by_digit(unit)[digit.index()];
            if places & slots != 0 && count(places & !slots) == 1 {
                let pattern = Pattern::HiddenSet { unit, cells: cells_in(unit, slots), digits, single: Some(digit) };
                for cell in cells_in(unit, places & !slots) {
                    sink(Step::placing(technique, cell, digit, pattern.clone()))?;
                }
            }
        }
        GO_ON
    })
}

/// Visits the hidden sets whose cells have other candidates too.
fn each_hidden_set(
    board: &MarkedBoard,
    size: usize,
    fewest_empty: usize,
    mut visit: impl FnMut(Unit, Slots, DigitSet) -> Flow,
) -> Flow {
    each_unit(board, fewest_empty, |unit| {
        let masks = board.slots_by_digit(unit);
        Combinations::new(masks, size).each(size, 0, |digits, slots| {
            if overlaps_others(masks, digits, slots) { visit(unit, slots, DigitSet::from_bits(digits)) } else { GO_ON }
        })
    })
}

fn each_unit(board: &MarkedBoard, fewest_empty: usize, mut visit: impl FnMut(Unit) -> Flow) -> Flow {
    for kind in SCAN_ORDER {
        let suits =
            |unit: Unit| (board.empty_cells(unit) >= fewest_empty) & !(unit.cells() & board.changes.cells).is_empty();
        let suitable = units(kind).iter().rev().fold(0, |bits, &unit| bits << 1 | u16::from(suits(unit)));
        indices(suitable).try_for_each(|index| visit(units(kind)[index]))?;
    }
    GO_ON
}
