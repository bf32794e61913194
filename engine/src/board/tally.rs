//! Counting a set of cells in all 27 units at once, by arithmetic.

use core::ops::{BitAnd, BitOr, Shr};

use super::CellSet;

const FIRST_ROW: u128 = 0o777;
const FIRST_COLUMN: u128 = CellSet::ALL.bits() / FIRST_ROW;
const LAST_COLUMN: u128 = FIRST_COLUMN << 8;
const FIRST_BOX: u128 = 0o007_007_007;
const BOX_CORNERS: u128 = 0o111 | 0o111 << 27 | 0o111 << 54;

impl CellSet {
    /// Its cells that are alone in their box, in their row and in their column. Of a digit's places, these are the
    /// hidden singles.
    #[inline(always)]
    pub fn alone(self) -> [Self; 3] {
        let bits = self.bits();
        let [boxes, columns] = Tally::of_boxes_and_columns(bits);
        // Subtracting one clears the lowest bit of each row.
        let rows = occupied_rows(bits & ((bits | LAST_COLUMN) - FIRST_COLUMN));
        let crowded = [
            (boxes.twice & BOX_CORNERS) * FIRST_BOX,
            rows | (rows - (rows >> 8)),
            (columns.twice & FIRST_ROW) * FIRST_COLUMN,
        ];
        crowded.map(|crowded| Self::from_bits(bits & !crowded))
    }

    /// Whether it has a cell in every box, row and column.
    #[inline(always)]
    pub fn meets_every_unit(self) -> bool {
        let [boxes, columns] = Tally::of_boxes_and_columns(self.bits());
        BOX_CORNERS & !boxes.once | FIRST_ROW & !columns.once | LAST_COLUMN & !occupied_rows(self.bits()) == 0
    }
}

/// The last cell of each row that has one of `bits`: adding 255 to a row carries any other into its top bit.
#[inline(always)]
fn occupied_rows(bits: u128) -> u128 {
    (((bits & !LAST_COLUMN) + (LAST_COLUMN - FIRST_COLUMN)) | bits) & LAST_COLUMN
}

/// For each group of cells, at its first cell: whether it holds one or more, and two or more. Other bits mean nothing.
#[derive(Clone, Copy)]
pub(crate) struct Tally<Word> {
    pub once: Word,
    pub twice: Word,
}

impl Tally<u128> {
    #[inline(always)]
    fn of_boxes_and_columns(bits: u128) -> [Self; 2] {
        let thirds_of_columns = Self { once: bits, twice: 0 }.join(9);
        [thirds_of_columns.join(1), thirds_of_columns.join(27)]
    }
}

impl<Word: Copy + BitAnd<Output = Word> + BitOr<Output = Word> + Shr<u32, Output = Word>> Tally<Word> {
    /// Joins three groups that lie `gap` cells apart.
    #[inline(always)]
    pub fn join(self, gap: u32) -> Self {
        let shifted = |by: u32| Self { once: self.once >> by, twice: self.twice >> by };
        Self::sum([self, shifted(gap), shifted(2 * gap)])
    }

    #[inline(always)]
    pub fn sum([a, b, c]: [Self; 3]) -> Self {
        let shared = a.once & b.once | (a.once | b.once) & c.once;
        Self { once: a.once | b.once | c.once, twice: a.twice | b.twice | c.twice | shared }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Cell, CellSet, Rng, Unit};

    #[test]
    fn the_arithmetic_agrees_with_counting_unit_by_unit() {
        let mut rng = Rng::new(1);
        for density in (0..=30).cycle().take(500) {
            let cells: CellSet = Cell::all().filter(|_| rng.below(30) < density).collect();
            let is_alone = |cell: &Cell, kind: usize| (cell.units()[kind].cells() & cells).len() == 1;
            assert_eq!(cells.alone(), [0, 1, 2].map(|kind| cells.iter().filter(|cell| is_alone(cell, kind)).collect()));
            assert_eq!(cells.meets_every_unit(), Unit::ALL.iter().all(|unit| !(unit.cells() & cells).is_empty()));
        }
    }
}
