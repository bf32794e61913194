//! What a comparison yields: rows, their CSV, their statistics and their tables.

mod bootstrap;
mod csv;
mod metric;
mod names;
mod roster;
mod row;
mod statistics;
mod summary;
mod table;
mod tables;
mod unit;
mod view;

pub use bootstrap::Estimate;
pub use metric::Metric;
pub use roster::Puzzle;
pub use row::{Outcome, Row};
pub use statistics::{Bound, Distribution, Figure};
pub use summary::{Sample, Summary};
pub use table::Table;
pub use tables::{BOUNDS_NOTE, Tables};
pub use unit::Unit;
pub use view::View;

pub use self::csv::{CsvError, RowReader, RowWriter};
