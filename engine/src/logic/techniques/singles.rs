//! Singles: a cell must hold some digit, and a unit must hold every digit, so a last choice is the true one.

use crate::logic::geometry::{SCAN_ORDER, units};
use crate::logic::position::Position;
use crate::{CellSet, Difficulty, DigitSet, Pattern, Step, Technique, UnitKind};

const IN_BOX: Difficulty = Technique::HiddenSingle.lowest();
const IN_LINE: Difficulty = *Technique::HiddenSingle.range().end();
const NAKED: Difficulty = Technique::NakedSingle.lowest();

/// Fills the one empty cell of a unit.
pub fn last_value(position: &Position) -> Option<Step> {
    SCAN_ORDER.into_iter().zip(alone(position.blanks)).find_map(|(kind, lone)| {
        let unit = *units(kind).iter().find(|unit| !(unit.cells() & lone).is_empty())?;
        let cell = (unit.cells() & lone).first()?;
        let digit = position.candidates.digits(cell).first()?;
        Some(Step::placing(Technique::LastValue, cell, digit, Pattern::LastValue { unit, cell, digit }))
    })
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
        let step = Step::placing(Technique::HiddenSingle, cell, digit, Pattern::HiddenSingle { unit, cell, digit });
        Some(Step { difficulty: if kind == UnitKind::Box { IN_BOX } else { IN_LINE }, ..step })
    })
}

/// Fills the first cell that has one candidate.
pub fn naked(position: &Position) -> Option<Step> {
    let cell = naked_cells(position).first()?;
    let digit = position.candidates.digits(cell).first()?;
    Some(Step::placing(Technique::NakedSingle, cell, digit, Pattern::NakedSingle { cell, digit }))
}

/// Places hidden and naked singles no harder than `limit` until none is left, many at a time.
///
/// A single stays one until it is placed, so the position reached does not depend on the order.
pub fn fill(position: &mut Position, limit: Difficulty) {
    let mut before = CellSet::EMPTY;
    while position.blanks != before && limit >= IN_BOX {
        before = position.blanks;
        let naked = if limit >= NAKED { naked_cells(position) } else { CellSet::EMPTY };
        for digit in DigitSet::ALL {
            let places = position.candidates.places(digit);
            let hidden = if limit >= IN_LINE { hidden_cells(places) } else { alone(places)[0] };
            position.place(hidden | naked & places, digit);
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

/// Those of `cells` that are alone in their box, in their column and in their row: all units at once, by arithmetic.
#[inline(always)]
fn alone(cells: CellSet) -> [CellSet; 3] {
    const FIRST_COLUMN: u128 = CellSet::ALL.bits() / 0o777;
    const LAST_COLUMN: u128 = FIRST_COLUMN << 8;
    const BOX_CORNERS: u128 = 0o111 | 0o111 << 27 | 0o111 << 54;
    // Adds up three counts that lie `gap` bits apart. A count is a pair of bits: at least one, and at least two.
    let add = |(one, two): (u128, u128), gap: u32| {
        let (b, c) = (one >> gap, one >> (2 * gap));
        (one | b | c, two | two >> gap | two >> (2 * gap) | one & b | (one | b) & c)
    };
    let bits = cells.bits();
    let thirds = add((bits, 0), 9);
    let crowded_boxes = (add(thirds, 1).1 & BOX_CORNERS) * 0o007_007_007;
    let crowded_columns = (add(thirds, 27).1 & 0o777) * FIRST_COLUMN;
    // Subtracting one clears the lowest bit of each row, and adding 255 carries what is left into the row's top bit.
    let rest = bits & ((bits | LAST_COLUMN) - FIRST_COLUMN);
    let top = (((rest & !LAST_COLUMN) + (LAST_COLUMN - FIRST_COLUMN)) | rest) & LAST_COLUMN;
    let crowded_rows = top | (top - (top >> 8));
    [crowded_boxes, crowded_columns, crowded_rows].map(|crowded| CellSet::from_bits(bits & !crowded))
}
