//! Aligned pair and triplet exclusion.
//!
//! Try every way of filling two or three base cells. A way is impossible if it repeats a digit in a unit, or if it uses
//! up the candidates of a witness, a cell that sees every base cell. A candidate that is in no possible way is false.
//!
//! The search goes through the stems, which are all the base cells but one, and asks which candidates of any last cell
//! they leave no way. That is one cell fewer to choose.

use alloc::vec::Vec;

use super::{Flow, GO_ON, Sink};
use crate::logic::board::MarkedBoard;
use crate::logic::geometry::{count, has_several, in_peer_order, seeing_all};
use crate::sort::sorted;
use crate::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Pattern, Step, Technique};

/// Finds an exclusion on two cells. Order: set of cells.
pub fn pair(board: &MarkedBoard, sink: Sink) -> Flow {
    let [_, open, three] = board.position.cells_with_at_least();
    let mut finds = Exclusions { board, open, small: open - three, bivalue: open - three, victims: Vec::new() };
    for stem in open & board.near_changes(finds.small) {
        // Each digit of the stem but the victim's own must be in a witness.
        let near = finds.small & stem.peers();
        if count((board.digits(stem) - board.digits_of(near)).bits()) <= 1 {
            finds.try_stems([stem; 2], near);
        }
    }
    for base in finds.bases() {
        sink(finds.step(Technique::AlignedPairExclusion, &Vec::from_iter(base)))?;
    }
    GO_ON
}

/// Finds an exclusion on three cells, the third of which has at most three candidates and sees one of the others.
/// Order: set of the first two cells, third cell.
pub fn triplet(board: &MarkedBoard) -> Option<Step> {
    let [_, open, three, four] = board.position.cells_with_at_least();
    let small = open - four;
    let mut finds = Exclusions { board, open, small, bivalue: open - three, victims: Vec::new() };
    let mut earlier = CellSet::EMPTY;
    for b in open {
        let near = b.peers() & small;
        for a in earlier & seeing_two(near) {
            finds.try_stems([a, b], near & a.peers());
        }
        earlier.insert(b);
    }
    let orders = finds.bases().into_iter().flat_map(|base| {
        (base & small).iter().filter_map(move |third| {
            let mut others = (base - CellSet::of(third)).iter();
            let (a, b) = (others.next()?, others.next()?);
            let place = in_peer_order(a, small).chain(in_peer_order(b, small)).position(|cell| cell == third)?;
            Some((b, a, place, third))
        })
    });
    let (b, a, _, third) = orders.min()?;
    Some(finds.step(Technique::AlignedTripletExclusion, &[a, b, third]))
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

/// The exclusions of one size that have been found on a board.
struct Exclusions<'a> {
    board: &'a MarkedBoard,
    /// The cells that may be in a base, and those that may be witnesses.
    open: CellSet,
    small: CellSet,
    /// The witnesses with two candidates. The others have three.
    bivalue: CellSet,
    /// Each false candidate, with its base.
    victims: Vec<(CellSet, Candidate)>,
}

impl Exclusions<'_> {
    /// Finds the victims of two stems, which for a pair are the same cell. `near` are the small cells that see both.
    fn try_stems(&mut self, stems @ [a, b]: [Cell; 2], near: CellSet) {
        let (board, cells) = (self.board, CellSet::of(a) | CellSet::of(b));
        let lasts = (self.open & seeing_two(near)) - cells;
        if lasts.is_empty() || ((cells | near | lasts) & board.changes.cells).is_empty() {
            return;
        }
        // The witnesses that a way may leave one digit or none.
        let pressed = |way: [Digit; 2]| {
            let (first, second) = (board.places(way[0]), board.places(way[1]));
            near & ((first | second) & self.bivalue | first & second)
        };
        // A victim's digit must spoil every way: by being in it, or by being all that it leaves to a witness.
        let mut spoilers = DigitSet::ALL;
        each_way(board, stems, |way| {
            let used = DigitSet::from_iter(way);
            spoilers &= pressed(way).iter().fold(used, |spoilers, witness| {
                let left = board.digits(witness) - used;
                spoilers | [DigitSet::ALL, left, DigitSet::EMPTY][count(left.bits()).min(2)]
            });
            !spoilers.is_empty()
        });
        for digit in spoilers {
            let mut victims = lasts & board.places(digit);
            each_way(board, stems, |way @ [first, second]| {
                let used = DigitSet::from_iter([first, second, digit]);
                let peers_if = |cell: Cell, spoils: bool| if spoils { cell.peers() } else { CellSet::EMPTY };
                let repeating = peers_if(a, first == digit) | peers_if(b, second == digit);
                victims &= pressed(way).iter().fold(repeating, |spoilt, witness| {
                    spoilt | peers_if(witness, board.digits(witness).is_subset(used))
                });
                !victims.is_empty()
            });
            for cell in victims {
                // With one witness, a wing or a naked set does the same.
                let base = cells | CellSet::of(cell);
                if has_several(self.witnesses(base)) {
                    self.victims.push((base, Candidate { cell, digit }));
                }
            }
        }
    }

    /// The witnesses that `base` could use up.
    fn witnesses(&self, base: CellSet) -> CellSet {
        (self.small & seeing_all(base)) - self.board.among(CellSet::ALL, !self.board.digits_of(base)).cells()
    }

    /// The bases that have a victim, in numeric order.
    fn bases(&self) -> Vec<CellSet> {
        let mut bases = sorted(self.victims.iter().map(|(base, _)| base.bits()).collect());
        bases.dedup();
        bases.into_iter().map(CellSet::from_bits).collect()
    }

    fn step(&self, technique: Technique, base: &[Cell]) -> Step {
        let cells = CellSet::from_iter(base.iter().copied());
        let removals: CandidateSet =
            self.victims.iter().filter(|(of, _)| *of == cells).map(|&(_, lost)| lost).collect();
        let pattern = Pattern::Exclusion {
            base: base.iter().map(|&cell| self.board.marked(cell)).collect(),
            witnesses: self.witnesses(cells).iter().map(|cell| self.board.marked(cell)).collect(),
        };
        Step::removing(technique, removals, pattern)
    }
}

/// Visits the ways of filling the stems that repeat no digit in a unit, for as long as `visit` says to go on.
#[inline]
fn each_way(board: &MarkedBoard, [a, b]: [Cell; 2], mut visit: impl FnMut([Digit; 2]) -> bool) {
    board.digits(a).iter().all(|first| {
        let taken = if a.peers().contains(b) { DigitSet::of(first) } else { DigitSet::EMPTY };
        let seconds = if a == b { DigitSet::of(first) } else { board.digits(b) - taken };
        seconds.iter().all(|second| visit([first, second]))
    });
}
