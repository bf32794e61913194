//! Pointing and claiming.
//!
//! A unit, the base, must hold each digit. If all of a digit's places there also lie in a second unit, the cover,
//! then the cover gets its one copy from those places, and no other cell of it can hold the digit.

use super::{Flow, GO_ON, Sink};
use crate::logic::board::MarkedBoard;
use crate::logic::geometry::units;
use crate::{CandidateSet, DigitSet, Pattern, Step, Technique, UnitKind};

/// Finds a box whose places for a digit lie in one line. Order: columns before rows, box, line, digit.
pub fn pointing(board: &MarkedBoard, sink: Sink) -> Flow {
    search(board, Technique::Pointing, sink)
}

/// Finds a line whose places for a digit lie in one box. Order: columns before rows, line, box, digit.
pub fn claiming(board: &MarkedBoard, sink: Sink) -> Flow {
    search(board, Technique::Claiming, sink)
}

/// Finds a pointing that leaves its digit one place in another box, and places it there.
///
/// The scale also has a direct claiming, but wherever there is one, there is a direct pointing too.
pub fn direct_pointing(board: &MarkedBoard, sink: Sink) -> Flow {
    pointing(board, &mut |step| {
        let Pattern::Intersection { digit, base, cover, cells, .. } = step.pattern else { return GO_ON };
        for &other in units(UnitKind::Box) {
            let places = board.places(digit) & other.cells();
            let removed = places & step.removals.places(digit);
            if let Some(cell) = (places - removed).single().filter(|_| !removed.is_empty()) {
                let pattern = Pattern::Intersection { digit, base, cover, cells, single: Some(other) };
                sink(Step::placing(Technique::DirectPointing, cell, digit, pattern))?;
            }
        }
        GO_ON
    })
}

#[inline(always)]
fn search(board: &MarkedBoard, technique: Technique, sink: Sink) -> Flow {
    for kind in [UnitKind::Column, UnitKind::Row] {
        let lines = units(kind);
        // The candidates in each third of each line, which is where the line meets a box.
        let thirds: [[u16; 3]; 9] = core::array::from_fn(|line| {
            let digits = board.digits_by_slot(lines[line]);
            [0, 3, 6].map(|slot| digits[slot] | digits[slot + 1] | digits[slot + 2])
        });
        for major in 0..9 {
            for minor in 0..3 {
                let (line, third) = match (technique, kind) {
                    (Technique::Claiming, _) => (major, minor),
                    (_, UnitKind::Row) => (major / 3 * 3 + minor, major % 3),
                    _ => (major % 3 * 3 + minor, major / 3),
                };
                let band = line / 3;
                let in_line = thirds[line][(third + 1) % 3] | thirds[line][(third + 2) % 3];
                let in_box = thirds[band * 3 + (line + 1) % 3][third] | thirds[band * 3 + (line + 2) % 3][third];
                let box_ =
                    units(UnitKind::Box)[if kind == UnitKind::Row { band * 3 + third } else { third * 3 + band }];
                let (base, cover, confined) = match technique {
                    Technique::Claiming => (lines[line], box_, in_box & !in_line),
                    _ => (box_, lines[line], in_line & !in_box),
                };
                for digit in DigitSet::from_bits(thirds[line][third] & confined) {
                    let cells = board.places(digit) & base.cells();
                    let removals = CandidateSet::of_digit(digit, (board.places(digit) & cover.cells()) - cells);
                    let pattern = Pattern::Intersection { digit, base, cover, cells, single: None };
                    sink(Step::removing(technique, removals, pattern))?;
                }
            }
        }
    }
    GO_ON
}
