//! Cells, and sets of them.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use super::Unit;
use super::set::bit_set;
use crate::symbol::quote;

/// One of the 81 cells. Cells are ordered as they are read, and print and parse as `r4c6`.
///
/// Rows, columns and boxes count from 0 in code and from 1 in print.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell in that row and column, if both are from 0 to 8.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Self::from_index(row * 9 + column) } else { None }
    }

    /// The cell of that [`index`](Self::index), if it is from 0 to 80.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 81 { Some(Self(index as u8)) } else { None }
    }

    /// The 81 cells, in reading order.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..81).map(Self)
    }

    /// The place in reading order, from 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        (self.0 / 9) as usize
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> usize {
        (self.0 % 9) as usize
    }

    /// The box, from 0 in reading order.
    #[inline]
    pub const fn box_index(self) -> usize {
        (self.0 / 27 * 3 + self.0 % 9 / 3) as usize
    }

    /// The box, row and column that hold this cell.
    #[inline(always)]
    pub const fn units(self) -> [Unit; 3] {
        UNITS[self.index()]
    }

    /// The 20 other cells that share a unit with this one.
    #[inline(always)]
    pub const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }
}

static UNITS: [[Unit; 3]; 81] = {
    let mut units = [[Unit::ALL[0]; 3]; 81];
    let mut index = 0;
    while let Some(cell) = Cell::from_index(index) {
        units[index] = [Unit::ALL[cell.box_index()], Unit::ALL[9 + cell.row()], Unit::ALL[18 + cell.column()]];
        index += 1;
    }
    units
};

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while let Some(cell) = Cell::from_index(index) {
        let [a, b, c] = cell.units();
        peers[index] = CellSet(a.cells().0 | b.cells().0 | c.cells().0);
        peers[index].remove(cell);
        index += 1;
    }
    peers
};

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = [b'r', b'1' + self.0 / 9, b'c', b'1' + self.0 % 9];
        f.pad(str::from_utf8(&name).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().as_bytes() {
            [b'r' | b'R', row @ b'1'..=b'9', b'c' | b'C', column @ b'1'..=b'9'] => {
                Ok(Self((row - b'1') * 9 + (column - b'1')))
            }
            _ => Err(ParseCellError(text.into())),
        }
    }
}

/// A text that names no [`Cell`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a cell; expected r1c1 to r9c9", quote(.0))]
pub struct ParseCellError(String);

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of cells, such as the places where a digit may go.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u128);

bit_set!(CellSet(u128) of 81 Cell);
