//! What every strategy is asked, and what it answers.

use std::time::Duration;

use sudoku_engine::Grid;

use crate::{Order, Trace};

/// A way to find the first solution of a puzzle.
///
/// A benchmark solves the same puzzle many times to time it, so the same puzzle must give the same [`Attempt`].
pub trait Strategy {
    /// The name in tables and in the `strategy` column.
    fn name(&self) -> String;

    /// Looks for a solution, and gives up rather than visit more than `max_nodes` nodes. The givens may clash.
    fn solve(&self, puzzle: &Grid, max_nodes: u64) -> Attempt;

    /// The same search as [`solve`](Self::solve), paused at its start, if it walks a tree that can be watched.
    fn trace(&self, _puzzle: &Grid, _max_nodes: u64) -> Option<Trace> {
        None
    }

    /// What it does, in a line.
    fn description(&self) -> String {
        String::new()
    }

    /// The order in which it tries digits, if it takes one.
    fn order(&self) -> Option<Order> {
        None
    }

    /// A budget that ends a hopeless search within seconds.
    fn default_max_nodes(&self) -> u64 {
        10_000_000
    }

    /// How long a benchmark should repeat a search, untimed, to bring it up to speed after other strategies have run.
    fn run_up(&self) -> Duration {
        Duration::ZERO
    }
}

/// What a strategy found, and the work that it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attempt {
    /// What it found.
    pub answer: Answer,
    /// The work.
    pub counts: Counts,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// It found this solution. There may be others.
    Solved(Grid),
    /// It showed that there is no solution.
    NoSolution,
    /// It ran out of nodes.
    OutOfBudget,
}

/// The work of one search. A count that a strategy does not have is `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Counts {
    /// Calls of the search, the root being 1.
    pub nodes: Option<u64>,
    /// Digits that the search placed where it had two or more options.
    pub guesses: Option<u64>,
    /// Digits that the search placed and took back.
    pub backtracks: Option<u64>,
    /// Nodes that failed without placing a digit.
    pub dead_ends: Option<u64>,
    /// The most digits placed by the search on one path.
    pub max_depth: Option<u64>,
}
