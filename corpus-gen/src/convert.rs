//! `sudoku-corpus convert`.

use std::io::Write;
use std::mem;

use anyhow::Result;

use crate::command::{Status, note};
use crate::read::Input;
use crate::write::{Destination, Entry, Writer};

/// Write puzzles in another format
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  sudoku-corpus convert forum-post.txt --format line    One line of 81 cells for each puzzle
  sudoku-corpus convert a.sdm b.xml --out all.json      Two files as one JSON array
  sudoku-corpus convert messy.txt --skip-invalid        Report the bad lines and keep the rest")]
pub(crate) struct Convert {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    destination: Destination,
}

impl Convert {
    pub(crate) fn run(self) -> Result<Status> {
        let (reader, output) = self.input.open_with_output(&self.destination.out)?;
        let mut writer = Writer::new(self.destination.format(), output);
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
