//! Taking givens away while the solution stays the only one.
//!
//! A given can go unless some solution has another digit in its cell. Often that needs no search: a single
//! puts the digit straight back, or two digits can plainly swap. The other questions go to the solver, with one dig in
//! each of its lanes.

use core::slice;

use super::draft::Draft;
use crate::solver::{LANES, Question, Questions};
use crate::{Cell, CellSet, Grid, Rng, Solver};

/// One puzzle being dug. It tries each orbit once, in a random order.
#[derive(Clone, Debug)]
pub(super) struct Dig<'a> {
    pub draft: Draft,
    /// The number of clues at which to stop.
    floor: usize,
    orbits: &'a [CellSet],
    /// The cells that were given at the start.
    given: CellSet,
    /// Indices of `orbits`. The first `untried` are still to try, from the last back.
    order: [u8; 81],
    untried: usize,
    /// The orbit being taken away, and those of its cells that are still given.
    orbit: CellSet,
    rest: CellSet,
}

impl<'a> Dig<'a> {
    /// A dig of a draft with one solution, by whole `orbits`, down to no fewer than `floor` clues.
    pub fn new(draft: Draft, orbits: &'a [CellSet], floor: usize, rng: &mut Rng) -> Self {
        let (mut order, mut untried, given) = ([0; 81], 0, !draft.blanks());
        for (index, &orbit) in (0..).zip(orbits) {
            order[untried] = index;
            untried += usize::from(!(orbit & given).is_empty());
        }
        rng.shuffle(&mut order[..untried]);
        Self { draft, floor, orbits, given, order, untried, orbit: CellSet::EMPTY, rest: CellSet::EMPTY }
    }

    /// Takes givens away up to one that only the solver can vouch for, and names it.
    fn advance(&mut self) -> Option<Cell> {
        loop {
            while self.rest.is_empty() {
                let spare = self.draft.clues - self.floor;
                self.untried = self.untried.checked_sub(1).filter(|_| spare > 0)?;
                self.orbit = self.orbits[usize::from(self.order[self.untried])] & self.given;
                if spare >= 8 || spare >= self.orbit.len() {
                    self.rest = self.orbit;
                }
            }
            let cell = self.rest.first()?;
            let spare = self.draft.can_spare(cell);
            if spare == Some(false) {
                self.restore();
                continue;
            }
            self.rest = CellSet::from_bits(self.rest.bits() & (self.rest.bits() - 1));
            self.draft.hide(cell);
            if spare.is_none() {
                return Some(cell);
            }
        }
    }

    /// Puts back what was taken of the present orbit.
    fn restore(&mut self) {
        (self.orbit - self.rest).iter().for_each(|cell| self.draft.show(cell));
        self.rest = CellSet::EMPTY;
    }
}

/// Runs all `digs` to their end.
pub(super) fn run(solver: Solver, digs: &mut [Dig<'_>]) {
    solver.answer(&mut Lanes { waiting: digs.iter_mut(), digs: [const { None }; LANES] });
}

struct Lanes<'a, 'b> {
    waiting: slice::IterMut<'a, Dig<'b>>,
    digs: [Option<&'a mut Dig<'b>>; LANES],
}

impl Questions for Lanes<'_, '_> {
    fn ask(&mut self, lane: usize) -> Option<Question<'_>> {
        let dig = &mut self.digs[lane];
        loop {
            if let Some(cell) = dig.as_mut().and_then(|dig| dig.advance()) {
                let draft = &dig.as_ref()?.draft;
                return Some(Question { grid: &draft.givens, except: Some((cell, draft.digit(cell))), limit: 1 });
            }
            *dig = Some(self.waiting.next()?);
        }
    }

    fn answer(&mut self, lane: usize, found: u64, _: &Grid) {
        if let Some(dig) = self.digs[lane].as_mut().filter(|_| found > 0) {
            dig.restore();
        }
    }
}
