//! Boxes, rows and columns.

use core::fmt;

use super::{Cell, CellSet};

/// The three shapes of a [`Unit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum UnitKind {
    /// Three cells by three.
    Box,
    /// Nine cells across.
    Row,
    /// Nine cells down.
    Column,
}

/// A box, row or column: nine cells that hold each digit once. It prints as `box 5`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unit(u8);

impl Unit {
    /// The nine boxes, then the nine rows, then the nine columns.
    pub const ALL: [Self; 27] = {
        let mut all = [Self(0); 27];
        let mut index = 0;
        while index < 27 {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// The unit of that kind and [`position`](Self::position), if that is from 0 to 8.
    #[inline]
    pub const fn new(kind: UnitKind, position: usize) -> Option<Self> {
        if position < 9 { Some(Self(kind as u8 * 9 + position as u8)) } else { None }
    }

    /// Whether this is a box, a row or a column.
    #[inline]
    pub const fn kind(self) -> UnitKind {
        match self.0 {
            0..9 => UnitKind::Box,
            9..18 => UnitKind::Row,
            _ => UnitKind::Column,
        }
    }

    /// The place among the units of its kind, from 0 to 8 in reading order.
    #[inline]
    pub const fn position(self) -> usize {
        (self.0 % 9) as usize
    }

    /// The place in [`Unit::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The nine cells.
    #[inline(always)]
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    /// The nine cells, in reading order.
    #[inline]
    pub const fn cell_list(self) -> &'static [Cell; 9] {
        &CELL_LISTS[self.index()]
    }
}

/// Some of the nine cells of a unit, as one bit for each in reading order.
pub(crate) type Slots = u16;

/// Some units, as a bit at the index of each.
pub(crate) type Units = u32;

impl Cell {
    /// The box, row and column that hold this cell.
    #[inline]
    pub(crate) fn unit_bits(self) -> Units {
        static BITS: [Units; 81] = {
            let mut bits = [0; 81];
            let mut index = 0;
            while index < 81 * 3 {
                bits[index / 3] |= 1 << HOMES[index / 3][index % 3].0.index();
                index += 1;
            }
            bits
        };
        BITS[self.index()]
    }
}

/// The three units of each cell, and its slot in each.
pub(crate) static HOMES: [[(Unit, Slots); 3]; 81] = {
    let mut homes = [[(Unit::ALL[0], 0); 3]; 81];
    let mut index = 0;
    while index < 27 * 9 {
        let (unit, slot) = (Unit::ALL[index / 9], index % 9);
        homes[unit.cell_list()[slot].index()][unit.kind() as usize] = (unit, 1 << slot);
        index += 1;
    }
    homes
};

static CELL_LISTS: [[Cell; 9]; 27] = {
    let mut lists = [[Cell::from_index(0).unwrap(); 9]; 27];
    let mut unit = 0;
    while unit < 27 {
        let mut cells = CELLS[unit];
        while let Some(cell) = cells.first() {
            lists[unit][9 - cells.len()] = cell;
            cells.remove(cell);
        }
        unit += 1;
    }
    lists
};

static CELLS: [CellSet; 27] = {
    const FIRST_BOX: u128 = 0o007_007_007;
    const FIRST_ROW: u128 = 0o777;
    const FIRST_COLUMN: u128 = CellSet::ALL.bits() / FIRST_ROW;
    let mut cells = [CellSet::EMPTY; 27];
    let mut i = 0;
    while i < 9 {
        cells[i] = CellSet::from_bits(FIRST_BOX << (i / 3 * 27 + i % 3 * 3));
        cells[9 + i] = CellSet::from_bits(FIRST_ROW << (i * 9));
        cells[18 + i] = CellSet::from_bits(FIRST_COLUMN << i);
        i += 1;
    }
    cells
};

impl fmt::Display for UnitKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Box => "box",
            Self::Row => "row",
            Self::Column => "column",
        })
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("{} {}", self.kind(), self.position() + 1))
    }
}

impl fmt::Debug for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
