//! Singles: a cell must hold some digit, and a unit must hold every digit, so a last choice is the true one.

use alloc::vec::Vec;

use fearless_simd::{Simd, dispatch};

use crate::board::bands::{self, BandedCandidates};
use crate::logic::geometry::{SCAN_ORDER, units};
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
    let (mut open, mut placed) = (BandedCandidates::from(&position.candidates), BandedCandidates::default());
    if limit >= IN_BOX {
        dispatch!(bands::level(), simd => fill_bands(simd, &mut open, &mut placed, limit));
    }
    let placed = CandidateSet::from(&placed);
    *position = Position { candidates: CandidateSet::from(&open), blanks: position.blanks - placed.cells() };
    placed
}

/// Moves singles from `open` to `placed`, all that there are in each round.
#[inline(always)]
fn fill_bands<S: Simd>(simd: S, open: &mut BandedCandidates, placed: &mut BandedCandidates, limit: Difficulty) {
    let [no_lines, no_naked] = [IN_LINE, NAKED].map(|difficulty| if difficulty > limit { !0 } else { 0 });
    let mut filled = [0; 3];
    loop {
        // A cell that the last round filled still has its other digits, until this round takes them.
        let several = [open.tally(0).twice, open.tally(1).twice, open.tally(2).twice];
        for first in bands::vectors::<S>() {
            let (mut places, mut all) = (open.load(simd, first), placed.load(simd, first));
            for band in 0..3 {
                places[band] &= !filled[band];
            }
            let ([by_box, by_lines], mut singles) = (bands::crowded::<S>(places), places);
            for band in 0..3 {
                singles[band] &= !(by_box[band] & (by_lines[band] | no_lines) & (several[band] | no_naked));
            }
            let seen = bands::units_of::<S>(singles);
            for band in 0..3 {
                (places[band], all[band]) = (places[band] & !seen[band], all[band] | singles[band]);
            }
            open.store::<S>(first, places);
            placed.store::<S>(first, all);
        }
        let before =
            core::mem::replace(&mut filled, [placed.tally(0).once, placed.tally(1).once, placed.tally(2).once]);
        if filled == before {
            return;
        }
    }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Generator;

    #[test]
    fn filling_at_once_ends_where_single_steps_do() {
        for (puzzle, _) in Generator::new(1).unrated(0..40).unwrap() {
            let start = Position::new(&puzzle);
            assert!(start.blanks.iter().all(|cell| start.candidates.digits(cell) == puzzle.candidates(cell)));
            for limit in [Difficulty::MIN, IN_BOX, IN_LINE, NAKED] {
                let (mut at_once, mut by_steps, mut placed) = (start, start, CandidateSet::EMPTY);
                let next = |position: &Position| hidden(position).or_else(|| naked(position, CellSet::ALL));
                while let Some(step) = next(&by_steps).filter(|step| step.difficulty <= limit) {
                    by_steps.apply(&step);
                    placed.extend(step.placement);
                }
                assert_eq!(fill(&mut at_once, limit), placed);
                assert_eq!((at_once.candidates, at_once.blanks), (by_steps.candidates, by_steps.blanks));
            }
        }
    }
}
