//! The vocabulary of the board: digits, cells, units, candidates and the grid.

pub(crate) mod bands;
mod candidate;
mod cell;
mod constraint;
mod digit;
mod grid;
mod parse;
#[cfg(feature = "serde")]
mod serde;
mod set;
mod tally;
mod unit;

pub use candidate::{Candidate, CandidateSet};
pub use cell::{Cell, CellSet, ParseCellError};
pub(crate) use constraint::Constraint;
pub use digit::{Digit, DigitSet};
pub use grid::Grid;
pub use parse::ParseError;
pub use set::Members;
pub(crate) use unit::{HOMES, Slots, Units};
pub use unit::{Unit, UnitKind};
