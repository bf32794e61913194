//! `sudoku-corpus convert`.

use anyhow::Result;
use sudoku_engine::{Grid, PuzzleError, Rating, Symmetry, minimise_many, minlex, rate, solve};

use super::copier::Copier;
use super::destination::Destination;
use super::in_place::Kept;
use super::{Input, Status, Threads, progress_bar};
use crate::read::{Batch, Record};
use crate::write::Entry;

/// Few enough puzzles that the work on them spreads over the threads.
const BATCH: usize = 256;

/// Write puzzles in another format, or as a book to print
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  sudoku-corpus convert forum-post.txt --format line    One line of 81 cells for each puzzle
  sudoku-corpus convert a.sdm b.xml --out all.json      Two files as one JSON array
  sudoku-corpus convert messy.txt --skip-invalid        Report the bad lines and keep the rest
  sudoku-corpus convert mine.csv --out book.pdf --paper 6x9 --title 'Sunday Sudoku'
  sudoku-corpus convert mine.csv --minimise --symmetry half-turn")]
pub(crate) struct Convert {
    #[command(flatten)]
    input: Input,
    /// Write each puzzle as its lexicographically least isomorph, which is the same for all its disguises
    #[arg(long)]
    minlex: bool,
    /// Remove givens until each of the rest is needed
    #[arg(long, alias = "minimize")]
    minimise: bool,
    /// With --minimise, remove a given only with its images under this symmetry, such as half-turn. A puzzle that has
    /// the symmetry keeps it, and one that lacks it does not gain it
    #[arg(long, value_name = "NAME", requires = "minimise", conflicts_with = "minlex")]
    symmetry: Option<Symmetry>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    destination: Destination,
}

/// A puzzle as it is to be written, with what has to be stated anew.
struct Changed {
    puzzle: Grid,
    solution: Option<Grid>,
    rating: Option<Rating>,
}

impl Convert {
    pub(crate) fn run(self) -> Result<Status> {
        let format = self.destination.format()?;
        let changes = self.minlex || self.minimise;
        let kept = if changes { Kept::Nothing } else { Kept::by(format.data()) };
        let reader = self.input.open()?;
        let mut copier = Copier::new(&self.destination, &self.input, kept, "write to another file")?;
        let bar = progress_bar(None, "puzzles");
        if changes {
            let change = |batch: Batch| (self.change(&batch, format.has_fields()), batch);
            self.threads.map_in_order(reader.batches(BATCH), change, |(changed, batch)| {
                for (record, changed) in batch.records().zip(changed) {
                    let entry = copier.entry(record)?;
                    match changed {
                        Ok(changed) => copier.write(&record, &self.restate(entry, changed))?,
                        Err(error) => copier.refuse(&record, error)?,
                    }
                }
                bar.inc(batch.puzzles().len() as u64);
                copier.flush(&bar)
            })?;
        } else {
            for batch in reader.batches(usize::MAX) {
                copier.copy_all(&batch?)?;
                copier.flush(&bar)?;
            }
        }
        copier.finish(self.threads, &bar)?;
        Ok(Status::Done)
    }

    fn change(&self, batch: &Batch, has_fields: bool) -> Vec<Result<Changed, PuzzleError>> {
        let puzzles = if self.minimise {
            minimise_many(batch.puzzles(), self.symmetry.unwrap_or_default())
        } else {
            batch.puzzles().iter().copied().map(Ok).collect()
        };
        let change = |Record { stated, .. }, puzzle| {
            let puzzle = if self.minlex { minlex(&puzzle) } else { puzzle };
            let solution = (has_fields && stated.solution.is_some()).then(|| solve(&puzzle).unique()).flatten();
            let rating = (has_fields && stated.ours).then(|| rate(&puzzle).ok()).flatten();
            Changed { puzzle, solution, rating }
        };
        batch.records().zip(puzzles).map(|(record, puzzle)| Ok(change(record, puzzle?))).collect()
    }

    /// `entry` for its changed puzzle. Another source's tier no longer holds once givens are gone.
    fn restate<'a>(&self, entry: Entry<'a>, Changed { puzzle, solution, rating }: Changed) -> Entry<'a> {
        Entry {
            id: entry.id,
            tier: rating.map(|rating| rating.tier().name().into()).or(entry.tier.filter(|_| !self.minimise)),
            puzzle,
            solution,
            rating: rating.map(|rating| rating.to_string().into()),
            technique: rating.map(|rating| rating.technique.name().into()),
        }
    }
}
