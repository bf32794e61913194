//! Reading one grid from text.

use core::str::FromStr;

use super::{Cell, Grid};

/// Why a text is not a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// There are too few or too many cells.
    #[error("found {0} cells, not 81")]
    CellCount(usize),
    /// A character is neither a digit nor a blank.
    #[error("{cell} is {found:?}; expected 1-9, or '.' or '0' for a blank")]
    BadCharacter {
        /// Where it stands.
        cell: Cell,
        /// The character.
        found: char,
    },
}

impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut grid = Self::EMPTY;
        for (cell, found) in Cell::all().zip(text.chars()) {
            grid.0[cell.index()] = match found {
                '.' => 0,
                '0'..='9' => found as u8 - b'0',
                _ => return Err(ParseError::BadCharacter { cell, found }),
            };
        }
        match text.chars().count() {
            81 => Ok(grid),
            count => Err(ParseError::CellCount(count)),
        }
    }
}
