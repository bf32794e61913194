//! Many boards swept together, one in each lane of a vector.

use core::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::board::{PackedBoard, Spot};
use super::choose::choose;
use super::columns::Columns;
use super::search::Backtracker;
use super::spread::lane_of;
use super::sweep::{Row, TWO_LEFT, any, column_clashes, sweep, total};

/// The number of boards in play: two vectors of the widest kind.
pub const LANES: usize = 32;

/// So few boards are swept faster one by one than with the other lanes idle.
pub const FEW: usize = 3;

/// Supplies the lanes with boards.
pub trait Work<S: Simd> {
    /// Starts a free lane on another search, if its own has ended.
    fn renew(&mut self, simd: S, lane: usize);

    /// The search to which the lane's board belongs.
    fn search(&mut self, lane: usize) -> &mut Backtracker;
}

/// Sweeps the boards of `work` for as long as it keeps more than a few lanes busy, and hands back the rest.
#[inline(always)]
pub fn run<S: Simd>(simd: S, work: &mut impl Work<S>) {
    let mut lanes = Lanes { words: [[[[0; LANES]; 3]; 3]; 3], decided: [0; LANES] };
    let mut boards = [PackedBoard::EMPTY; LANES];
    let mut guesses = [Spot::default(); LANES];
    let only_counts = work.search(0).only_counts();
    let mut busy = 0_u32;
    loop {
        // Each part of the work on a board waits for the part before. Taken part by part, the lanes' waits overlap.
        for lane in LaneSet(!busy) {
            work.renew(simd, lane);
        }
        for lane in LaneSet(!busy) {
            if let Some(board) = work.search(lane).pop() {
                lanes.write(lane, board, 0..3);
                busy |= 1 << lane;
            }
        }
        if busy.count_ones() as usize <= FEW {
            break;
        }
        let Swept { dead, solved, stuck, nearly_full } = sweep_all(simd, &mut lanes, busy);
        let two_left = if only_counts { stuck & nearly_full } else { 0 };
        let stuck = stuck & !two_left;
        busy &= !(dead | solved | two_left);
        for lane in LaneSet(two_left) {
            work.search(lane).count(2);
        }
        for lane in LaneSet(solved) {
            if work.search(lane).wants_solution() {
                lanes.read(lane, &mut boards[lane]);
            }
        }
        for lane in LaneSet(stuck) {
            lanes.read(lane, &mut boards[lane]);
        }
        for lane in LaneSet(solved) {
            work.search(lane).solved(simd, &boards[lane]);
        }
        for lane in LaneSet(stuck) {
            guesses[lane] = choose(simd, &boards[lane]);
        }
        for lane in LaneSet(stuck) {
            boards[lane].split(simd, guesses[lane], work.search(lane).pending.push());
        }
        for lane in LaneSet(stuck) {
            let stack = guesses[lane].stack() % 3;
            lanes.write(lane, &boards[lane], stack..stack + 1);
        }
    }
    for lane in LaneSet(busy) {
        lanes.read(lane, work.search(lane).pending.push());
    }
}

/// The boards in play: for each word of a board, that word of every lane.
#[repr(align(64))]
struct Lanes {
    /// By stack, row and column.
    words: [[[[u32; LANES]; 3]; 3]; 3],
    decided: [u32; LANES],
}

impl Lanes {
    #[inline(always)]
    fn write(&mut self, lane: usize, board: &PackedBoard, stacks: Range<usize>) {
        for stack in stacks {
            let words = &mut self.words[stack];
            three!(|row| three!(|column| words[row][column][lane] = board.rows[row][lane_of(stack, column)]));
        }
        self.decided[lane] = board.decided;
    }

    #[inline(always)]
    fn read(&self, lane: usize, board: &mut PackedBoard) {
        for stack in 0..3 {
            let words = &self.words[stack];
            three!(|row| three!(|column| board.rows[row][lane_of(stack, column)] = words[row][column][lane]));
        }
        board.decided = self.decided[lane];
    }

    /// The rows of a stack, for a vector of lanes from `first` on.
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, stack: usize, first: usize) -> [Columns<S>; 3] {
        let (words, end) = (&self.words[stack], first + S::u32s::LEN);
        three!(|row| Columns(three!(|column| S::u32s::from_slice(simd, &words[row][column][first..end]))))
    }
}

/// What a sweep found, with a bit for each lane.
struct Swept {
    dead: u32,
    solved: u32,
    stuck: u32,
    /// Those with [`TWO_LEFT`] or more decided cells.
    nearly_full: u32,
}

/// Sweeps the `busy` lanes once, a vector at a time.
#[simd]
fn sweep_all<S: Simd>(simd: S, lanes: &mut Lanes, busy: u32) -> Swept {
    let width = S::u32s::LEN;
    let zero = S::u32s::splat(simd, 0);
    let (mut dead, mut still, mut full, mut nearly_full) = (0, 0, 0, 0);
    for first in (0..LANES).step_by(width).filter(|first| (busy >> first) % (1 << width) != 0) {
        let span = first..first + width;
        let (mut decided, mut broken) = (zero, zero);
        // The stacks go in turn, so that each profits from the one before.
        for stack in 0..3 {
            let mut rows = lanes.load(simd, stack, first);
            let (left, right) = (lanes.load(simd, (stack + 1) % 3, first), lanes.load(simd, (stack + 2) % 3, first));
            let tally = sweep(&mut rows, [by_row(left), by_row(right)]);
            let words = &mut lanes.words[stack];
            three!(|row| three!(|column| rows[row].0[column].store_slice(&mut words[row][column][span.clone()])));
            decided = decided + tally.decided.0[0] + tally.decided.0[1] + tally.decided.0[2];
            broken |= any(tally.broken.columns()).0[0];
        }
        let filled = total(decided).simd_eq(81);
        if filled.any_true() {
            // Each stack was locked against those before it, so only a column can still have a digit twice.
            let clashes = any(three!(|stack| column_clashes(lanes.load(simd, stack, first))));
            broken |= filled.select(any(clashes.columns()).0[0], zero);
        }
        dead |= broken.simd_ne(zero).to_bitmask() << first;
        still |= decided.simd_eq(S::u32s::from_slice(simd, &lanes.decided[span.clone()])).to_bitmask() << first;
        full |= filled.to_bitmask() << first;
        nearly_full |= total(decided).simd_ge(TWO_LEFT).to_bitmask() << first;
        decided.store_slice(&mut lanes.decided[span]);
    }
    let (alive, still, full) = (busy & !dead as u32, still as u32, full as u32);
    Swept { dead: busy & !alive, solved: alive & full, stuck: alive & still & !full, nearly_full: nearly_full as u32 }
}

#[inline(always)]
fn by_row<S: Simd>([a, b, c]: [Columns<S>; 3]) -> [Columns<S>; 3] {
    [any(a.columns()), any(b.columns()), any(c.columns())]
}

/// Iterates over the lanes whose bits are set.
struct LaneSet(u32);

impl Iterator for LaneSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lane = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(lane)
    }
}
