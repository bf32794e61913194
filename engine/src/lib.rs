//! A Sudoku engine for games.

#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod board;
mod random;

pub use board::{Cell, CellSet, Digit, DigitSet, Grid, Members, ParseError, Unit, UnitKind};
pub use random::Rng;
