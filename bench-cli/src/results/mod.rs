//! What a comparison yields: rows, their CSV, their statistics and their tables.

mod bootstrap;
mod csv;
mod metric;
mod names;
mod notation;
mod roster;
mod row;
mod sample;
mod searches;
mod statistics;
mod summary;
mod table;
mod tables;
mod view;

pub use bootstrap::Estimate;
pub use metric::Metric;
pub use notation::Notation;
pub use roster::Puzzle;
pub use row::{Outcome, Row};
pub use sample::Sample;
pub use statistics::{Bound, Distribution, Figure};
pub use summary::Summary;
pub use table::Table;
pub use tables::{BOUNDS_NOTE, Tables};
pub use view::View;

pub(crate) use self::csv::parse_count;
pub use self::csv::{CsvError, RowReader, RowWriter};
