//! The 324 things that a solution needs.

use super::{Cell, Digit, Unit};

/// Candidates of which exactly one is true: those of a cell, or a digit's places in a unit.
///
/// The cells come first, then the nine digits of each unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Constraint(u16);

impl Constraint {
    pub const COUNT: usize = 81 + 27 * 9;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u16).map(Self)
    }

    /// The four that `digit` in `cell` would meet: of its cell, box, row and column.
    #[inline]
    pub fn of(cell: Cell, digit: Digit) -> [Self; 4] {
        let [box_, row, column] = cell.units();
        let within = |unit: Unit| Self((81 + unit.index() * 9 + digit.index()) as u16);
        [Self(cell.index() as u16), within(box_), within(row), within(column)]
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The cell that needs a digit, if this is one.
    pub fn cell(self) -> Option<Cell> {
        Cell::from_index(self.index())
    }

    /// The unit and the digit that it needs, unless this is a cell.
    pub fn unit(self) -> Option<(Unit, Digit)> {
        let index = self.index().checked_sub(81)?;
        Some((Unit::ALL[index / 9], Digit::from_index(index % 9)?))
    }
}
