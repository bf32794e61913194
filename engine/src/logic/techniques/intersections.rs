//! Pointing and claiming.
//!
//! A unit, the base, must hold each digit. If all of a digit's places there also lie in a second unit, the cover,
//! then the cover gets its one copy from those places, and no other cell of it can hold the digit.

use core::array;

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

fn search(board: &MarkedBoard, technique: Technique, sink: Sink) -> Flow {
    let claiming = technique == Technique::Claiming;
    for kind in [UnitKind::Column, UnitKind::Row] {
        let confined = confined(board, kind, claiming);
        if confined.as_flattened().iter().fold(0, |all, digits| all | digits) == 0 {
            continue;
        }
        for (major, minor) in (0..27).map(|index| (index / 3, index % 3)) {
            let (line, third) = match kind {
                _ if claiming => (major, minor),
                UnitKind::Row => (major / 3 * 3 + minor, major % 3),
                _ => (major % 3 * 3 + minor, major / 3),
            };
            for digit in DigitSet::from_bits(confined[line][third]) {
                let line = units(kind)[line];
                let [box_, ..] = line.cell_list()[3 * third].units();
                let (base, cover) = if claiming { (line, box_) } else { (box_, line) };
                let cells = board.places(digit) & base.cells();
                let removals = CandidateSet::of_digit(digit, (board.places(digit) & cover.cells()) - cells);
                let pattern = Pattern::Intersection { digit, base, cover, cells, single: None };
                sink(Step::removing(technique, removals, pattern))?;
            }
        }
    }
    GO_ON
}

/// For each third of each line of a kind, which is where the line meets a box: the digits there that are in the rest of
/// the cover, and not in the rest of the base.
fn confined(board: &MarkedBoard, kind: UnitKind, claiming: bool) -> [[u16; 3]; 9] {
    let mut thirds = [[0; 3]; 9];
    for (thirds, &line) in thirds.iter_mut().zip(units(kind)) {
        let digits = board.digits_by_slot(line);
        *thirds = array::from_fn(|third| digits[3 * third] | digits[3 * third + 1] | digits[3 * third + 2]);
    }
    for band in thirds.as_chunks_mut::<3>().0 {
        let all = *band;
        for (line, third) in (0..9).map(|index| (index / 3, index % 3)) {
            let in_line = all[line][(third + 1) % 3] | all[line][(third + 2) % 3];
            let in_box = all[(line + 1) % 3][third] | all[(line + 2) % 3][third];
            band[line][third] &= (in_line ^ in_box) & if claiming { in_box } else { in_line };
        }
    }
    thirds
}
