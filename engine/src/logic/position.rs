//! The candidates of a grid, as one set of cells for each digit.

use crate::board::bands::BandedCandidates;
use crate::{CandidateSet, CellSet, Digit, DigitSet, Grid, Step};

/// A puzzle part of the way to its solution. This is all that singles need, and it is cheap to copy and to change.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    pub candidates: CandidateSet,
    /// The empty cells. One that is down to a single candidate stays here until a step fills it.
    pub blanks: CellSet,
}

impl Position {
    /// Gives each empty cell the digits that it does not see.
    pub fn new(grid: &Grid) -> Self {
        let (candidates, blanks) = BandedCandidates::of_blanks(grid);
        Self { candidates: CandidateSet::from(&candidates), blanks }
    }

    /// Fills `cells` with `digit`, and removes it from the cells that see them.
    #[inline]
    pub fn place(&mut self, cells: CellSet, digit: Digit) {
        self.blanks -= cells;
        self.candidates = self.candidates - CandidateSet::product(cells, DigitSet::ALL);
        for cell in cells {
            *self.candidates.places_mut(digit) -= cell.peers();
        }
    }

    pub fn apply(&mut self, step: &Step) {
        match step.placement {
            Some(placed) => self.place(CellSet::of(placed.cell), placed.digit),
            None => self.candidates = self.candidates - step.removals,
        }
    }

    /// `step`, with all else that its figure removes here.
    pub fn in_full(&self, step: Step) -> Step {
        if step.placement.is_some() {
            return step;
        }
        Step { removals: step.removals | (step.pattern.scope() & self.candidates), ..step }
    }

    /// The cells that have at least one candidate, at least two, and so on.
    #[inline]
    pub fn cells_with_at_least<const N: usize>(&self) -> [CellSet; N] {
        let mut at_least = [CellSet::EMPTY; N];
        for digit in DigitSet::ALL {
            let places = self.candidates.places(digit);
            for count in (1..N).rev() {
                at_least[count] |= at_least[count - 1] & places;
            }
            at_least[0] |= places;
        }
        at_least
    }
}
