//! Rectangles as players use them: unique, avoidable and hidden ones.
//!
//! Four cells in two rows, two columns and two boxes are the smallest ring of [`unique`](super::unique). The argument
//! asks only that none of them is a given. So it still holds when a corner has lost one of the two digits, and when a
//! corner has been filled, which makes the rectangle an avoidable one.

use super::unique::Ring;
use super::{Flow, GO_ON, Sink, offer};
use crate::logic::board::MarkedBoard;
use crate::logic::geometry::{count, units};
use crate::{CandidateSet, Cell, CellSet, DigitSet, Escape, Pattern, Step, Technique, Unit, UnitKind};

/// Finds every use of a rectangle that has a corner with nothing but its two digits. `entries` are the digits placed
/// since the puzzle was set.
pub fn rectangles(board: &MarkedBoard, entries: &CandidateSet, sink: Sink) -> Flow {
    let at = |row: usize, column: usize| units(UnitKind::Row)[row].cell_list()[column];
    let mut digits: [DigitSet; 81] = core::array::from_fn(|index| board.digits(at(index / 9, index % 9)));
    for digit in DigitSet::ALL {
        entries.places(digit).iter().for_each(|cell| digits[cell.index()].insert(digit));
    }
    let pairs = || (0..9).flat_map(|second| (0..second).map(move |first| (first, second)));
    for (top, bottom) in pairs() {
        for (left, right) in pairs().filter(|(left, right)| (top / 3 == bottom / 3) != (left / 3 == right / 3)) {
            let corners = [(top, left), (top, right), (bottom, right), (bottom, left)].map(|(r, c)| at(r, c));
            let held = corners.map(|cell| digits[cell.index()]);
            let (falling, rising) = (held[0] & held[2], held[1] & held[3]);
            for a in falling {
                for b in rising - DigitSet::of(a) {
                    let pair = DigitSet::of(a) | DigitSet::of(b);
                    let met_already = b < a && pair.is_subset(falling & rising);
                    if !met_already && held.iter().any(|held| held.is_subset(pair)) {
                        use_rectangle(board, corners, pair, sink)?;
                    }
                }
            }
        }
    }
    GO_ON
}

/// `corners` go round the rectangle.
fn use_rectangle(board: &MarkedBoard, corners: [Cell; 4], digits: DigitSet, sink: Sink) -> Flow {
    let cells = CellSet::from_iter(corners);
    let is_open = cells.is_subset(board.position.blanks);
    let technique = if is_open { Technique::UniqueRectangle } else { Technique::AvoidableRectangle };
    Ring { board, cells, digits, every_set: true }.uses(&mut |_, step| sink(Step { technique, ..step }))?;
    if !is_open {
        return GO_ON;
    }
    let extras = board.among(cells, !digits);
    let roofs = extras.cells();
    let mut offer =
        |technique, escape| offer(board, technique, Pattern::UniqueLoop { cells, digits, extras, escape }, sink);
    let lines = |cell: Cell| [cell.units()[1], cell.units()[2]];
    for digit in digits {
        let confined = |line: Unit| {
            count(board.slots_by_digit(line)[digit.index()]) == 2
                && (board.places(digit) & line.cells()).is_subset(cells)
        };
        for (index, cell) in corners.into_iter().enumerate() {
            let opposite = corners[(index + 2) % 4];
            if roofs.len() > 1 && !roofs.contains(opposite) && lines(cell).into_iter().all(confined) {
                offer(Technique::HiddenRectangle, Escape::Corner { cell, digit })?;
            }
            if index < 2 && roofs == CellSet::of(cell) | CellSet::of(opposite) {
                let parallels = [0, 1].map(|kind| [lines(cell)[kind], lines(opposite)[kind]]);
                if let Some(lines) = parallels.into_iter().find(|lines| lines.iter().copied().all(confined)) {
                    offer(Technique::UniqueRectangle, Escape::Diagonal { lines, digit })?;
                }
            }
        }
    }
    GO_ON
}
