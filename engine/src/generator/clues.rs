//! The number of givens that a request may ask for.

use core::fmt;

/// The fewest clues of a puzzle with one solution, as McGuire, Tugemann and Civario proved.
pub(super) const FEWEST_CLUES: usize = 17;
/// The most clues of a puzzle with something to solve.
pub(super) const MOST_CLUES: usize = 80;

/// How many givens a puzzle has. It prints as `30` or `minimal`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Clues {
    /// That many, from 17 to 80.
    Exactly(usize),
    /// So few that taking any one away would allow a second solution.
    Minimal,
}

impl From<usize> for Clues {
    fn from(count: usize) -> Self {
        Self::Exactly(count)
    }
}

impl fmt::Display for Clues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(count) => count.fmt(f),
            Self::Minimal => f.pad("minimal"),
        }
    }
}
