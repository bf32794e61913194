//! The bivalue universal grave.
//!
//! Suppose every empty cell has two candidates, and every digit two places in each unit that lacks it. Then from any
//! solution, giving each cell its other candidate makes a second. The puzzle has just one, so where a few extra
//! candidates are all that keep the grid from that state, one of them is true.

use super::combinations::Combinations;
use super::singles::hidden_cells;
use super::{Flow, GO_ON, Sink};
use crate::logic::board::MarkedBoard;
use crate::logic::geometry::{cells_in, count, seeing_all, shared_units, slots_of};
use crate::{Candidate, CandidateSet, CellSet, Difficulty, Digit, DigitSet, Escape, Pattern, Step, Technique, Unit};

/// Finds what follows from the extras. Order: types 1, 2, 4 and 3; within type 3, unit, size, set of cells.
pub fn grave(board: &MarkedBoard, sink: Sink) -> Flow {
    let Some(extras) = extras(board) else { return GO_ON };
    let (roofs, extra_digits) = (extras.cells(), extras.all_digits());
    let others = board.among(roofs, DigitSet::ALL) - extras;
    let mut offer = |tenths: usize, escape, removals: CandidateSet| {
        let step = Step::removing(Technique::Bug, removals, Pattern::Grave { extras, escape });
        if removals.is_empty() {
            GO_ON
        } else {
            sink(Step { difficulty: Difficulty::from_tenths(tenths as u8), ..step })
        }
    };
    if roofs.len() == 1 {
        return offer(56, Escape::OneCell, others);
    }
    if extra_digits.len() == 1 {
        offer(57, Escape::OneDigit, board.among(seeing_all(roofs), extra_digits))?;
    }
    let common = roofs.iter().fold(DigitSet::ALL, |common, roof| common & others.digits(roof));
    if let (2, Some(digit), Some(unit)) = (roofs.len(), common.single(), shared_units(roofs).next()) {
        offer(57, Escape::LockedDigit { unit, digit }, others - CandidateSet::of_digit(digit, roofs))?;
    }
    for unit in shared_units(roofs).filter(|_| extra_digits.len() > 1) {
        let masks = board.digits_by_slot(unit);
        for size in 2..=6 {
            let mut search = Combinations::new(&masks, size);
            search.eligible &= !slots_of(unit, roofs);
            search.each(size - 1, 0, |slots, digits| {
                let (cells, digits) = (cells_in(unit, slots), DigitSet::from_bits(digits));
                if !extra_digits.is_subset(digits) {
                    return GO_ON;
                }
                let removals = board.among(unit.cells() - cells - roofs, digits);
                offer(56 + size, Escape::NakedSet { unit, cells, digits }, removals)
            })?;
        }
    }
    GO_ON
}

/// The candidates without which the grid would be a grave, if they are plain to see.
fn extras(board: &MarkedBoard) -> Option<CandidateSet> {
    let [_, _, crowded] = board.position.cells_with_at_least();
    // Each crowded cell needs an extra, and so a digit that no other crowded cell has in one of its units.
    if Digit::all().fold(crowded, |rest, digit| rest - hidden_cells(board.places(digit) & crowded)) != CellSet::EMPTY {
        return None;
    }
    let paired = |slots: u16| matches!(count(slots), 0 | 2);
    let mut extras = CandidateSet::EMPTY;
    for unit in Unit::ALL {
        for digit in DigitSet::ALL.iter().filter(|digit| !paired(board.slots_by_digit(unit)[digit.index()])) {
            let suspects = board.places(digit) & unit.cells() & crowded;
            suspects.first()?;
            if let Some(cell) = suspects.single() {
                extras.insert(Candidate { cell, digit });
            }
        }
    }
    let mut grave = board.clone();
    extras.iter().for_each(|extra| grave.strike(extra));
    let [_, two, three] = grave.position.cells_with_at_least();
    let bivalue = two - three == board.position.blanks;
    (bivalue && Unit::ALL.iter().flat_map(|&unit| *grave.slots_by_digit(unit)).all(paired)).then_some(extras)
}
