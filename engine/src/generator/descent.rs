//! Reaching clue counts that a dig hardly ever does.
//!
//! Fewer than one dig in 10,000 ends at 20 clues, and hardly any below. But move one given of a puzzle, and now and
//! then it still has one solution; and now and then another given has become redundant. A random walk by such moves
//! gets there in milliseconds.

use alloc::vec::Vec;

use super::Symmetry;
use super::dig::{self, Dig};
use super::draft::Draft;
use super::shape::{Depth, Shape};
use crate::{CellSet, Grid, Rng, Solver};

/// The digs of a fresh start, from the best of which the walk sets out.
const STARTS: usize = 16;
/// A step takes away this many orbits, one at a time, and tries so many replacements for each.
const REMOVALS: usize = 8;
const REPLACEMENTS: usize = 32;
/// After so many steps without losing a clue, the walk starts afresh.
const PATIENCE: u32 = 300;

/// A walk down to the clue count of a shape, and then on among the puzzles that have it.
pub(super) struct Descent<'a> {
    shape: &'a Shape,
    solver: Solver,
    rng: Rng,
    at: Option<Draft>,
    patience: u32,
}

impl<'a> Descent<'a> {
    /// Whether walking reaches `shape` sooner than digging does.
    pub fn suits(shape: &Shape) -> bool {
        let commonly_dug = match shape.symmetry {
            Symmetry::None => 22,
            Symmetry::Full => 26,
            _ => 24,
        };
        matches!(shape.depth, Depth::Exactly(clues) if clues < commonly_dug)
    }

    pub fn new(shape: &'a Shape, solver: Solver, rng: Rng) -> Self {
        Self { shape, solver, rng, at: None, patience: 0 }
    }

    /// Takes a step, and returns the puzzles of the right shape that it met.
    pub fn step(&mut self) -> Vec<Draft> {
        let mut digs = match self.at {
            Some(at) if self.patience > 0 => self.neighbours(&at),
            _ => {
                self.at = None;
                (0..STARTS).map(|_| self.shape.start(self.shape.depth.floor(), &mut self.rng)).collect()
            }
        };
        dig::run(self.solver, &mut digs);
        self.patience = self.patience.saturating_sub(1);
        for &Dig { draft, .. } in &digs {
            if self.at.is_none_or(|at| draft.clues < at.clues) {
                self.patience = PATIENCE;
            }
            if self.at.is_none_or(|at| draft.clues <= at.clues) {
                self.at = Some(draft);
            }
        }
        let floor = self.shape.depth.floor();
        digs.into_iter().map(|dig| dig.draft).filter(|draft| draft.clues == floor).collect()
    }

    /// A dig of each random move from `at` that has one solution.
    fn neighbours(&mut self, at: &Draft) -> Vec<Dig<'a>> {
        let mut moves = Vec::with_capacity(REMOVALS * REPLACEMENTS);
        (0..REMOVALS).for_each(|_| self.add_moves(at, &mut moves));
        let verdicts = self.solver.solve_many(&moves);
        let unique =
            moves.iter().zip(verdicts).filter_map(|(givens, verdict)| Some(Draft::new(givens, verdict.unique()?)));
        unique.map(|draft| self.shape.dig(draft, &mut self.rng)).collect()
    }

    /// Takes a random orbit from `at`, and adds to `moves` some ways to give another, no larger, in its place.
    fn add_moves(&mut self, at: &Draft, moves: &mut Vec<Grid>) {
        let (orbits, blanks) = (self.shape.orbits.iter().copied(), at.blanks());
        let given: Vec<_> = orbits.clone().filter(|&orbit| (orbit & blanks).is_empty()).collect();
        let taken = given[self.rng.below(given.len())];
        let mut rest = *at;
        taken.iter().for_each(|cell| rest.hide(cell));
        let sizes = self.shape.depth.floor().saturating_sub(rest.clues)..=taken.len();
        let open: Vec<CellSet> =
            orbits.filter(|orbit| orbit.is_subset(blanks | taken) && sizes.contains(&orbit.len())).collect();
        for _ in 0..REPLACEMENTS {
            let mut givens = rest.givens;
            for cell in open[self.rng.below(open.len())] {
                let candidates = rest.candidates(cell);
                givens.set(cell, candidates.iter().nth(self.rng.below(candidates.len())));
            }
            if givens != at.givens {
                moves.push(givens);
            }
        }
    }
}
