//! Writing puzzles in the formats that the reader reads back.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use sudoku_engine::{Difficulty, Grid};

use crate::read::Record;
use crate::text;

/// A format of a collection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// The columns id, tier, puzzle, solution, clues, rating and technique
    #[default]
    Csv,
    /// The 81 cells alone, one puzzle a line
    Line,
    /// Drawn boards
    Grid,
    /// An array of objects with the fields of the CSV
    Json,
}

impl Format {
    /// The format that a file's extension promises: JSON for `.json`, lines for `.txt` and `.sdm`, and otherwise CSV.
    pub fn of_path(path: &Path) -> Self {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("json") => Self::Json,
            Some("txt" | "sdm") => Self::Line,
            _ => Self::Csv,
        }
    }
}

/// The `--format` and `--out` arguments.
#[derive(Debug, clap::Args)]
pub(crate) struct Destination {
    /// The format to write [default: what the extension of --out says, or else csv]
    #[arg(long)]
    format: Option<Format>,
    /// The file to write, or - for standard output
    #[arg(long, value_name = "FILE", default_value = "-")]
    pub(crate) out: PathBuf,
}

impl Destination {
    pub(crate) fn format(&self) -> Format {
        self.format.unwrap_or_else(|| Format::of_path(&self.out))
    }
}

/// A puzzle and what is written beside it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry<'a> {
    /// Its name in the collection.
    pub id: Cow<'a, str>,
    /// Its tier or group.
    pub tier: Option<Cow<'a, str>>,
    /// The givens.
    pub puzzle: Grid,
    /// Its solution.
    pub solution: Option<Grid>,
    /// Its rating on our scale.
    pub rating: Option<Cow<'a, str>>,
    /// The hardest technique that it needs.
    pub technique: Option<Cow<'a, str>>,
}

impl<'a> From<Record<'a>> for Entry<'a> {
    /// Keeps what the file says, except for another program's rating and technique.
    fn from(record: Record<'a>) -> Self {
        let stated = record.stated;
        let ours = |text: Option<&'a str>| text.filter(|_| stated.ours).map(Cow::from);
        Self {
            id: record.id(),
            tier: stated.tier.map(Cow::from),
            puzzle: record.puzzle,
            solution: stated.solution.and_then(|text| text.parse().ok()),
            rating: ours(stated.rating).map(with_one_decimal),
            technique: ours(stated.technique),
        }
    }
}

/// Restores a rating that a spreadsheet has saved as `4` or `4,5`.
fn with_one_decimal(rating: Cow<'_, str>) -> Cow<'_, str> {
    if matches!(rating.as_bytes(), [.., b'.', _]) {
        return rating;
    }
    rating.replace(',', ".").parse().map_or(rating, |rating: Difficulty| rating.to_string().into())
}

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
}

const CSV_HEADER: &[u8] = b"id,tier,puzzle,solution,clues,rating,technique\n";

impl<W: Write> Writer<W> {
    /// A writer of `format`. It writes nothing before the first entry.
    pub fn new(format: Format, out: W) -> Self {
        Self { format, out, started: false }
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
