//! The grid of 81 cells.

use core::fmt;

use super::{Cell, CellSet, Digit, DigitSet};

/// 81 cells, each blank or holding a digit: a puzzle, a game in progress or a solution. Digits may clash.
///
/// It prints as one line with dots for blanks, and with `{:#}` as a drawn board. Both forms parse.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid(pub(crate) [u8; 81]);

impl Grid {
    /// The grid with every cell blank.
    pub const EMPTY: Self = Self([0; 81]);

    /// The grid of these values in reading order, 0 being a blank, unless one is above 9.
    #[inline]
    pub fn from_values(values: [u8; 81]) -> Option<Self> {
        (values.iter().fold(0, |highest, &value| value.max(highest)) <= 9).then_some(Self(values))
    }

    /// The cells in reading order, 0 being a blank.
    #[inline]
    pub const fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// The printed line as bytes: digits, and dots for blanks.
    #[inline]
    pub fn to_ascii(&self) -> [u8; 81] {
        let mut line = self.0;
        for byte in &mut line {
            *byte = if *byte == 0 { b'.' } else { b'0' + *byte };
        }
        line
    }

    /// The digit in `cell`, unless it is blank.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Writes a digit in `cell`, or blanks it with `None`.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: impl Into<Option<Digit>>) {
        self.0[cell.index()] = digit.into().map_or(0, Digit::get);
    }

    /// The filled cells and their digits, in reading order.
    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        Cell::all().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The blank cells.
    pub fn blanks(&self) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell).is_none()).collect()
    }

    /// The number of filled cells.
    pub fn clues(&self) -> usize {
        // A sum of bytes is vectorised far better than a count.
        self.0.iter().map(|&value| u8::from(value != 0)).sum::<u8>().into()
    }

    /// The digits that no peer of `cell` holds.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        !cell.peers().iter().filter_map(|peer| self.get(peer)).collect::<DigitSet>()
    }

    /// The cells whose digit also stands in one of their peers.
    pub fn clashes(&self) -> CellSet {
        let mut places = [CellSet::EMPTY; 9];
        self.filled().for_each(|(cell, digit)| places[digit.index()].insert(cell));
        let clashing = self.filled().filter(|(cell, digit)| !(cell.peers() & places[digit.index()]).is_empty());
        clashing.map(|(cell, _)| cell).collect()
    }

    /// Whether this grid is full, obeys the rules and keeps every given of `puzzle`.
    pub fn is_solution_of(&self, puzzle: &Self) -> bool {
        self.clues() == 81
            && puzzle.filled().all(|(cell, digit)| self.get(cell) == Some(digit))
            && self.clashes().is_empty()
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.to_ascii();
        if !f.alternate() {
            return f.pad(str::from_utf8(&line).map_err(|_| fmt::Error)?);
        }
        for (cell, symbol) in Cell::all().zip(line) {
            let before = match (cell.row(), cell.column()) {
                (0, 0) => "",
                (3 | 6, 0) => "\n------+-------+------\n",
                (_, 0) => "\n",
                (_, 3 | 6) => " | ",
                _ => " ",
            };
            write!(f, "{before}{}", char::from(symbol))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
