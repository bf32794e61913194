//! Why a request for puzzles cannot be met.

use core::fmt;

use super::Symmetry;
use super::shape::{FEWEST_CLUES, MOST_CLUES};

/// Why a [`Generator`](super::Generator) gave no puzzle. Its message says what to relax.
///
/// All but [`Exhausted`](Self::Exhausted) are known at once, from the request alone.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No puzzle has that many clues.
    #[error("a puzzle with one solution has {FEWEST_CLUES} to {MOST_CLUES} clues, not {clues}")]
    Clues {
        /// The number asked for.
        clues: usize,
    },
    /// No pattern with the symmetry has that many clues.
    #[error(
        "{symmetry} symmetry takes clues in fours, besides the centre, so it cannot have {clues}; ask for {} or {}",
        clues / 4 * 4 + 1,
        clues / 4 * 4 + 4
    )]
    Pattern {
        /// The number asked for.
        clues: usize,
        /// The symmetry asked for.
        symmetry: Symmetry,
    },
    /// The budget of attempts ran out.
    #[error(fmt = exhausted)]
    Exhausted {
        /// The budget.
        attempts: u64,
        /// How many puzzles had the clues and the symmetry, and failed on their rating alone.
        rated: u64,
    },
}

fn exhausted(attempts: &u64, rated: &u64, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(f, "found no such puzzle in {attempts} attempts: ")?;
    if *rated == 0 {
        f.write_str("none got down to the clues asked for; allow more clues, less symmetry or more attempts")
    } else {
        write!(
            f,
            "{rated} had the clues asked for, but not the difficulty; allow other ratings or techniques, another \
             number of clues, or more attempts"
        )
    }
}
