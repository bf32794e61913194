//! A random full grid.

use crate::{Cell, Grid, Rng};

/// Fills the cells in reading order, each with a random digit that fits, and backtracks where none does.
pub(super) fn fill(rng: &mut Rng) -> Grid {
    const ALL: u16 = 0x1ff;
    let mut grid = Grid::EMPTY;
    let mut used = [0; 27];
    let mut untried = [0; 81];
    let (mut index, mut options) = (0, ALL);
    loop {
        while options == 0 {
            index -= 1;
            options = untried[index];
            UNITS[index].iter().for_each(|&unit| used[usize::from(unit)] ^= 1 << grid.0[index] >> 1);
        }
        let (count, values) = MEMBERS[usize::from(options)];
        let value = (values >> (4 * rng.below(usize::from(count))) & 15) as u8;
        let bit = 1 << value >> 1;
        (grid.0[index], untried[index]) = (value, options ^ bit);
        UNITS[index].iter().for_each(|&unit| used[usize::from(unit)] ^= bit);
        index += 1;
        let Some(units) = UNITS.get(index) else { return grid };
        options = units.iter().fold(ALL, |options, &unit| options & !used[usize::from(unit)]);
    }
}

/// For each cell, the indices of its units.
static UNITS: [[u8; 3]; 81] = {
    let mut units = [[0; 3]; 81];
    let mut index = 0;
    while let Some(cell) = Cell::from_index(index) {
        let [a, b, c] = cell.units();
        units[index] = [a.index() as u8, b.index() as u8, c.index() as u8];
        index += 1;
    }
    units
};

/// For each set of digits, their number, and their values in four bits each from the lowest up.
static MEMBERS: [(u8, u64); 512] = {
    let mut members = [(0, 0); 512];
    let mut set = 1_usize;
    while set < 512 {
        let (count, higher) = members[set & (set - 1)];
        members[set] = (count + 1, higher << 4 | (set.trailing_zeros() as u64 + 1));
        set += 1;
    }
    members
};
