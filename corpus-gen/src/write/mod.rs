//! Writing puzzles in the formats that the reader reads back.

mod entry;
mod format;

use std::borrow::Cow;
use std::io::{self, Write};
use std::mem;

pub use entry::Entry;
pub(crate) use format::Destination;
pub use format::Format;
use serde::Serialize;

use crate::command::note;
use crate::read::Record;
use crate::text;

/// Writes entries one at a time, and holds none back. Give it a buffered output.
///
/// ```
/// use corpus_gen::write::{Entry, Format, Writer};
///
/// let mut writer = Writer::new(Format::Line, Vec::new());
/// writer.write(&Entry::default())?;
/// assert_eq!(writer.finish()?, format!("{}\n", ".".repeat(81)).as_bytes());
/// # std::io::Result::Ok(())
/// ```
#[derive(Debug)]
pub struct Writer<W: Write> {
    format: Format,
    out: W,
    started: bool,
    dropped_solution: bool,
}

const CSV_HEADER: &[u8] = b"id,tier,puzzle,solution,clues,rating,technique\n";

impl<W: Write> Writer<W> {
    /// A writer of `format`. It writes nothing before the first entry.
    pub fn new(format: Format, out: W) -> Self {
        Self { format, out, started: false, dropped_solution: false }
    }

    /// The output, to flush it.
    pub fn get_mut(&mut self) -> &mut W {
        &mut self.out
    }

    /// Writes one entry.
    ///
    /// # Errors
    ///
    /// If the output fails.
    pub fn write(&mut self, entry: &Entry<'_>) -> io::Result<()> {
        let before: &[u8] = match (self.format, self.started) {
            (Format::Csv, false) => CSV_HEADER,
            (Format::Grid, true) => b"\n",
            (Format::Json, false) => b"[\n",
            (Format::Json, true) => b",\n",
            _ => b"",
        };
        self.started = true;
        self.out.write_all(before)?;
        match self.format {
            Format::Csv => write_csv(&mut self.out, entry),
            Format::Line => self.out.write_all(&entry.puzzle.to_ascii()).and_then(|()| self.out.write_all(b"\n")),
            Format::Grid => writeln!(self.out, "{:#}", entry.puzzle),
            Format::Json => write_json(&mut self.out, entry),
        }
    }

    /// Writes a puzzle that was read, with a note for the first stated solution that cannot be written.
    pub(crate) fn copy(&mut self, record: Record<'_>) -> io::Result<()> {
        let entry = Entry::from(record);
        if entry.solution.is_none()
            && record.stated.solution.is_some()
            && !mem::replace(&mut self.dropped_solution, true)
        {
            note(format_args!("note: {}:{}: a solution that is not 81 cells is left out", record.source, record.line));
        }
        self.write(&entry)
    }

    /// Ends the collection and hands the output back.
    ///
    /// # Errors
    ///
    /// If the output fails.
    pub fn finish(mut self) -> io::Result<W> {
        self.out.write_all(match (self.format, self.started) {
            (Format::Csv, false) => CSV_HEADER,
            (Format::Json, false) => b"[]\n",
            (Format::Json, true) => b"\n]\n",
            _ => b"",
        })?;
        Ok(self.out)
    }
}

fn write_csv<W: Write>(out: &mut W, entry: &Entry<'_>) -> io::Result<()> {
    let text = |out: &mut W, text: Option<&str>, then: &[u8]| {
        write_csv_field(out, text.unwrap_or_default()).and_then(|()| out.write_all(then))
    };
    text(out, Some(&entry.id), b",")?;
    text(out, entry.tier.as_deref(), b",")?;
    out.write_all(&entry.puzzle.to_ascii())?;
    out.write_all(b",")?;
    entry.solution.map_or(Ok(()), |solution| out.write_all(&solution.to_ascii()))?;
    write!(out, ",{},", entry.puzzle.clues())?;
    text(out, entry.rating.as_deref(), b",")?;
    text(out, entry.technique.as_deref(), b"\n")
}

/// Writes a user's text as a CSV field that stays text, whichever separator a spreadsheet expects.
pub(crate) fn write_csv_field(out: &mut impl Write, text: &str) -> io::Result<()> {
    let text = text::csv(text);
    // Unquoted, the start of a comment would hide the row from the reader.
    if !text.bytes().any(|byte| matches!(byte, b',' | b';' | b'"' | b'#' | b'%' | b'/')) {
        return out.write_all(text.as_bytes());
    }
    let mut quoted = vec![0; 2 * text.len()];
    let (_, _, length) = csv_core::quote(text.as_bytes(), &mut quoted, b'"', b'"', true);
    [b"\"", &quoted[..length], b"\""].into_iter().try_for_each(|part| out.write_all(part))
}

fn write_json(out: &mut impl Write, entry: &Entry<'_>) -> io::Result<()> {
    #[derive(Serialize)]
    struct Object<'a> {
        id: Cow<'a, str>,
        tier: Option<Cow<'a, str>>,
        puzzle: String,
        solution: Option<String>,
        clues: usize,
        rating: Option<serde_json::Value>,
        technique: Option<Cow<'a, str>>,
    }
    let object = Object {
        id: text::terminal(&entry.id),
        tier: entry.tier.as_deref().map(text::terminal),
        puzzle: entry.puzzle.to_string(),
        solution: entry.solution.map(|grid| grid.to_string()),
        clues: entry.puzzle.clues(),
        // A lower bound, such as `10.5+`, is no number.
        rating: entry
            .rating
            .as_deref()
            .map(|rating| rating.parse().map_or_else(|_| text::terminal(rating).into(), serde_json::Value::Number)),
        technique: entry.technique.as_deref().map(text::terminal),
    };
    Ok(serde_json::to_writer(out, &object)?)
}
