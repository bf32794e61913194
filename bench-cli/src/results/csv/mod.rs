//! The bench CSV: written in one form, and read in any that a spreadsheet may give it.

mod layout;
mod number;
mod read;
mod records;
mod write;

pub(crate) use number::parse_count;
pub use read::{CsvError, RowReader};
pub use write::RowWriter;

/// The header.
const COLUMNS: [&str; 15] = [
    "group",
    "id",
    "puzzle",
    "clues",
    "rating",
    "shuffle",
    "strategy",
    "order",
    "outcome",
    "nodes",
    "guesses",
    "backtracks",
    "dead_ends",
    "max_depth",
    "time_ns",
];
