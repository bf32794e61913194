//! ALS-XZ and the ALS-XY-wing.
//!
//! An almost locked set is some cells of a unit with one more digit than cells, so it lacks exactly one of its digits.
//! A digit is restricted between two sets if its places in one all see its places in the other: one of them lacks it.
//!
//! So of two sets with a restricted digit, one holds all its other digits, and a digit that they share is in one of
//! them. With two restricted digits each set lacks one of those, and holds all the rest. And if a middle set has a
//! different restricted digit with each of two others, it holds one of the two, and one of those others lacks it.

use alloc::vec::Vec;

use super::{Flow, Sink, offer};
use crate::logic::board::MarkedBoard;
use crate::logic::geometry::{count, shared_units};
use crate::step::{sets_scope, used_up};
use crate::{CandidateSet, CellSet, Digit, DigitSet, Pattern, Technique, Unit};

/// An almost locked set.
pub struct AlmostLockedSet {
    pub candidates: CandidateSet,
    pub digits: DigitSet,
    cells: CellSet,
    /// The candidates that are false if the set holds their digit.
    seen: CandidateSet,
}

/// The almost locked sets of up to `largest` cells, from the smallest up.
pub fn sets(board: &MarkedBoard, largest: usize) -> Vec<AlmostLockedSet> {
    let mut found = Vec::new();
    for unit in Unit::ALL {
        let empty = unit.cells() & board.position.blanks;
        board.each_subset(
            empty,
            largest.min(board.empty_cells(unit).saturating_sub(1)),
            1,
            &mut |cells, size, digits| {
                if count(digits.bits()) == size + 1 && shared_units(cells).next() == Some(unit) {
                    found.push((cells, digits));
                }
            },
        );
    }
    let sized = (2..=largest + 1).flat_map(|size| found.iter().filter(move |(_, digits)| count(digits.bits()) == size));
    let sets = sized.map(|&(cells, digits)| {
        let candidates = board.among(cells, digits);
        AlmostLockedSet { candidates, digits, cells, seen: used_up(&candidates) & board.position.candidates }
    });
    sets.collect()
}

/// The almost locked sets of a board, and the digits that are restricted between them.
pub struct Restrictions {
    sets: Vec<AlmostLockedSet>,
    /// For each set, the others with which it has restricted digits, from the smallest up, and those digits.
    neighbours: Vec<Vec<(usize, DigitSet)>>,
}

/// Sets, each with the digit that joins it to the next, and what they remove.
struct Find {
    sets: Vec<usize>,
    restricted: Vec<Digit>,
    removals: CandidateSet,
    size: usize,
}

impl Restrictions {
    /// Takes the sets of up to `largest` cells.
    pub fn new(board: &MarkedBoard, largest: usize) -> Self {
        let sets = sets(board, largest);
        let mut neighbours = alloc::vec![Vec::new(); sets.len()];
        let mut holders: [Vec<(usize, CellSet)>; 9] = Default::default();
        let mut restricted = alloc::vec![DigitSet::EMPTY; sets.len()];
        for (index, set) in sets.iter().enumerate() {
            for digit in set.digits {
                let (seen, holders) = (set.seen.places(digit), &mut holders[digit.index()]);
                holders
                    .iter()
                    .filter(|(_, places)| places.is_subset(seen))
                    .for_each(|&(other, _)| restricted[other].insert(digit));
                holders.push((index, set.candidates.places(digit)));
            }
            for (other, digits) in restricted[..index].iter_mut().map(core::mem::take).enumerate() {
                // Two sets in one unit are one larger set, or a naked one.
                if !digits.is_empty() && shared_units(set.cells | sets[other].cells).next().is_none() {
                    neighbours[index].push((other, digits));
                    neighbours[other].push((index, digits));
                }
            }
        }
        Self { sets, neighbours }
    }

    /// Finds ALS-XZ, singly and doubly linked. Of those that remove the same, it gives the smallest.
    pub fn xz(&self, board: &MarkedBoard, sink: Sink) -> Flow {
        let mut finds = Vec::new();
        for (b, neighbours) in self.neighbours.iter().enumerate() {
            for &(a, digits) in neighbours.iter().take_while(|&&(a, _)| a < b) {
                let removals = sets_scope([&self.sets[a].seen, &self.sets[b].seen], digits, digits.single().is_none());
                if !removals.is_empty() {
                    self.keep(&mut finds, &[a, b], &Vec::from_iter(digits), removals);
                }
            }
        }
        self.offer(board, Technique::AlsXz, finds, sink)
    }

    /// Finds ALS-XY-wings of up to `largest` cells. Of those that remove the same, it gives the smallest.
    pub fn xy_wings(&self, board: &MarkedBoard, largest: usize, sink: Sink) -> Flow {
        let mut finds = Vec::new();
        for (middle, neighbours) in self.neighbours.iter().enumerate() {
            for (index, &(c, with_c)) in neighbours.iter().enumerate() {
                let small = neighbours[..index].iter().take_while(|&&(a, _)| self.size(&[a, middle, c]) <= largest);
                for &(a, with_a) in small.filter(|&&(_, with_a)| with_a != with_c) {
                    let (Some(x), Some(y)) = (with_a.single(), with_c.single()) else { continue };
                    let (first, last, both) = (&self.sets[a], &self.sets[c], with_a | with_c);
                    let removes = |z| !(first.seen.places(z) & last.seen.places(z)).is_empty();
                    if ((first.digits & last.digits) - both).iter().any(removes) {
                        let removals = sets_scope([&first.seen, &last.seen], both, false);
                        self.keep(&mut finds, &[a, middle, c], &[x, y], removals);
                    }
                }
            }
        }
        self.offer(board, Technique::AlsXyWing, finds, sink)
    }

    /// The number of cells in `sets`.
    fn size(&self, sets: &[usize]) -> usize {
        sets.iter().map(|&set| count(self.sets[set].digits.bits()) - 1).sum()
    }

    fn keep(&self, finds: &mut Vec<Find>, sets: &[usize], restricted: &[Digit], removals: CandidateSet) {
        let size = self.size(sets);
        let find = || Find { sets: sets.into(), restricted: restricted.into(), removals, size };
        match finds.iter_mut().find(|known| known.removals == removals) {
            Some(known) if size < known.size => *known = find(),
            Some(_) => {}
            None => finds.push(find()),
        }
    }

    fn offer(&self, board: &MarkedBoard, technique: Technique, finds: Vec<Find>, sink: Sink) -> Flow {
        finds.into_iter().try_for_each(|Find { sets, restricted, .. }| {
            let sets = sets.iter().map(|&set| self.sets[set].candidates).collect();
            offer(board, technique, Pattern::AlmostLockedSets { sets, restricted }, sink)
        })
    }
}
