//! The five bands of the scale.

use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;

use super::{Difficulty, ParseNameError, name};

/// A band of the scale, for a game's menu. It prints and parses as `easy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Tier {
    /// Up to 1.2: scanning the boxes is enough.
    Easy,
    /// 1.5 to 2.3: singles, some of them hard to see.
    Medium,
    /// 2.5 to 4.0: intersections, pairs, triplets and fish.
    Hard,
    /// 4.2 to 6.9: wings, uniqueness and short chains.
    Expert,
    /// 7.0 and over: forcing chains.
    Extreme,
}

impl Tier {
    /// The tiers, from the easiest up.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The tier of a puzzle whose hardest step has that difficulty.
    pub fn of(difficulty: Difficulty) -> Self {
        Self::ALL.into_iter().find(|tier| difficulty <= *tier.range().end()).unwrap_or(Self::Extreme)
    }

    /// The lowest and the highest rating in the tier. No step has a rating between two tiers.
    pub const fn range(self) -> RangeInclusive<Difficulty> {
        let (lowest, highest) = match self {
            Self::Easy => (10, 12),
            Self::Medium => (15, 23),
            Self::Hard => (25, 40),
            Self::Expert => (42, 69),
            Self::Extreme => (70, Difficulty::MAX.tenths()),
        };
        Difficulty::from_tenths(lowest)..=Difficulty::from_tenths(highest)
    }

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Tier {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        name::find(text, "tier", &Self::ALL, Self::name)
    }
}
