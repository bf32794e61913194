//! A hint in English, by degrees.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::hint::Hint;

/// How much of a [`Hint`] to give away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Detail {
    /// Where to look.
    Where,
    /// Where to look, and for which technique.
    Technique,
    /// Every step with its reasons.
    Full,
}

impl Detail {
    /// The degrees, from the least to the most.
    pub const ALL: [Self; 3] = [Self::Where, Self::Technique, Self::Full];
}

impl Hint {
    /// The hint in English, with no more than `detail` given away of its [key step](Self::key_step). A hint with no
    /// steps is the same at every degree.
    pub fn reveal(&self, detail: Detail) -> String {
        match (self.key_step(), detail) {
            (Some(step), Detail::Where) => step.focus().to_string(),
            (Some(step), Detail::Technique) => {
                let is_later = self.steps()[0].difficulty < step.difficulty;
                let later = if is_later { " It shows after some easier removals." } else { "" };
                format!("{} Technique: {}.{later}", step.focus(), step.technique.title())
            }
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines: Vec<_> = self.steps().iter().map(|step| format!("{}: {step}", step.technique.title())).collect();
        lines.extend(match self {
            Self::WrongEntry(cell) => Some(format!("The entry in {cell} is wrong.")),
            Self::WrongMarks(cell) => Some(format!("The pencil marks in {cell} are missing its true digit.")),
            Self::Steps(_) => None,
            Self::OutOfBudget(_) => Some("Finding the next digit takes more work than the budget allows.".into()),
            Self::Solved => Some("The puzzle is solved.".into()),
            Self::Clash(clash) => Some(format!("The puzzle has no solution: {clash}.")),
            Self::NoSolution => Some("The puzzle has no solution.".into()),
            Self::Multiple(cell) => Some(format!("The puzzle has several solutions: {cell} could go either way.")),
        });
        f.write_str(&lines.join("\n"))
    }
}
