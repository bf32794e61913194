//! Many boards swept together, one in each lane of a vector.

use core::ops::{Add, BitAnd, BitOr, Not, Shl, Shr, Sub};

use fearless_simd::prelude::*;

use super::board::{Board, COLUMN_LANES};
use super::sweep::{Row, any, sweep};

/// The most lanes that any CPU has.
pub const MAX_LANES: usize = 16;

/// Supplies the lanes with boards, and hears what became of them.
pub trait Work<S: Simd> {
    /// A board for a free lane.
    fn next(&mut self, simd: S, lane: usize) -> Option<Board>;

    /// The lane's board is a solution.
    fn solved(&mut self, simd: S, lane: usize, board: &Board);

    /// The lane's board needs a guess.
    fn stuck(&mut self, simd: S, lane: usize, board: &Board);

    /// The lane's board is handed back unfinished.
    fn put_back(&mut self, lane: usize, board: &Board);
}

/// Sweeps the boards of `work` for as long as it keeps more than `few` lanes busy.
#[inline(always)]
pub fn run<S: Simd>(simd: S, work: &mut impl Work<S>, few: u32) {
    let mut lanes = Lanes::new(simd);
    let mut boards = [Board::EMPTY; MAX_LANES];
    let all = (1 << S::u32s::LEN) - 1;
    let mut busy = 0;
    loop {
        for lane in LaneSet(all & !busy) {
            if let Some(board) = work.next(simd, lane) {
                lanes.write(lane, &board);
                busy |= 1 << lane;
            }
        }
        if busy.count_ones() <= few {
            break;
        }
        let [dead, solved, stuck] = lanes.sweep();
        for lane in LaneSet((solved | stuck) & busy) {
            lanes.read(lane, &mut boards[lane]);
        }
        for lane in LaneSet(solved & busy) {
            work.solved(simd, lane, &boards[lane]);
        }
        for lane in LaneSet(stuck & busy) {
            work.stuck(simd, lane, &boards[lane]);
        }
        busy &= !(dead | solved | stuck);
    }
    for lane in LaneSet(busy) {
        lanes.read(lane, &mut boards[lane]);
        work.put_back(lane, &boards[lane]);
    }
}

/// The words of all lanes, by stack and row.
struct Lanes<S: Simd> {
    stacks: [[Columns<S>; 3]; 3],
    open: S::u32s,
}

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let zero = S::u32s::splat(simd, 0);
        Self { stacks: [[Columns([zero; 3]); 3]; 3], open: zero }
    }

    #[inline(always)]
    fn write(&mut self, lane: usize, board: &Board) {
        let lane = lane % S::u32s::LEN;
        for row in 0..3 {
            for (column, index) in COLUMN_LANES.into_iter().enumerate() {
                self.stacks[column / 3][row].0[column % 3][lane] = board.rows[row][index];
            }
        }
        self.open[lane] = board.open;
    }

    #[inline(always)]
    fn read(&self, lane: usize, board: &mut Board) {
        let lane = lane % S::u32s::LEN;
        for row in 0..3 {
            for (column, index) in COLUMN_LANES.into_iter().enumerate() {
                board.rows[row][index] = self.stacks[column / 3][row].0[column % 3][lane];
            }
        }
        board.open = self.open[lane];
    }

    /// Sweeps the stacks in turn, so that each profits from the one before. Returns the dead, solved and stuck lanes.
    #[inline(always)]
    fn sweep(&mut self) -> [u32; 3] {
        let zero = S::u32s::splat(self.open.token(), 0);
        let (mut open, mut broken) = (zero, zero);
        for stack in 0..3 {
            let beside = [self.digits_by_row((stack + 1) % 3), self.digits_by_row((stack + 2) % 3)];
            let tally = sweep(&mut self.stacks[stack], beside);
            open = open + tally.open.0[0] + tally.open.0[1] + tally.open.0[2];
            broken |= any(tally.broken.columns()).0[0];
        }
        let dead = broken.simd_ne(zero).to_bitmask() as u32;
        let still = open.simd_eq(self.open).to_bitmask() as u32 & !dead;
        let full = open.simd_eq(zero).to_bitmask() as u32;
        self.open = open;
        [dead, still & full, still & !full]
    }

    #[inline(always)]
    fn digits_by_row(&self, stack: usize) -> [Columns<S>; 3] {
        let [a, b, c] = self.stacks[stack];
        [any(a.columns()), any(b.columns()), any(c.columns())]
    }
}

/// Iterates over the lanes whose bits are set.
struct LaneSet(u32);

impl Iterator for LaneSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lane = (self.0 != 0).then(|| self.0.trailing_zeros() as usize % MAX_LANES)?;
        self.0 &= self.0 - 1;
        Some(lane)
    }
}

/// A row of a stack with a vector for each column, so that moving between columns costs nothing.
#[derive(Clone, Copy)]
struct Columns<S: Simd>([S::u32s; 3]);

impl<S: Simd> Row for Columns<S> {
    #[inline(always)]
    fn other_columns(self) -> [Self; 2] {
        let [a, b, c] = self.0;
        [Self([b, c, a]), Self([c, a, b])]
    }

    #[inline(always)]
    fn columns(self) -> [Self; 3] {
        let [a, b, c] = self.0;
        [Self([a; 3]), Self([b; 3]), Self([c; 3])]
    }
}

/// Applies operators column by column. `$operands` gives the right-hand side for each column.
macro_rules! by_column {
    ($rhs:ident: $Rhs:ty => $operands:expr; $($Op:ident::$op:ident),*) => {$(
        impl<S: Simd> $Op<$Rhs> for Columns<S> {
            type Output = Self;

            #[inline(always)]
            fn $op(self, $rhs: $Rhs) -> Self {
                let ([a, b, c], [x, y, z]) = (self.0, $operands);
                Self([a.$op(x), b.$op(y), c.$op(z)])
            }
        }
    )*};
}

by_column!(rhs: Self => rhs.0; BitAnd::bitand, BitOr::bitor, Add::add, Sub::sub);
by_column!(rhs: u32 => [rhs; 3]; BitAnd::bitand, Add::add, Sub::sub, Shl::shl, Shr::shr);

impl<S: Simd> Not for Columns<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        let [a, b, c] = self.0;
        Self([!a, !b, !c])
    }
}
