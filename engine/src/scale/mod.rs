//! The vocabulary of difficulty: the Sudoku Explainer scale, its techniques and its tiers.

mod difficulty;
mod name;
mod rating;
mod technique;
mod tier;

pub use difficulty::{Difficulty, ParseDifficultyError};
pub use name::ParseNameError;
pub(crate) use name::find as find_name;
pub use rating::Rating;
pub use technique::Technique;
pub use tier::Tier;
