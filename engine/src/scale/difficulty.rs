//! A point on the scale.

use crate::symbol::quote;
use alloc::string::String;
use core::fmt;
use core::str::FromStr;

/// A point on the Sudoku Explainer scale, in whole tenths. It prints and parses as `4.5`.
///
/// ```
/// use sudoku_engine::{Difficulty, Tier};
///
/// let difficulty: Difficulty = "4.5".parse()?;
/// assert_eq!(difficulty, Difficulty::from_tenths(45));
/// assert_eq!(Tier::of(difficulty), Tier::Expert);
/// # Ok::<(), sudoku_engine::ParseDifficultyError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(into = "f64", try_from = "f64"))]
pub struct Difficulty(u8);

impl Difficulty {
    /// 1.0, for filling the last cell of a unit.
    pub const MIN: Self = Self(10);
    /// 20.0, for a puzzle that no technique can finish. The hardest puzzles known rate about 12.
    pub const MAX: Self = Self(200);

    /// The difficulty of that many tenths: 45 is 4.5.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// The number of tenths.
    pub const fn tenths(self) -> u8 {
        self.0
    }
}

impl From<Difficulty> for f64 {
    fn from(difficulty: Difficulty) -> Self {
        Self::from(difficulty.0) / 10.0
    }
}

impl TryFrom<f64> for Difficulty {
    type Error = ParseDifficultyError;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        let nearest = Self(libm::round(number * 10.0) as u8);
        if nearest <= Self::MAX && f64::from(nearest) == number {
            Ok(nearest)
        } else {
            Err(ParseDifficultyError(alloc::format!("{number}")))
        }
    }
}

impl FromStr for Difficulty {
    type Err = ParseDifficultyError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = text.trim().parse::<f64>().ok();
        number.and_then(|number| number.try_into().ok()).ok_or_else(|| ParseDifficultyError(text.into()))
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl fmt::Debug for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A text or a number that is not a [`Difficulty`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a rating; expected a number up to 20 with at most one decimal, such as 4.5", quote(.0))]
pub struct ParseDifficultyError(String);
