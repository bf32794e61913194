//! Solving as a person would: each technique is written once, and gives both the hints and the rating.
//!
//! There are two ladders. The `rater` and `effort` ask that of the `explainer` for the easiest step in a `position`, and
//! `hint` and `walk` ask that of the `players` for a `route` to the next digit. Both try the `techniques` and then the
//! `chains`, which read the position as a `board`.

mod board;
mod budget;
mod chains;
mod clash;
mod effort;
mod explainer;
mod game;
mod geometry;
mod hint;
mod ladder;
mod players;
mod position;
mod practice;
mod rater;
mod reveal;
mod route;
mod techniques;
mod walk;

pub use budget::Budget;
pub use clash::Clash;
pub use effort::effort;
pub(crate) use effort::effort_of;
pub use game::{Game, GivenError, LinkError, Mistakes, ParseGameError};
pub use hint::{Hint, hint, hint_within, next_step, open_steps};
pub use ladder::Ladder;
pub(crate) use practice::Practice;
pub use rater::{PuzzleError, rate, rate_within};
pub(crate) use rater::{falls_to_singles, rate_between};
pub use reveal::Detail;
pub use walk::{Walkthrough, walk, walk_within};
