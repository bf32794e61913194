//! The generator. An attempt fills a grid (`fill`) and digs it (`dig`); `plan` makes attempts until one has the givens
//! (`shape`) and the rating (`level`) that were asked for. Very low clue counts come from a `walk` instead.
//!
//! Its output is frozen. It may depend on verdicts and ratings, but never on how they were found.

mod dig;
mod draft;
mod error;
mod fill;
mod plan;
mod shape;
mod symmetry;
mod walk;

use alloc::vec::Vec;

pub use error::GenerateError;
use plan::Plan;
use shape::{Depth, Shape};
pub use symmetry::Symmetry;

use crate::{Grid, Solver};

/// How many givens a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Clues {
    /// That many, from 17 to 80.
    Exactly(usize),
    /// So few that taking any one away would allow a second solution.
    Minimal,
}

impl From<usize> for Clues {
    fn from(count: usize) -> Self {
        Self::Exactly(count)
    }
}

/// A request for puzzles: an endless series of them, numbered from 0.
///
/// Every puzzle has exactly one solution and is all that was asked for. If none such is found, the answer is an
/// error that says what to relax, never a near miss. With nothing asked for, the puzzles are minimal.
///
/// # What is promised
///
/// A puzzle depends on the seed, the request and its index, and on nothing else. It is the same alone and in a batch,
/// on any thread, on every CPU and word size, and in every later release. [`attempts`](Self::attempts) decides whether
/// a puzzle is found, but never which. Changing anything else in a request gives unrelated puzzles.
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    seed: u64,
    clues: Option<Clues>,
    symmetry: Symmetry,
    attempts: Option<u64>,
    solver: Solver,
}

impl Generator {
    /// The series of `seed`, with nothing asked for yet.
    pub fn new(seed: u64) -> Self {
        let (symmetry, solver) = (Symmetry::None, Solver::new());
        Self { seed, clues: None, symmetry, attempts: None, solver }
    }

    /// Asks for a number of clues, as in `.clues(30)`, or for [`Clues::Minimal`].
    pub fn clues(self, clues: impl Into<Clues>) -> Self {
        Self { clues: Some(clues.into()), ..self }
    }

    /// Asks for givens in a symmetric pattern.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Sets the attempts, of some ten microseconds each, after which the search for one puzzle gives up.
    ///
    /// The default depends on the request, and ends a hopeless one within seconds.
    pub fn attempts(self, attempts: u64) -> Self {
        Self { attempts: Some(attempts), ..self }
    }

    /// Digs with that solver and not with the best. The puzzles are the same.
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Checks the request without making a puzzle.
    ///
    /// # Errors
    ///
    /// If it is known to be impossible, as 16 clues or an easy puzzle with a swordfish are.
    pub fn check(&self) -> Result<(), GenerateError> {
        self.plan().map(drop)
    }

    /// The givens and the solution of each of those indices.
    ///
    /// # Errors
    ///
    /// If the request is impossible, or the attempts run out.
    pub fn unrated(&self, indices: impl IntoIterator<Item = u64>) -> Result<Vec<(Grid, Grid)>, GenerateError> {
        Ok(self.plan()?.run(indices.into_iter())?.into_iter().map(|hit| (hit.givens, hit.solution)).collect())
    }

    fn plan(&self) -> Result<Plan, GenerateError> {
        let depth = Depth::asked(self.clues.unwrap_or(Clues::Minimal), self.symmetry)?;
        let attempts = self.attempts.unwrap_or(500_000);
        Ok(Plan { seed: self.seed, shape: Shape::new(depth, self.symmetry), attempts, solver: self.solver })
    }
}
