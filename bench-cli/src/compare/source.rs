//! The arguments that say which puzzles are searched, and the stream of them.

use std::iter;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use corpus_gen::command::{CorpusFlags, Input, ReadOptions, Threads};
use corpus_gen::read::{Batch, Record};
use corpus_gen::seeded::{Corpus, CorpusArgs, Item};
use sudoku_engine::{Budget, Clues, Tier};

use super::case::{QUICK_RATING, rating_budget};
use super::{Case, eight_boards};
use crate::results::FOUR_TIERS_CLUES;

/// How many puzzles are rated at a time. Threads do that, and none of them runs while the puzzles are timed.
const CHUNK: usize = 256;

/// The arguments that only seeded puzzles have.
const SEEDED: [&str; 3] = ["per_tier", "tiers", "clues"];

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Puzzles")]
pub(super) struct Source {
    #[command(flatten)]
    corpus: CorpusFlags,
    /// Search the puzzles of these files, in any usual form, instead of seeded ones; - is standard input
    #[arg(long, value_name = "FILE", num_args = 0.., default_missing_value = "-", conflicts_with_all = SEEDED)]
    pub input: Vec<PathBuf>,
    #[command(flatten)]
    read: ReadOptions,
    /// Run a published experiment
    #[arg(long, ignore_case = true, conflicts_with_all = ["input", "tiers", "clues"])]
    pub preset: Option<Preset>,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Preset {
    /// Boards A1 to A8 under naive, smart and smarter, in python-set order
    EightBoards,
    /// Puzzles of 45, 35, 28 and 24 clues under naive, mrv and logic, beside the table of the article "Three Sudoku
    /// solvers, one engine, 34,000 fewer guesses"
    FourTiers,
}

/// The puzzles of a run.
pub(super) struct Cases<'a> {
    /// How many there are, unless they can be read only once.
    pub(super) count: Option<u64>,
    pub(super) stream: Box<dyn Iterator<Item = Result<Case>> + Send + 'a>,
}

impl Source {
    pub(super) fn seed(&self) -> u64 {
        self.corpus.seed
    }

    /// Calls `run` with the puzzles, if they can be had.
    pub(super) fn open<T>(&self, run: impl FnOnce(Cases) -> Result<T>) -> Result<T> {
        let args = self.corpus.args();
        let args = match self.preset {
            None if !self.input.is_empty() => return run(self.open_files()?),
            None => args,
            Some(Preset::FourTiers) => CorpusArgs { clues: FOUR_TIERS_CLUES.map(Clues::Exactly).into(), ..args },
            Some(Preset::EightBoards) => {
                ensure!(
                    args.per_tier == CorpusArgs::default().per_tier,
                    "--per-tier cannot be used with the eight boards"
                );
                let boards = (0..).zip(eight_boards()).filter(|&(position, _)| args.shard.holds(position));
                let boards: Vec<_> = boards.map(|(_, case)| Ok(case)).collect();
                return run(Cases { count: Some(boards.len() as u64), stream: Box::new(boards.into_iter()) });
            }
        };
        let corpus = Corpus::new(&args)?;
        let mut cases = corpus.items(self.threads).map(|item| item.map(|item| (seeded_case(item), QUICK_RATING)));
        let chunks = iter::repeat_with(move || self.rate(cases.by_ref().take(CHUNK)));
        let stream = Box::new(chunks.take_while(|chunk| !chunk.is_empty()).flatten());
        run(Cases { count: Some(corpus.count()), stream })
    }

    fn open_files(&self) -> Result<Cases<'_>> {
        for name in self.input.iter().filter_map(|file| file.file_name()) {
            ensure!(name.to_str().is_some(), "{name:?} would name a group, but is not UTF-8; rename the file");
        }
        let input = Input { files: self.input.clone(), options: self.read };
        let count = self.count_files(&input)?;
        let stream = input.open()?.batches(CHUNK).flat_map(|batch| match batch {
            Ok(batch) => self.rate(self.own_cases(&batch)),
            Err(error) => vec![Err(error.into())],
        });
        Ok(Cases { count, stream: Box::new(stream) })
    }

    /// The cases with the ratings that their budgets reach, up to the first error.
    fn rate(&self, cases: impl Iterator<Item = Result<(Case, Budget)>> + Send) -> Vec<Result<Case>> {
        let rate = |(case, budget): (Case, Budget)| case.rated(budget);
        let mut rated = Vec::new();
        let end = self.threads.map_in_order(cases, rate, |case| {
            rated.push(Ok(case));
            Ok(())
        });
        rated.extend(end.err().map(Err));
        rated
    }

    /// The cases that belong to this run's shard, each with the budget for its rating.
    fn own_cases(&self, batch: &Batch) -> impl Iterator<Item = Result<(Case, Budget)>> + Send {
        batch.records().filter(|record| self.corpus.shard.holds(record.number - 1)).map(read_case)
    }

    /// Reads the files through, if they can be read twice, so that a bad line ends the run before its long work.
    fn count_files(&self, input: &Input) -> Result<Option<u64>> {
        if !input.files.iter().all(|file| file != Path::new("-") && file.is_file()) {
            return Ok(None);
        }
        let mut count = 0;
        for batch in input.reader()?.batches(usize::MAX) {
            count += self.own_cases(&batch?).map(|case| case.map(|_| 1)).sum::<Result<u64>>()?;
        }
        Ok(Some(count))
    }
}

fn read_case(record: Record) -> Result<(Case, Budget)> {
    let file_name = || Path::new(record.source).file_name().map_or(record.source.into(), |name| name.to_string_lossy());
    let tier = record.checked_tier()?.map(|tier| tier.parse().map_or(tier, |ours: Tier| ours.name()));
    let group = tier.map_or_else(file_name, Into::into).into();
    let case = Case { group, id: record.checked_id()?.into(), puzzle: record.puzzle, rating: None };
    Ok((case, rating_budget(record.number)))
}

fn seeded_case(item: Item) -> Case {
    Case { group: item.group().into(), id: item.id(), puzzle: item.puzzle, rating: item.rating.map(|rating| rating.er) }
}
