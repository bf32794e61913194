#![doc = include_str!("../README.md")]
//!
//! ## Where to look
//!
//! | To | Use |
//! | --- | --- |
//! | Read and print a grid | [`Grid`], by [`str::parse`] and `{}` (a line) or `{:#}` (a board) |
//! | Solve, and prove uniqueness | [`solve`], or [`solve_many`] for several times the speed |
//! | Count or list solutions | [`count_solutions`], [`solutions`] |
//! | Make puzzles | [`generate`], or [`Generator`] for a symmetry, a technique, a rating, an effort, a clue count or a drawn pattern |
//! | Find what is wrong with a grid, or polish it | [`inspect`], [`minimise`] |
//! | Keep, save and share a game | [`Game`] |
//! | Help a player | [`hint`], then [`Hint::reveal`] for words and [`Game::picture`] for what to draw; [`walk`] for a whole solution |
//! | Show one step, or all that are open | [`next_step`], [`open_steps`]; [`Ladder`] for the steps behind a rating |
//! | Say how hard a puzzle is | [`rate`], [`effort`] |
//! | Disguise a puzzle, or see through that | [`Isomorph`], [`canonical`], [`minlex`] |
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod board;
mod equivalence;
mod generator;
mod inspect;
#[cfg(feature = "serde")]
pub mod json;
mod logic;
mod random;
mod scale;
mod solver;
mod sort;
mod step;
mod symbol;

pub use board::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, Members, ParseCellError, ParseError, Unit, UnitKind,
};
pub use equivalence::{Isomorph, canonical, minlex};
pub use fearless_simd;
pub use generator::{
    Clues, GenerateError, Generator, ParseStencilError, Puzzle, Series, Stencil, Symmetry, generate, minimise,
    minimise_many,
};
pub use inspect::{Fix, Inspection, Removal, TechniqueUse, inspect, inspect_within};
pub use logic::{
    Budget, Clash, Detail, Game, GivenError, Hint, Ladder, LinkError, Mistakes, ParseGameError, PuzzleError,
    Walkthrough, effort, hint, hint_within, next_step, open_steps, rate, rate_within, walk, walk_within,
};
pub use random::Rng;
pub use scale::{Difficulty, ParseDifficultyError, ParseNameError, Rating, Technique, Tier};
pub use solver::{Solutions, Solver, Verdict, count_solutions, solutions, solve, solve_many};
pub use step::{
    Bond, Chain, ChainKind, Escape, Focus, Group, Lemma, Link, MarkedCell, Pattern, Picture, PictureLink, Reason, Role,
    Side, Step, StrongLink,
};
