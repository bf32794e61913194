//! What a comparison yields: rows, their CSV, their statistics and their tables.

mod row;

pub use row::{Outcome, Row};
