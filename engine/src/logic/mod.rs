//! Solving as a person would: each technique is written once, and gives both the hints and the rating.

mod board;
mod budget;
mod chains;
mod effort;
mod game;
mod hint;
mod ladder;
mod position;
mod techniques;
mod walk;

pub use budget::Budget;
pub use effort::effort;
pub use game::{Game, GivenError};
pub use hint::{Detail, Hint, hint, hint_within};
pub(crate) use walk::rate_up_to;
pub use walk::{PuzzleError, Walk, rate, rate_within, walk, walk_within};
