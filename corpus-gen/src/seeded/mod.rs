//! The seeded corpus: groups of puzzles that depend on a few arguments and nothing else.
//!
//! ```
//! use corpus_gen::command::Threads;
//! use corpus_gen::seeded::{Corpus, CorpusArgs};
//!
//! let corpus = Corpus::new(&CorpusArgs { per_tier: 2, ..CorpusArgs::default() })?;
//! let items: Vec<_> = corpus.items(Threads::default()).collect::<Result<_, _>>()?;
//! assert_eq!(items.len(), 8);
//! assert_eq!(items[3].id(), "medium-2");
//! # anyhow::Ok(())
//! ```

mod args;
mod group;
mod run;
mod shard;

use std::{iter, mem};

use anyhow::Result;
pub use args::{CorpusArgs, Wishes};
use group::Group;
pub use group::Item;
use run::Run;
pub use shard::{ParseShardError, Shard};

use crate::command::Threads;

/// Groups of generated puzzles, no two of which are the same up to symmetry.
#[derive(Clone, Debug)]
pub struct Corpus {
    groups: Vec<Group>,
    per_group: u64,
    shard: Shard,
}

impl Corpus {
    /// The corpus of `args`.
    ///
    /// # Errors
    ///
    /// If a group is known to be impossible, or is asked for twice.
    pub fn new(args: &CorpusArgs) -> Result<Self> {
        Self::with_wishes(args, &Wishes::default())
    }

    /// The corpus of `args` whose puzzles all meet `wishes`.
    ///
    /// # Errors
    ///
    /// If a group is known to be impossible, or is asked for twice.
    pub fn with_wishes(args: &CorpusArgs, wishes: &Wishes) -> Result<Self> {
        Ok(Self { groups: Group::all(args, wishes)?, per_group: args.per_tier, shard: args.shard })
    }

    /// The number of puzzles in its shard.
    pub fn count(&self) -> u64 {
        self.shard.share(self.rows())
    }

    /// Makes the puzzles and hands them to `deliver` in order, some at a time, as soon as they are ready.
    ///
    /// # Errors
    ///
    /// If the attempts for a puzzle run out, or `deliver` fails.
    pub fn stream<'a>(&'a self, threads: Threads, deliver: impl FnMut(&[Item<'a>]) -> Result<()> + Send) -> Result<()> {
        self.run(threads).make(0..self.rows(), deliver)
    }

    /// The puzzles in order, ending at the first error. They are made in blocks, so no thread runs between calls.
    pub fn items(&self, threads: Threads) -> impl Iterator<Item = Result<Item<'_>>> + Send {
        const BLOCK: usize = 4096;
        let (mut run, mut start) = (self.run(threads), 0);
        let blocks = iter::from_fn(move || {
            let end = self.shard.positions(start).nth(BLOCK).unwrap_or(u64::MAX).min(self.rows());
            let rows = Some(mem::replace(&mut start, end)..end).filter(|rows| !rows.is_empty())?;
            let mut block = Vec::new();
            let made = run.make(rows, |items| {
                block.extend(items.iter().copied().map(Ok));
                Ok(())
            });
            if let Err(error) = made {
                block.push(Err(error));
                start = self.rows();
            }
            Some(block)
        });
        blocks.flatten()
    }

    fn run(&self, threads: Threads) -> Run<'_> {
        Run::new(&self.groups, self.per_group, self.shard, threads)
    }

    /// The number of puzzles in all its shards.
    fn rows(&self) -> u64 {
        self.per_group * self.groups.len() as u64
    }
}
