//! One line of a bench CSV.

use std::fmt;

use sudoku_engine::{Difficulty, Grid};

/// One strategy's search of one puzzle: a line of a bench CSV.
///
/// A count that the solver does not have, like a rating that is not known, is `None`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row<'a> {
    /// The tier, the clue count or the input file's name.
    pub group: &'a str,
    /// The puzzle's name in its group, which its shuffles share.
    pub id: &'a str,
    /// The grid that was searched. The `clues` column is counted from it.
    pub puzzle: Grid,
    /// The puzzle's rating.
    pub rating: Option<Difficulty>,
    /// 0 for the puzzle as given, and from 1 for its isomorphs.
    pub shuffle: u32,
    /// The strategy's short name where it has one.
    pub strategy: &'a str,
    /// The order of digits; empty for a solver that has none.
    pub order: &'a str,
    /// How the search ended.
    pub outcome: Outcome,
    /// Calls of the search, the root being 1.
    pub nodes: Option<u64>,
    /// Digits placed where the search had two or more options.
    pub guesses: Option<u64>,
    /// Digits placed and taken back.
    pub backtracks: Option<u64>,
    /// Nodes that failed without placing a digit.
    pub dead_ends: Option<u64>,
    /// The most digits placed by the search on one path.
    pub max_depth: Option<u64>,
    /// The time of one search, in nanoseconds.
    pub time_ns: Option<u64>,
    /// Whether the counts are an outside solver's own word, which nobody has checked.
    pub self_reported: bool,
    /// Whether the time is that of a whole run of an outside solver, its start-up included.
    pub with_start_up: bool,
    /// The run that made the row.
    pub run: RunRecord<'a>,
}

/// What it takes to repeat a run. A part that was not recorded is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RunRecord<'a> {
    /// The seed of the puzzles, the shuffles and the random order.
    pub seed: &'a str,
    /// The version of `sudoku-bench`.
    pub version: &'a str,
    /// The processor's name.
    pub cpu: &'a str,
    /// A command that makes these rows, and those of the other shards.
    pub command: &'a str,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// It found a solution.
    Solved,
    /// It proved that there is no solution.
    None,
    /// It ran out of nodes.
    Budget,
    /// Its answer failed the check: a mismatch.
    Wrong,
    /// An outside solver ended without an answer.
    Crash,
    /// An outside solver did not answer in time.
    Timeout,
}

impl Outcome {
    /// Every outcome.
    pub const ALL: [Self; 6] = [Self::Solved, Self::None, Self::Budget, Self::Wrong, Self::Crash, Self::Timeout];

    /// The word in the `outcome` column.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::None => "none",
            Self::Budget => "budget",
            Self::Wrong => "wrong",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
        }
    }

    /// Whether the search reached the right answer. If it stopped short, its work is a lower bound on what that takes.
    pub const fn is_finished(self) -> bool {
        matches!(self, Self::Solved | Self::None)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
