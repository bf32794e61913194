//! X-wings, swordfish and jellyfish, with fins and without.
//!
//! Each of some parallel lines, the bases, needs the digit once, and no two can share a crossing line. If their places
//! lie in just as many crossing lines, the covers, then they supply the digit to every cover, and no other cell of a
//! cover can hold it.
//!
//! If the bases have further places in one box, the fins, then either one of those is true or the fish is. A cell of a
//! cover in that box loses the digit both ways. That needs no place of the fish itself in the box: a sashimi fish.

use alloc::vec::Vec;

use super::combinations::{Combinations, overlaps_others};
use super::{Flow, GO_ON, Sink, offer};
use crate::logic::board::MarkedBoard;
use crate::logic::geometry::{count, indices, units};
use crate::sort::sorted;
use crate::{CellSet, Digit, Pattern, Technique, Unit, UnitKind};

/// The kinds of the bases and of the covers.
const DIRECTIONS: [[UnitKind; 2]; 2] = [[UnitKind::Column, UnitKind::Row], [UnitKind::Row, UnitKind::Column]];

/// Finds a fish with `size` bases. Order: columns as bases before rows, set of bases, digit.
pub fn fish(board: &MarkedBoard, size: usize, sink: Sink) -> Flow {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][size - 2];
    for kinds in DIRECTIONS {
        let mut found = Vec::new();
        // With fewer lines to fill, the other lines form a smaller fish that removes the same.
        for digit in board.changes.digits.iter().filter(|&digit| board.missing(digit) >= 2 * size) {
            let masks = masks(board, digit, kinds[0]);
            Combinations::new(&masks, size).each(size, 0, |bases, covers| {
                if overlaps_others(&masks, bases, covers) {
                    found.push((bases, digit, covers));
                }
                GO_ON
            })?;
        }
        for (bases, digit, covers) in sorted(found) {
            offer(board, technique, pattern(board, digit, kinds, [bases, covers]), sink)?;
        }
    }
    GO_ON
}

/// Finds a finned or sashimi fish with `size` bases.
pub fn finned(board: &MarkedBoard, size: usize, sink: Sink) -> Flow {
    const THIRDS: [u16; 3] = [0o007, 0o070, 0o700];
    let technique = [Technique::FinnedXWing, Technique::FinnedSwordfish, Technique::FinnedJellyfish][size - 2];
    for kinds in DIRECTIONS {
        for digit in board.changes.digits.iter().filter(|&digit| board.missing(digit) > size) {
            let masks = masks(board, digit, kinds[0]);
            // The fins lie in one or two crossing lines of their box, and a cover in the third or the other two.
            for fin_lines in 1..=2 {
                Combinations::new(&masks, size + fin_lines).each(size, 0, |bases, crossed| {
                    for (third, line) in indices(crossed).map(|line| (THIRDS[line / 3], 1 << line)) {
                        let outside = if fin_lines == 1 { line } else { third & !line };
                        let covers = crossed & !outside;
                        let finned =
                            indices(bases).fold(0, |bits, base| bits | u16::from(masks[base] & outside != 0) << base);
                        let band = THIRDS[finned.trailing_zeros() as usize / 3 % 3];
                        if count(covers) == size
                            && finned & !band == 0
                            && indices(band & !bases).any(|other| masks[other] & covers & third != 0)
                            && indices(finned).all(|base| masks[base] & covers != 0)
                        {
                            offer(board, technique, pattern(board, digit, kinds, [bases, covers]), sink)?;
                        }
                    }
                    GO_ON
                })?;
            }
        }
    }
    GO_ON
}

/// The places of `digit` in each line of a kind.
#[inline]
fn masks(board: &MarkedBoard, digit: Digit, kind: UnitKind) -> [u16; 9] {
    core::array::from_fn(|line| board.slots_by_digit(units(kind)[line])[digit.index()])
}

/// The fish whose bases and covers are the lines with these bits.
fn pattern(board: &MarkedBoard, digit: Digit, kinds: [UnitKind; 2], lines: [u16; 2]) -> Pattern {
    let [bases, covers] = [0, 1].map(|side| Vec::from_iter(indices(lines[side]).map(|line| units(kinds[side])[line])));
    let places =
        |lines: &[Unit]| lines.iter().fold(CellSet::EMPTY, |all, line| all | line.cells()) & board.places(digit);
    let (cells, fins) = (places(&bases) & places(&covers), places(&bases) - places(&covers));
    if fins.is_empty() {
        Pattern::Fish { digit, bases, covers, cells }
    } else {
        Pattern::FinnedFish { digit, bases, covers, cells, fins }
    }
}
