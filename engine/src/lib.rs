#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod board;
mod equivalence;
mod generator;
mod logic;
mod random;
mod scale;
mod solver;
mod step;

pub use board::{Cell, CellSet, Digit, DigitSet, Grid, Members, ParseError, Unit, UnitKind};
pub use equivalence::{Isomorph, canonical};
pub use generator::{Clues, GenerateError, Generator, Puzzle, Symmetry, generate};
pub use logic::{
    Budget, Detail, Game, GivenError, Hint, PuzzleError, Walk, effort, hint, hint_within, rate, rate_within, walk,
    walk_within,
};
pub use random::Rng;
pub use scale::{Difficulty, ParseDifficultyError, ParseNameError, Rating, Technique, Tier};
pub use solver::{Solutions, Solver, Verdict, count_solutions, solutions, solve, solve_many};
pub use step::{
    Candidate, CandidateSet, Chain, ChainKind, Escape, Focus, Lemma, Link, MarkedCell, Pattern, Reason, Step,
};
