//! One series of a corpus, such as its hard puzzles.

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use sudoku_engine::{Clues, Generator};

use super::{CorpusArgs, Item, Wishes};
use crate::class::Class;

/// A repeat gives way to the puzzle this much further on in its series, up to so many times.
const SPARE_STRIDE: u64 = 1 << 48;
const SPARES: u64 = 100;

/// A named request to the generator.
#[derive(Clone, Debug)]
pub(super) struct Group {
    name: String,
    id_prefix: String,
    generator: Generator,
    /// Whether so few such puzzles are within reach that two might be the same up to symmetry.
    pub crowded: bool,
}

impl Group {
    /// The groups that the arguments ask for.
    pub fn all(args: &CorpusArgs, wishes: &Wishes) -> Result<Vec<Self>> {
        ensure!(args.tiers.is_empty(), "tiers need the rating, which this build lacks; use --clues");
        let counts = if args.clues.is_empty() { &[45, 35, 28, 24].map(Clues::Exactly) } else { &args.clues[..] };
        let groups: Vec<_> = counts.iter().map(|&clues| Self::new(args.seed, clues, wishes)).collect();
        groups.iter().try_for_each(|group| group.generator.check())?;
        Ok(groups)
    }

    fn new(seed: u64, clues: Clues, wishes: &Wishes) -> Self {
        let generator = Generator::new(seed).symmetry(wishes.symmetry).clues(clues);
        let generator = wishes.attempts.into_iter().fold(generator, Generator::attempts);
        let (name, unit) = match clues {
            Clues::Exactly(count) => (count.to_string(), "-clues"),
            Clues::Minimal => ("minimal".into(), ""),
        };
        let crowded = matches!(clues, Clues::Exactly(..=21 | 72..));
        // A spreadsheet would take the id `45-1` for a date.
        Self { id_prefix: format!("{name}{unit}"), name, generator, crowded }
    }

    /// The items of those indices.
    pub fn make(&self, indices: &[u64]) -> Result<Vec<Item<'_>>> {
        let pairs = self.generator.unrated(indices.iter().copied()).with_context(|| self.id_prefix.clone())?;
        let item = |(&index, (puzzle, solution))| Item { group: self, index, puzzle, solution, rating: None };
        Ok(indices.iter().zip(pairs).map(item).collect())
    }

    /// `item`, or a spare in its place if its class has been `seen`.
    pub fn unrepeated<'a>(&'a self, mut item: Item<'a>, seen: &mut HashSet<Class>) -> Result<Item<'a>> {
        let index = item.index;
        for spare in 1..=SPARES {
            if seen.insert(Class::of(&item.puzzle)) {
                return Ok(Item { index, ..item });
            }
            item = self.make(&[index + spare * SPARE_STRIDE])?[0];
        }
        bail!("{}: after {index} puzzles, only repeats turn up; ask for fewer", self.id_prefix)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn id(&self, index: u64) -> String {
        format!("{}-{}", self.id_prefix, index + 1)
    }
}
