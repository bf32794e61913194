//! The output formats, and the arguments that choose one.

use std::path::{Path, PathBuf};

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
    fn of_path(path: &Path) -> Self {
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
