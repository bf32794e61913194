//! The measures of a search's work.

use std::fmt;

use super::{Notation, Row};

/// A measure of a search's work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Metric {
    /// Calls of the search, the root being 1
    #[default]
    Nodes,
    /// Digits placed where the search had two or more options
    Guesses,
    /// Digits placed and taken back
    Backtracks,
    /// Nodes that failed without placing a digit
    #[value(alias = "dead_ends")]
    DeadEnds,
    /// The most digits placed by the search on one path
    #[value(alias = "max_depth")]
    MaxDepth,
    /// The time of one search
    #[value(alias = "time_ns", alias = "time-ns")]
    Time,
}

impl Metric {
    /// This measure of `row`, if its solver has it.
    pub fn of(self, row: &Row) -> Option<u64> {
        match self {
            Self::Nodes => row.nodes,
            Self::Guesses => row.guesses,
            Self::Backtracks => row.backtracks,
            Self::DeadEnds => row.dead_ends,
            Self::MaxDepth => row.max_depth,
            Self::Time => row.time_ns,
        }
    }

    /// How its values are written.
    pub fn notation(self) -> Notation {
        if self == Self::Time { Notation::Nanoseconds } else { Notation::Count }
    }
}

/// The measure's name in a sentence.
impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Nodes => "nodes",
            Self::Guesses => "guesses",
            Self::Backtracks => "backtracks",
            Self::DeadEnds => "dead ends",
            Self::MaxDepth => "depth",
            Self::Time => "time",
        })
    }
}
