//! Sue de Coq.
//!
//! Take two or three cells where a line meets a box, the core, with some more cells of the line and some more of the
//! box, the sides. The digits of a side can come once each in that side and the core, and the core's other digits once
//! each in the core. If that makes just as many digits as there are cells, each of them does come there, and so nowhere
//! else in its unit.

use alloc::vec::Vec;

use super::{Flow, GO_ON, Sink, offer};
use crate::logic::board::MarkedBoard;
use crate::logic::geometry::{count, has_several, units};
use crate::{CellSet, DigitSet, Pattern, Side, Technique, Unit, UnitKind};

/// Finds every Sue de Coq.
pub fn sue_de_coq(board: &MarkedBoard, sink: Sink) -> Flow {
    let (mut in_line, mut in_box) = (Vec::new(), Vec::new());
    for &box_ in units(UnitKind::Box) {
        for &line in &Unit::ALL[9..] {
            let meeting = box_.cells() & line.cells() & board.position.blanks;
            let cores = meeting.iter().map(|cell| meeting - CellSet::of(cell)).chain([meeting]);
            for core in cores.filter(|&core| has_several(core)) {
                let digits = board.digits_of(core);
                let spare = count(digits.bits()).saturating_sub(core.len());
                if spare < 2 {
                    continue;
                }
                sides(board, line, core, digits, &mut in_line);
                if !in_line.is_empty() {
                    sides(board, box_, core, digits, &mut in_box);
                }
                for &(a, taken) in &in_line {
                    for &(b, _) in in_box.iter().filter(|(_, also)| taken + also == spare) {
                        if (a.cells & b.cells).is_empty() && (a.digits & b.digits & digits).is_empty() {
                            let pattern =
                                Pattern::SueDeCoq { core, sides: [a, b], digits: digits - a.digits - b.digits };
                            offer(board, Technique::SueDeCoq, pattern, sink)?;
                        }
                    }
                }
            }
        }
    }
    GO_ON
}

/// The sets of cells of `unit` that must take some of the core's `digits`, each with how many it takes.
fn sides(board: &MarkedBoard, unit: Unit, core: CellSet, digits: DigitSet, found: &mut Vec<(Side, usize)>) {
    found.clear();
    let others = (unit.cells() & board.position.blanks) - core;
    board.each_subset(others, others.len().saturating_sub(1), 2, &mut |cells, size, own| {
        let taken = size.saturating_sub(count((own - digits).bits()));
        if taken > 0 && count(own.bits()) > size {
            found.push((Side { unit, cells, digits: own }, taken));
        }
    });
}
