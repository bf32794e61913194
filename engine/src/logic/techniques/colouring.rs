//! Simple colouring and remote pairs.
//!
//! Join cells of which exactly one holds a digit, and give joined cells opposite colours. Within a connected cluster,
//! the digit is then in all the cells of one colour and in none of the other. So a cell that sees both colours cannot
//! hold it, and a colour that has two cells in one unit is the false one.

use alloc::vec::Vec;

use super::{Flow, GO_ON, Sink, offer};
use crate::logic::board::MarkedBoard;
use crate::logic::geometry::{count, seeing_any};
use crate::{CellSet, DigitSet, Pattern, Technique, Unit};

/// Finds clusters of one digit, joined by the units in which it has two places.
pub fn simple(board: &MarkedBoard, sink: Sink) -> Flow {
    for digit in board.changes.digits {
        let joins = Unit::ALL.into_iter().filter(|&unit| count(board.slots_by_digit(unit)[digit.index()]) == 2);
        let joins: Vec<_> = joins.collect();
        let meeting = |cells: CellSet| joins.iter().copied().filter(move |unit| !(unit.cells() & cells).is_empty());
        let partners = |cells| meeting(cells).fold(CellSet::EMPTY, |all, unit| all | unit.cells());
        let places = board.places(digit);
        each_cluster(places & partners(places), &partners, &mut |colours| {
            let units = meeting(colours[0]).collect();
            let pattern = Pattern::Colouring { digits: DigitSet::of(digit), colours, units };
            offer(board, Technique::SimpleColouring, pattern, sink)
        })?;
    }
    GO_ON
}

/// Finds clusters of cells that have the same two candidates, joined where they see each other.
pub fn remote_pairs(board: &MarkedBoard, sink: Sink) -> Flow {
    let [_, two, three] = board.position.cells_with_at_least();
    let mut left = two - three;
    while let Some(cell) = left.first() {
        let digits = board.digits(cell);
        let alike = digits.iter().fold(left, |alike, digit| alike & board.places(digit));
        left -= alike;
        each_cluster(alike, &seeing_any, &mut |colours| {
            offer(board, Technique::RemotePair, Pattern::Colouring { digits, colours, units: Vec::new() }, sink)
        })?;
    }
    GO_ON
}

/// Visits the two colours of each cluster that has four or more of `cells`. A smaller one shows only an intersection or
/// a pair.
fn each_cluster(
    mut cells: CellSet,
    partners: &dyn Fn(CellSet) -> CellSet,
    visit: &mut dyn FnMut([CellSet; 2]) -> Flow,
) -> Flow {
    while let Some(first) = cells.first().filter(|_| cells.len() >= 4) {
        let (mut colours, mut new, mut turn) = ([CellSet::EMPTY; 2], CellSet::of(first), 0);
        while !new.is_empty() {
            colours[turn] |= new;
            cells -= new;
            (new, turn) = (partners(new) & cells, 1 - turn);
        }
        if (colours[0] | colours[1]).len() >= 4 {
            visit(colours)?;
        }
    }
    GO_ON
}
