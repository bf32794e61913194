//! The choice of the order in which techniques are tried.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::practice::Practice;
use crate::scale::find_name;
use crate::{ParseNameError, Technique};

/// An order in which to try the techniques. It prints and parses as `players`, `explainer` or the name of the technique
/// to practise.
///
/// ```
/// use sudoku_engine::{Budget, Ladder, rate};
///
/// let puzzle = "..6.9....17...3.9....7....5...5..6...9..3.2....4..21.....978....4...5.8......6...".parse()?;
/// let hardest = Ladder::Explainer.walk(&puzzle, Budget::DEFAULT)?.map(|step| step.difficulty).max();
/// assert_eq!(hardest, Some(rate(&puzzle)?.er));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Ladder {
    /// The steps that a keen player would choose, none of them above the puzzle's rating. They may improve in any
    /// release. [`hint`](crate::hint) and [`walk`](crate::walk) use this ladder.
    #[default]
    Players,
    /// The steps of Sudoku Explainer, which give the [rating](crate::rate). They never change.
    Explainer,
    /// The steps for a puzzle that was [made for this technique](crate::Generator::technique), which lead to it.
    ///
    /// For one of Explainer's techniques they are Explainer's steps. Otherwise they are singles, intersections, subsets
    /// and that technique, whatever the puzzle's rating, and the players' steps only where none of those is open.
    Practice(Technique),
}

impl Ladder {
    /// The two ladders that suit any puzzle.
    pub const ALL: &'static [Self] = &[Self::Players, Self::Explainer];

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Players => "players",
            Self::Explainer => "explainer",
            Self::Practice(technique) => technique.name(),
        }
    }

    /// Whether its steps are Explainer's, and not the players'.
    pub(super) fn follows_explainer(self) -> bool {
        match self {
            Self::Players | Self::Practice(Technique::AvoidableRectangle) => false,
            Self::Explainer => true,
            Self::Practice(technique) => Practice::of(technique).is_none(),
        }
    }

    /// The technique that it practises.
    pub(super) fn practised(self) -> Option<Technique> {
        if let Self::Practice(technique) = self { Some(technique) } else { None }
    }
}

impl fmt::Display for Ladder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Ladder {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut all = Vec::from(Self::ALL);
        all.extend(Technique::ALL.iter().copied().map(Self::Practice));
        find_name(text, "ladder", &all, Self::name)
    }
}
