//! Aligned pair and triplet exclusion.
//!
//! Try every way of filling two or three base cells. A way is impossible if it repeats a digit in a unit, or if it uses
//! up the candidates of a witness, a cell that sees every base cell. A candidate that is in no possible way is false.

use super::{Flow, GO_ON, Sink};
use crate::logic::board::MarkedBoard;
use crate::logic::geometry::{has_several, in_peer_order};
use crate::{CandidateSet, Cell, CellSet, DigitSet, Pattern, Step, Technique};

/// Finds an exclusion on two cells. Order: set of cells.
pub fn pair(board: &MarkedBoard, sink: Sink) -> Flow {
    let [_, two, three] = board.position.cells_with_at_least();
    let search = Excluder::new(board);
    let stop = each_pair(two, two - three, |a, b, witnesses| sink(search.exclude([a, b], witnesses)?).break_value());
    stop.map_or(GO_ON, Flow::Break)
}

/// Finds an exclusion on three cells, the third of which has at most three candidates and sees one of the others.
/// Order: set of the first two cells, third cell.
pub fn triplet(board: &MarkedBoard) -> Option<Step> {
    let [_, two, _, four] = board.position.cells_with_at_least();
    let (search, small) = (Excluder::new(board), two - four);
    each_pair(two, small, |a, b, witnesses| {
        let mut thirds = (small & seeing_two(witnesses) & (a.peers() | b.peers())) - CellSet::from_iter([a, b]);
        // With an earlier third cell, the same three have been tried already, if `b` could be their third.
        if small.contains(b) {
            let earlier = CellSet::from_bits(CellSet::of(b).bits() - 1);
            thirds -= if a.peers().contains(b) { earlier } else { earlier & b.peers() };
        }
        let exclude = |c: Cell| search.exclude([a, b, c], witnesses & c.peers());
        // Nearly always none works, and that is quicker to learn in reading order.
        thirds.iter().find_map(exclude)?;
        in_peer_order(a, thirds).chain(in_peer_order(b, thirds)).find_map(exclude)
    })
}

/// Visits each two of `cells` that both see two or more of `small`.
fn each_pair(
    cells: CellSet,
    small: CellSet,
    mut visit: impl FnMut(Cell, Cell, CellSet) -> Option<Step>,
) -> Option<Step> {
    let mut earlier = CellSet::EMPTY;
    for b in cells {
        let near = b.peers() & small;
        for a in earlier & seeing_two(near) {
            if let Some(step) = visit(a, b, near & a.peers()) {
                return Some(step);
            }
        }
        earlier.insert(b);
    }
    None
}

/// The cells that see two or more of `cells`.
fn seeing_two(cells: CellSet) -> CellSet {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for cell in cells {
        twice |= once & cell.peers();
        once |= cell.peers();
    }
    twice
}

struct Excluder<'a> {
    board: &'a MarkedBoard,
    /// For each set of digits, the cells that have any of them.
    holders: [CellSet; 512],
}

impl<'a> Excluder<'a> {
    fn new(board: &'a MarkedBoard) -> Self {
        let mut holders = [CellSet::EMPTY; 512];
        for digit in DigitSet::ALL {
            let (without, with) = holders.split_at_mut(1 << digit.index());
            with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | board.places(digit));
        }
        Self { board, holders }
    }

    /// Tries the base cells, if two of the witnesses could be used up. With one, a wing or a naked set does the same.
    #[inline(always)]
    fn exclude<const N: usize>(&self, base: [Cell; N], witnesses: CellSet) -> Option<Step> {
        let digits = base.iter().fold(DigitSet::EMPTY, |digits, &cell| digits | self.board.digits(cell));
        let witnesses = witnesses - self.holders[usize::from((!digits).bits())];
        if has_several(witnesses) { try_every_way(self.board, base, witnesses) } else { None }
    }
}

fn try_every_way<const N: usize>(board: &MarkedBoard, base: [Cell; N], witnesses: CellSet) -> Option<Step> {
    let digits = base.map(|cell| board.digits(cell));
    // Two cells with different digits that no witness has can be filled whatever the third is, and so can one of a pair.
    let seen = board.digits_of(witnesses);
    let free = digits.map(|digits| digits - seen);
    let at_risk = |index: usize| {
        let (next, last) = (free[(index + 1) % N], free[(index + N - 1) % N]);
        next.is_empty() || last.is_empty() || N == 3 && (next | last).single().is_some()
    };
    if !(0..N).any(at_risk) {
        return None;
    }
    let mut possible = [DigitSet::EMPTY; N];
    // Each way of filling all the cells but the last leaves a set of digits for that one.
    let mut finish = |way: &[DigitSet]| {
        let used = way.iter().fold(DigitSet::EMPTY, |used, &digit| used | digit);
        let mut last = digits[N - 1];
        for (cell, &digit) in base.iter().zip(way) {
            last -= if cell.peers().contains(base[N - 1]) { digit } else { DigitSet::EMPTY };
        }
        for witness in witnesses {
            let left = (board.digits(witness) - used).bits();
            last -= DigitSet::from_bits(if left == 0 {
                !0
            } else if left & (left - 1) == 0 {
                left
            } else {
                0
            });
        }
        for (possible, &digit) in possible.iter_mut().zip(way) {
            *possible |= if last.is_empty() { DigitSet::EMPTY } else { digit };
        }
        possible[N - 1] |= last;
    };
    for first in digits[0].iter().map(DigitSet::of) {
        if N == 2 {
            finish(&[first]);
        } else {
            let seconds = if base[0].peers().contains(base[1]) { digits[1] - first } else { digits[1] };
            seconds.iter().for_each(|second| finish(&[first, DigitSet::of(second)]));
        }
    }
    (possible != digits).then(|| {
        let lost = base.iter().zip(possible).map(|(&cell, possible)| board.among(CellSet::of(cell), !possible));
        let removals = lost.fold(CandidateSet::EMPTY, |all, lost| all | lost);
        let pattern = Pattern::Exclusion {
            base: base.map(|cell| board.marked(cell)).into(),
            witnesses: witnesses.iter().map(|cell| board.marked(cell)).collect(),
        };
        Step::removing([Technique::AlignedPairExclusion, Technique::AlignedTripletExclusion][N - 2], removals, pattern)
    })
}
