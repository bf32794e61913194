//! The vocabulary of the board: digits, cells, units and the grid.

mod cell;
mod digit;
mod grid;
mod parse;
#[cfg(feature = "serde")]
mod serde;
mod set;
mod unit;

pub use cell::{Cell, CellSet};
pub use digit::{Digit, DigitSet};
pub use grid::Grid;
pub use parse::ParseError;
pub use set::Members;
pub use unit::{Unit, UnitKind};
