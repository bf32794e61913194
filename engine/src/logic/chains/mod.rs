//! The techniques that follow an assumption to its consequences.
//!
//! Two rules draw every consequence. A true candidate makes the others of its cell false, and its digit false in the
//! cells that it sees. When all but one of a cell's candidates, or of a digit's places in a unit, are false, the last
//! is true. What follows from every possibility is so, and what contradicts itself is not.
//!
//! A search follows `trails` over the `graph` of candidates, keeps its `picks`, and reads each back as a `proof`.
//! `linear` finds the chains of one strand, and `forcing` the rest. Nesting is recursion: `forcing` asks `lemmas` for
//! steps under an assumption, and that searches a lower [`Family`].
//!
//! A trail draws its consequences at the `tip`, one by one, because their order decides between proofs. That is slow, so
//! the linear families first spread sets of `ids` by `hops`: their `reach` and `ripples` tell which trails are needed.
//!
//! `alternating` stands apart. It finds the chains of one strand for the players' ladder, with groups and sets in them.

pub(super) mod alternating;
mod bonus;
mod forcing;
mod graph;
mod hops;
mod ids;
mod lemmas;
mod linear;
mod picks;
mod proof;
mod reach;
mod ripples;
mod tip;
mod trails;

use alloc::vec::Vec;

pub(super) use graph::Graph;

use super::budget::{Spent, Work};
use crate::{Difficulty, Step, Technique};
use picks::Wanted;

/// A family of chains: a rung of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    /// Cycles and forcing chains, in which each link rests on the one before.
    Linear,
    /// Dynamic contradictions on one digit.
    Nishio,
    /// Linear chains from every candidate of a cell, or every place in a unit.
    Branching,
    /// Chains that remember what they have made false.
    Dynamic,
    /// Dynamic chains that, when they run dry, use intersections, pairs and X-wings, and then these families.
    Nested(Difficulty, &'static [Family]),
}

impl Family {
    const PLUS: Self = Self::Nested(Difficulty::from_tenths(90), &[]);
    const NESTED_LINEAR: Self = Self::Nested(Difficulty::from_tenths(95), &[Self::Linear]);

    /// The families that come after aligned triplet exclusion, in order.
    pub const HARDEST: [Self; 8] = [
        Self::Nishio,
        Self::Branching,
        Self::Dynamic,
        Self::PLUS,
        Self::NESTED_LINEAR,
        Self::Nested(Difficulty::from_tenths(100), &[Self::Linear, Self::Branching]),
        Self::Nested(Difficulty::from_tenths(105), &[Self::Dynamic]),
        Self::Nested(Difficulty::from_tenths(110), &[Self::Dynamic, Self::NESTED_LINEAR]),
    ];

    /// The family's easiest technique, and its rating before the bonus for length.
    pub fn floor(self) -> (Technique, Difficulty) {
        let technique = match self {
            Self::Linear => Technique::XCycle,
            Self::Nishio => Technique::Nishio,
            Self::Branching => Technique::CellForcingChain,
            Self::Dynamic => Technique::DynamicChain,
            Self::Nested(base, []) => return (Technique::DynamicChainPlus, base),
            Self::Nested(base, _) => return (Technique::NestedChain, base),
        };
        (technique, technique.lowest())
    }

    /// The easiest chain of the family. If that is above `ceiling`, the answer may be another or none.
    pub fn easiest(self, graph: &Graph, ceiling: Difficulty, work: &mut Work) -> Result<Option<Step>, Spent> {
        Ok(self.search(graph, Wanted::Easiest { ceiling }, work)?.pop())
    }

    /// For each conclusion, the easiest chain of the family that proves it.
    pub fn all(self, graph: &Graph, work: &mut Work) -> Result<Vec<Step>, Spent> {
        self.search(graph, Wanted::All, work)
    }

    fn search(self, graph: &Graph, wanted: Wanted, work: &mut Work) -> Result<Vec<Step>, Spent> {
        match self {
            Self::Linear => linear::search(graph, wanted, work),
            _ => forcing::search(graph, self, wanted, work),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::board::MarkedBoard;
    use crate::logic::position::Position;
    use crate::{Budget, Grid, Pattern, Reason, solve};

    /// The number of steps, their total length and the work of each search, summed over the families up to nested linear chains.
    fn totals(board: &MarkedBoard, wanted: Wanted) -> (usize, u32, u64) {
        let (graph, mut work) = (Graph::new(board), Work::new(Budget::UNLIMITED));
        let families = [Family::Linear].into_iter().chain(Family::HARDEST[..5].iter().copied());
        let steps = Vec::from_iter(families.flat_map(|family| family.search(&graph, wanted, &mut work).ok().unwrap()));
        let length = |step: &Step| if let Pattern::Chain(chain) = &step.pattern { chain.length } else { 0 };
        (steps.len(), steps.iter().map(length).sum(), u64::MAX - work.left())
    }

    #[test]
    fn chains_and_their_work_are_pinned_in_narrow_and_wide_sets() {
        let puzzles = [
            "..6..5..3.2..3.......7..4...7.8...1.......6.5..9.2......5.....98..3...4..1...67..",
            "..6..5..3.2..3.......7..4...7.8...1.......6.5..9.2..............8..3......1...6..",
        ];
        let found = puzzles.map(|puzzle| {
            let board = MarkedBoard::new(&Position::new(&puzzle.parse().unwrap()));
            let easiest = Wanted::Easiest { ceiling: Difficulty::MAX };
            (Graph::new(&board).is_narrow(), totals(&board, easiest), totals(&board, Wanted::All))
        });
        assert_eq!(
            found,
            [
                (true, (5, 30, 2_805_741), (107, 15_542, 2_805_768)),
                (false, (6, 25, 2_448_707), (407, 5_446, 2_450_469))
            ]
        );
    }

    /// Only puzzles that take seconds to rate reach the deepest families, so they are tried on an easier one.
    #[test]
    fn the_deepest_families_are_right_and_pinned() {
        let puzzle: Grid =
            "..6..5..3.2..3.......7..4...7.8...1.......6.5..9.2......5.....98..3...4..1...67..".parse().unwrap();
        let solution = solve(&puzzle).unique().unwrap();
        let mut position = Position::new(&puzzle);
        for step in crate::Ladder::Explainer
            .walk(&puzzle, Budget::DEFAULT)
            .unwrap()
            .take_while(|step| step.difficulty < Difficulty::from_tenths(90))
        {
            position.apply(&step);
        }
        let board = MarkedBoard::new(&position);
        let summaries = Family::HARDEST[6..].iter().map(|family| {
            let steps = family.search(&Graph::new(&board), Wanted::All, &mut Work::new(Budget::UNLIMITED));
            let (mut lengths, mut deepest) = (0, Technique::LastValue);
            for step in steps.ok().unwrap() {
                assert!(board.removals(&step).iter().all(|gone| solution.get(gone.cell) != Some(gone.digit)), "{step}");
                let Pattern::Chain(chain) = step.pattern else { panic!("{step}") };
                lengths += chain.length;
                for link in chain.links() {
                    if let Reason::Lemma(lemma) = &link.reason {
                        deepest = deepest.max(lemma.step.technique);
                    }
                }
            }
            (lengths, deepest)
        });
        assert_eq!(Vec::from_iter(summaries), [(98_849, Technique::DynamicChain), (100_043, Technique::NestedChain)]);
    }
}
