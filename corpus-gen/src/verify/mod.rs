//! `sudoku-corpus verify`.

mod audit;
mod claims;
mod scale;

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, RwLock};

use anyhow::Result;
use audit::{Audit, Facts};
use scale::Ratings;
use sudoku_engine::{rate, solve_many};

use crate::class::Class;
use crate::command::{Output, Status, Threads, note, progress_bar};
use crate::read::{Batch, Input, Record};

/// Few enough puzzles that slow ratings spread over the threads.
const BATCH: usize = 128;

/// Check a collection from any source
///
/// Each puzzle must have one solution, and be no other in disguise. What the file states about it must be true: its
/// solution, its clues and, on our scale, its rating, tier and technique. A file must match FILE.manifest.json where
/// there is one. Each fault is listed, and any makes the exit status 1.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  sudoku-corpus verify book.csv
  sudoku-corpus verify part-*.csv                  Also finds repeats between the files
  sudoku-corpus verify bank.txt --ratings check    Hold another source's ratings to our scale")]
pub(crate) struct Verify {
    #[command(flatten)]
    input: Input,
    /// Which stated ratings to check
    #[arg(long, default_value = "auto")]
    ratings: Ratings,
    #[command(flatten)]
    threads: Threads,
}

impl Verify {
    pub(crate) fn run(self) -> Result<Status> {
        let mut audit = Audit::new(Output::create("-")?, self.ratings);
        let result = self.check(&mut audit);
        let status = if audit.faults == 0 { Status::Done } else { Status::CheckFailed };
        match result {
            // Faults that nobody read to the end are still faults.
            Err(error) if error.downcast_ref().map(io::Error::kind) != Some(io::ErrorKind::BrokenPipe) => Err(error),
            _ => Ok(status),
        }
    }

    fn check(&self, audit: &mut Audit<Output>) -> Result<()> {
        let mut reader = self.input.open()?;
        let unread = Arc::new(AtomicU64::new(0));
        if self.input.options.skip_invalid {
            let unread = unread.clone();
            reader = reader.skip_invalid(move |error| {
                unread.fetch_add(1, Ordering::Relaxed);
                note(format_args!("skipped {error}"));
            });
        }
        for file in self.input.files.iter().filter(|&file| file != Path::new("-")) {
            audit.check_manifest(file)?;
        }

        let bar = progress_bar(None, "puzzles");
        // Files whose ratings are no longer worth working out. This saves time and changes no result.
        let on_another_scale = RwLock::new(HashSet::<String>::new());
        let needs_rating = |record: &Record<'_>| {
            self.ratings.trusts(&record.stated)
                || self.ratings == Ratings::Auto
                    && record.stated.rating.is_some()
                    && !on_another_scale.read().is_ok_and(|files| files.contains(record.source))
        };
        let examine = |batch: Batch| {
            let facts = batch.records().zip(solve_many(batch.puzzles())).map(|(record, verdict)| Facts {
                verdict,
                class: Class::of(&record.puzzle),
                rating: needs_rating(&record).then(|| rate(&record.puzzle).ok()).flatten(),
            });
            (facts.collect::<Vec<_>>(), batch)
        };
        self.threads.map_in_order(reader.batches(BATCH), examine, |(facts, batch)| {
            bar.inc(facts.len() as u64);
            let faults = audit.faults;
            batch.records().zip(&facts).try_for_each(|(record, facts)| audit.check(&record, facts))?;
            if audit.is_on_another_scale()
                && let Ok(mut files) = on_another_scale.write()
            {
                files.extend(batch.records().next().map(|record| record.source.into()));
            }
            if audit.faults > faults {
                bar.suspend(|| audit.out.flush())?;
            }
            Ok(())
        })?;
        drop(bar);
        Ok(audit.finish(unread.load(Ordering::Relaxed))?)
    }
}
