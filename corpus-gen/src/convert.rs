//! `sudoku-corpus convert`.

use std::io::Write;
use std::mem;
use std::path::PathBuf;

use anyhow::Result;

use crate::command::{Status, note};
use crate::read::Input;
use crate::write::{Entry, Format, Writer};

/// Write puzzles in another format
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  sudoku-corpus convert forum-post.txt --format line    One line of 81 cells for each puzzle
  sudoku-corpus convert a.sdm b.xml --out all.json      Two files as one JSON array
  sudoku-corpus convert messy.txt --skip-invalid        Report the bad lines and keep the rest")]
pub(crate) struct Convert {
    #[command(flatten)]
    input: Input,
    /// The format to write [default: what the extension of --out says, or else csv]
    #[arg(long)]
    format: Option<Format>,
    /// The file to write, or - for standard output
    #[arg(long, value_name = "FILE", default_value = "-")]
    out: PathBuf,
}

impl Convert {
    pub(crate) fn run(self) -> Result<Status> {
        let (reader, output) = self.input.open_with_output(&self.out)?;
        let mut writer = Writer::new(self.format.unwrap_or_else(|| Format::of_path(&self.out)), output);
        let mut warned = false;
        for batch in reader.batches(usize::MAX) {
            for record in batch?.records() {
                let entry = Entry::from(record);
                if entry.solution.is_none() && record.stated.solution.is_some() && !mem::replace(&mut warned, true) {
                    note(format_args!(
                        "note: {}:{}: a solution that is not 81 cells is left out",
                        record.source, record.line
                    ));
                }
                writer.write(&entry)?;
            }
            writer.get_mut().flush()?;
        }
        writer.finish()?.finish()?;
        Ok(Status::Done)
    }
}
