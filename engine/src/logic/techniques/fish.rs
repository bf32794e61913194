//! X-wings, swordfish and jellyfish.
//!
//! Each of some parallel lines, the bases, needs the digit once, and no two can share a crossing line. If their places
//! lie in just as many crossing lines, the covers, then they supply the digit to every cover, and no other cell of a
//! cover can hold it.

use alloc::vec::Vec;

use super::combinations::{Combinations, overlaps_others};
use super::{Flow, GO_ON, Sink};
use crate::logic::board::Board;
use crate::logic::geometry::{indices, units};
use crate::{CandidateSet, CellSet, Pattern, Step, Technique, Unit, UnitKind};

/// Finds a fish with `size` bases. Order: columns as bases before rows, set of bases, digit.
pub fn fish(board: &Board, size: usize, sink: Sink) -> Flow {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][size - 2];
    for (base_kind, cover_kind) in [(UnitKind::Column, UnitKind::Row), (UnitKind::Row, UnitKind::Column)] {
        let mut found = Vec::new();
        // With fewer lines to fill, the other lines form a smaller fish that removes the same.
        for digit in board.changes.digits.iter().filter(|&digit| board.missing(digit) >= 2 * size) {
            let masks = core::array::from_fn(|line| board.slots_by_digit(units(base_kind)[line])[digit.index()]);
            Combinations::new(&masks, size).each(size, 0, |bases, covers| {
                if overlaps_others(&masks, bases, covers) {
                    found.push((bases, digit, covers));
                }
                GO_ON
            })?;
        }
        found.sort_unstable();
        for (bases, digit, covers) in found {
            let lines = |kind, bits| indices(bits).map(|line| units(kind)[line]).collect::<Vec<_>>();
            let places = |lines: &[Unit]| lines.iter().flat_map(|line| line.cells() & board.places(digit)).collect();
            let (bases, covers) = (lines(base_kind, bases), lines(cover_kind, covers));
            let cells: CellSet = places(&bases);
            let removals = CandidateSet::of_digit(digit, places(&covers) - cells);
            sink(Step::removing(technique, removals, Pattern::Fish { digit, bases, covers, cells }))?;
        }
    }
    GO_ON
}
