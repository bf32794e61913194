//! Singles: a cell must hold some digit, and a unit must hold every digit, so a last choice is the true one.

use alloc::vec::Vec;

use crate::logic::geometry::{SCAN_ORDER, seeing_any, units};
use crate::logic::position::Position;
use crate::{
    Candidate, CandidateSet, Cell, CellSet, Difficulty, Digit, DigitSet, Pattern, Step, Technique, Unit, UnitKind,
};

const IN_BOX: Difficulty = Technique::HiddenSingle.lowest();
const IN_LINE: Difficulty = *Technique::HiddenSingle.range().end();
const NAKED: Difficulty = Technique::NakedSingle.lowest();

/// Fills the one empty cell of a unit.
pub fn last_value(position: &Position) -> Option<Step> {
    SCAN_ORDER.into_iter().zip(alone(position.blanks)).find_map(|(kind, lone)| {
        let unit = *units(kind).iter().find(|unit| !(unit.cells() & lone).is_empty())?;
        last_in(position, unit, (unit.cells() & lone).first()?)
    })
}

#[inline]
fn last_in(position: &Position, unit: Unit, cell: Cell) -> Option<Step> {
    let digit = position.candidates.digits(cell).first()?;
    Some(Step::placing(Technique::LastValue, cell, digit, Pattern::LastValue { unit, cell, digit }))
}

/// Places a digit that has one place in a unit. Order: unit, digit.
pub fn hidden(position: &Position) -> Option<Step> {
    let mut lone = [[CellSet::EMPTY; 3]; 9];
    for digit in DigitSet::ALL {
        lone[digit.index()] = alone(position.candidates.places(digit));
    }
    SCAN_ORDER.into_iter().enumerate().find_map(|(index, kind)| {
        let all = lone.iter().fold(CellSet::EMPTY, |all, lone| all | lone[index]);
        let unit = *units(kind).iter().find(|unit| !(unit.cells() & all).is_empty())?;
        let (cell, digit) = DigitSet::ALL
            .iter()
            .find_map(|digit| Some(((lone[digit.index()][index] & unit.cells()).first()?, digit)))?;
        Some(hidden_in(unit, cell, digit))
    })
}

#[inline]
fn hidden_in(unit: Unit, cell: Cell, digit: Digit) -> Step {
    let step = Step::placing(Technique::HiddenSingle, cell, digit, Pattern::HiddenSingle { unit, cell, digit });
    Step { difficulty: if unit.kind() == UnitKind::Box { IN_BOX } else { IN_LINE }, ..step }
}

/// Fills the first of `cells` that has one candidate.
pub fn naked(position: &Position, cells: CellSet) -> Option<Step> {
    let cell = (naked_cells(position) & cells).first()?;
    let digit = position.candidates.digits(cell).first()?;
    Some(Step::placing(Technique::NakedSingle, cell, digit, Pattern::NakedSingle { cell, digit }))
}

/// Every last value and hidden single, each cell by its easiest unit.
pub fn all_in_units(position: &Position) -> Vec<Step> {
    let only_in =
        |cell: Cell, cells: CellSet| cell.units().into_iter().find(|unit| unit.cells() & cells == CellSet::of(cell));
    let singles =
        position.candidates.iter().filter_map(|Candidate { cell, digit }| match only_in(cell, position.blanks) {
            Some(unit) => last_in(position, unit, cell),
            None => Some(hidden_in(only_in(cell, position.candidates.places(digit))?, cell, digit)),
        });
    singles.collect()
}

/// Places hidden and naked singles no harder than `limit` until none is left, many at a time, and returns them.
///
/// A single stays one until it is placed, so the position reached does not depend on the order.
pub fn fill(position: &mut Position, limit: Difficulty) -> CandidateSet {
    let (mut placed, mut examined) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
    let mut before = CellSet::EMPTY;
    while position.blanks != before && limit >= IN_BOX {
        before = position.blanks;
        let naked = if limit >= NAKED { naked_cells(position) } else { CellSet::EMPTY };
        for digit in DigitSet::ALL {
            let places = position.candidates.places(digit) & position.blanks;
            let mut singles = naked & places;
            if places != core::mem::replace(examined.places_mut(digit), places) {
                singles |= if limit >= IN_LINE { hidden_cells(places) } else { alone(places)[0] };
            }
            *position.candidates.places_mut(digit) = places - seeing_any(singles);
            *placed.places_mut(digit) |= singles;
            position.blanks -= singles;
        }
        position.candidates = position.candidates & CandidateSet::product(position.blanks, DigitSet::ALL);
    }
    placed
}

/// The cells that have one candidate.
#[inline]
pub fn naked_cells(position: &Position) -> CellSet {
    let [one, two] = position.cells_with_at_least();
    one - two
}

/// Those of a digit's places that are its only one in some unit.
#[inline]
pub fn hidden_cells(places: CellSet) -> CellSet {
    let [in_box, in_column, in_row] = alone(places);
    in_box | in_column | in_row
}

/// Those of `cells` that are alone in their unit, for each kind of unit in [`SCAN_ORDER`].
#[inline(always)]
fn alone(cells: CellSet) -> [CellSet; 3] {
    let alone = cells.alone();
    SCAN_ORDER.map(|kind| alone[kind as usize])
}
