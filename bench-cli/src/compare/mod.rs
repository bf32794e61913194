//! The comparison of strategies: `sudoku-bench compare`, and the same from code.

mod case;
mod command;
mod comparison;
mod external;
mod lineup;
mod referee;
mod source;
mod timing;

pub use case::{Case, eight_boards};
pub(crate) use command::Compare;
pub use command::{DEFAULT_OUT, run_default};
pub use comparison::Comparison;
pub use external::External;
