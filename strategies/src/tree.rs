//! The bookkeeping of a depth-first search: its five counts, its budget and its answer.

use std::ops::ControlFlow;

use sudoku_engine::Grid;

use crate::{Answer, Attempt, Counts};

/// Whether a search goes on with the next option, or is over.
pub(crate) type Flow = ControlFlow<()>;

/// The tree that a search has walked so far. It starts with its root.
pub(crate) struct Tree {
    nodes: u64,
    max_nodes: u64,
    guesses: u64,
    dead_ends: u64,
    max_depth: u64,
    /// The digits that were still in place when the search ended. Every other one was taken back.
    kept: u64,
    answer: Answer,
}

impl Tree {
    pub(crate) fn new(max_nodes: u64) -> Self {
        Self { nodes: 1, max_nodes, guesses: 0, dead_ends: 0, max_depth: 0, kept: 0, answer: Answer::NoSolution }
    }

    /// The attempt at a puzzle whose givens clash: the root is a dead end.
    pub(crate) fn clash() -> Attempt {
        Self { dead_ends: 1, ..Self::new(1) }.finish()
    }

    /// Counts a step down from a node at `depth`, unless the budget is spent.
    #[inline(always)]
    pub(crate) fn descend(&mut self, depth: u64, is_guess: bool) -> Flow {
        if self.nodes >= self.max_nodes {
            return self.end(depth, Answer::OutOfBudget);
        }
        self.nodes += 1;
        self.guesses += u64::from(is_guess);
        Flow::Continue(())
    }

    /// Counts a node that has no option. Every path ends in one of these or in the end of the search.
    #[inline(always)]
    pub(crate) fn dead_end(&mut self, depth: u64) -> Flow {
        self.dead_ends += 1;
        self.max_depth = self.max_depth.max(depth);
        Flow::Continue(())
    }

    pub(crate) fn solved(&mut self, depth: u64, solution: Grid) -> Flow {
        self.end(depth, Answer::Solved(solution))
    }

    #[cold]
    fn end(&mut self, depth: u64, answer: Answer) -> Flow {
        (self.kept, self.answer) = (depth, answer);
        Flow::Break(())
    }

    pub(crate) fn finish(self) -> Attempt {
        let counts = Counts {
            nodes: Some(self.nodes),
            guesses: Some(self.guesses),
            backtracks: Some(self.nodes - 1 - self.kept),
            dead_ends: Some(self.dead_ends),
            max_depth: Some(self.max_depth.max(self.kept)),
        };
        Attempt { answer: self.answer, counts }
    }
}
