//! Writing a bench CSV.

use std::io::{self, Write};
use std::str;

use corpus_gen::text;

use super::COLUMNS;
use crate::results::Row;

/// Writes the header and then rows.
#[derive(Debug)]
pub struct RowWriter<W: Write>(csv::Writer<W>);

impl<W: Write> RowWriter<W> {
    /// Starts a CSV with its header.
    ///
    /// # Errors
    ///
    /// If `output` fails.
    pub fn new(output: W) -> csv::Result<Self> {
        let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(output);
        writer.write_record(COLUMNS)?;
        Ok(Self(writer))
    }

    /// Adds a row, which may wait in a buffer until [`flush`](Self::flush).
    ///
    /// # Errors
    ///
    /// If the output fails.
    pub fn write(&mut self, row: &Row) -> csv::Result<()> {
        let [group, id, strategy, order] = [row.group, row.id, row.strategy, row.order].map(text::csv);
        let puzzle = row.puzzle.to_ascii();
        self.0.serialize((
            (group, id, str::from_utf8(&puzzle).expect("digits and dots are text"), row.puzzle.clues()),
            (row.rating.map(f64::from), row.shuffle, strategy, order, row.outcome.name()),
            (row.nodes, row.guesses, row.backtracks, row.dead_ends, row.max_depth, row.time_ns),
        ))
    }

    /// Passes every row so far on to the output, and flushes that.
    ///
    /// # Errors
    ///
    /// If the output fails.
    pub fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }

    /// Flushes, and gives the output back.
    ///
    /// # Errors
    ///
    /// If the output fails.
    pub fn into_inner(self) -> io::Result<W> {
        self.0.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}
