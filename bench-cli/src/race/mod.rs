//! `sudoku-bench race`: a whole file through each solver's command, and through ours.

mod answers;
mod course;
mod runner;
mod standings;

use std::env;
use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::value_parser;
use corpus_gen::command::{Input, Status, note, progress_bar};
use sudoku_engine::Rng;

use self::course::Course;
use self::runner::Runner;
use crate::arguments::seconds;
use crate::outside::{Entrants, Program, quote};

/// The name of our own solver in the table.
const OURS: &str = "ours";

/// Time other solvers' commands beside ours on a whole file, and check every answer
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  sudoku-bench race puzzles.txt --external 'qqwing=qqwing --solve --one-line'
  sudoku-bench race puzzles.txt --externals solvers.txt --passes 9")]
pub(crate) struct Race {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    entrants: Entrants,
    /// How often each solver is timed on the file, after a warm-up
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u64).range(1..=1000))]
    passes: u64,
    /// The seed of the isomorphs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How long a solver gets for one pass
    #[arg(long, value_name = "SECONDS", default_value = "600", value_parser = seconds)]
    timeout: Duration,
    /// The threads of our solver; give the others as many
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..=1024))]
    threads: u64,
}

impl Race {
    pub(crate) fn run(self) -> Result<Status> {
        let mut runners = self.runners()?;
        let mut puzzles = Vec::new();
        for batch in self.input.open()?.batches(usize::MAX) {
            puzzles.extend_from_slice(batch?.puzzles());
        }
        ensure!(!puzzles.is_empty(), "there is no puzzle to race on");

        let progress = progress_bar(Some((1 + self.passes) * runners.len() as u64), "passes");
        progress.tick();
        let mut rng = Rng::new(self.seed);
        for pass in 0..=self.passes {
            let mut course = Course::new(&puzzles, &mut rng);
            // Each pass starts with another solver, so that none always runs after the same work.
            for turn in 0..runners.len() {
                let place = (pass as usize + turn) % runners.len();
                let runner = &mut runners[place];
                if let Some(failure) = runner.take_turn(&mut course, self.timeout)? {
                    progress.suspend(|| note(failure));
                }
                progress.inc(1);
            }
        }
        drop(progress);

        let printed = io::stdout().write_all(standings::render(&runners, puzzles.len(), self.threads).as_bytes());
        // A failure is not to be hidden by a closed pipe.
        let has_failed = runners.iter().any(|runner| runner.failure.is_some());
        if has_failed { Ok(Status::CheckFailed) } else { Ok(printed.map(|()| Status::Done)?) }
    }

    /// Ours comes first. It too runs as a command, so that it pays for reading and printing as the others do.
    fn runners(&self) -> Result<Vec<Runner>> {
        let command = format!("{} solve --threads {}", quote(&env::current_exe()?.to_string_lossy()), self.threads);
        let mut programs = vec![Program { name: OURS.into(), command }];
        programs.extend(self.entrants.programs(|name| name == OURS)?);
        programs.iter().try_for_each(|program| program.ensure_found(self.timeout))?;
        Ok(programs.into_iter().map(Runner::new).collect())
    }
}
