//! The bookkeeping of a depth-first search: its five counts and its budget.

use crate::{Answer, Attempt, Counts};

/// The tree that a search has walked so far. It starts with its root.
pub(crate) struct Tree {
    nodes: u64,
    max_nodes: u64,
    guesses: u64,
    dead_ends: u64,
    max_depth: u64,
}

impl Tree {
    pub(crate) fn new(max_nodes: u64) -> Self {
        Self { nodes: 1, max_nodes, guesses: 0, dead_ends: 0, max_depth: 0 }
    }

    /// The attempt at a puzzle whose givens clash: the root is a dead end.
    pub(crate) fn clash() -> Attempt {
        Self { dead_ends: 1, ..Self::new(1) }.finish(Answer::NoSolution, 0)
    }

    /// Counts a step down to a new node, or returns false if the budget is spent.
    #[inline(always)]
    pub(crate) fn descend(&mut self, is_guess: bool) -> bool {
        if self.nodes >= self.max_nodes {
            return false;
        }
        self.nodes += 1;
        self.guesses += u64::from(is_guess);
        true
    }

    /// Counts a node that has no option. Every path ends in one of these or in the end of the search.
    #[inline(always)]
    pub(crate) fn dead_end(&mut self, depth: u64) {
        self.dead_ends += 1;
        self.max_depth = self.max_depth.max(depth);
    }

    /// Ends the search with `depth` of its digits in place. It has taken back all the others.
    #[inline(always)]
    pub(crate) fn finish(self, answer: Answer, depth: u64) -> Attempt {
        let counts = Counts {
            nodes: Some(self.nodes),
            guesses: Some(self.guesses),
            backtracks: Some(self.nodes - 1 - depth),
            dead_ends: Some(self.dead_ends),
            max_depth: Some(self.max_depth.max(depth)),
        };
        Attempt { answer, counts }
    }
}
