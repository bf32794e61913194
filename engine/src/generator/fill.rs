//! A random full grid.

use crate::{Grid, Rng};

const ALL: u16 = 0x1ff;

/// Fills the cells in reading order, each with a random digit that fits, and backtracks where none does.
pub(super) fn fill(rng: &mut Rng) -> Grid {
    let mut grid = Grid::EMPTY;
    let mut above = Above { column: [ALL; 81], column_and_box: [ALL; 81] };
    // The cell at hand, the digits that it may still try, and those that its row has left.
    let (mut index, mut options, mut in_row) = (0, ALL, ALL);
    // The same for each earlier cell that has options left. Nothing else needs undoing.
    let (mut choices, mut depth) = ([(0, 0, 0); 81], 0);
    loop {
        if options == 0 {
            depth -= 1;
            (index, options, in_row) = choices[depth];
        }
        let (count, digits) = MEMBERS[usize::from(options & ALL)];
        let rank = rng.below(usize::from(count));
        let digit = (digits >> (4 * rank)) as u8 % 16;
        grid.0[usize::from(index)] = digit + 1;
        choices[depth] = (index, options & !(1 << digit), in_row);
        depth += usize::from(count > 1);
        (index, in_row) = (index + 1_u8, in_row & !(1 << digit));
        if index == 81 {
            return grid;
        } else if index % 9 == 0 {
            above.begin_row(&grid, index.into());
            in_row = ALL;
        }
        options = in_row & above.column_and_box[usize::from(index)];
    }
}

/// For each cell, the digits that the rows above it leave.
struct Above {
    column: [u16; 81],
    column_and_box: [u16; 81],
}

impl Above {
    /// Works out the row that begins at `start` from the one before.
    #[inline]
    fn begin_row(&mut self, grid: &Grid, start: usize) {
        assert!((9..=72).contains(&start));
        for corner in [start - 9, start - 6, start - 3] {
            let bit = |cell: usize| 1 << (grid.0[cell] - 1);
            let in_box = bit(corner) | bit(corner + 1) | bit(corner + 2);
            for cell in corner..corner + 3 {
                self.column[cell + 9] = self.column[cell] & !bit(cell);
                self.column_and_box[cell + 9] =
                    if start.is_multiple_of(27) { self.column[cell + 9] } else { self.column_and_box[cell] & !in_box };
            }
        }
    }
}

/// For each set of digits, their number, and their indices in four bits each from the lowest up.
static MEMBERS: [(u8, u64); 512] = {
    let mut members = [(0, 0); 512];
    let mut set = 1_usize;
    while set < 512 {
        let (count, higher) = members[set & (set - 1)];
        members[set] = (count + 1, higher << 4 | set.trailing_zeros() as u64);
        set += 1;
    }
    members
};
