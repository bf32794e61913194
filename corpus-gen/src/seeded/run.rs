//! Making a corpus on several threads.

use std::collections::HashSet;
use std::iter;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::group::{Group, Item};
use super::shard::Shard;
use crate::class::Class;
use crate::command::Threads;

/// A thread takes about this much work at a time: enough to keep the solver's lanes full, and little enough for
/// output, progress and failure to show soon. A puzzle can take a microsecond or a second, so the count adapts.
const CHUNK_TIME: Duration = Duration::from_millis(20);
const LARGEST_CHUNK: usize = 1024;

/// One pass through a corpus.
pub(super) struct Run<'a> {
    groups: &'a [Group],
    per_group: u64,
    shard: Shard,
    threads: Threads,
    /// The puzzles of the crowded groups so far.
    seen: HashSet<Class>,
}

impl<'a> Run<'a> {
    pub fn new(groups: &'a [Group], per_group: u64, shard: Shard, threads: Threads) -> Self {
        Self { groups, per_group, shard, threads, seen: HashSet::new() }
    }

    /// Delivers the shard's part of `rows`, which follow on from those of the last call.
    pub fn make(&mut self, rows: Range<u64>, mut deliver: impl FnMut(&[Item<'a>]) -> Result<()> + Send) -> Result<()> {
        let Self { groups, per_group, shard, .. } = *self;
        for (number, group) in (0..).zip(groups) {
            let first = number * per_group;
            // To know a repeat, a shard must also make the puzzles that belong to the others.
            let made = if group.crowded { Shard::WHOLE } else { shard };
            let positions =
                made.positions(rows.start.max(first)).take_while(|&row| row < rows.end.min(first + per_group));
            make_in_chunks(self.threads, group, positions.map(|row| row - first), |mut items| {
                if group.crowded {
                    items =
                        items.into_iter().map(|item| group.unrepeated(item, &mut self.seen)).collect::<Result<_>>()?;
                    items.retain(|item| shard.holds(first + item.index));
                }
                deliver(&items)
            })?;
        }
        Ok(())
    }
}

fn make_in_chunks<'a>(
    threads: Threads,
    group: &'a Group,
    mut indices: impl Iterator<Item = u64> + Send,
    mut deliver: impl FnMut(Vec<Item<'a>>) -> Result<()> + Send,
) -> Result<()> {
    let size = AtomicUsize::new(1);
    let chunks = iter::from_fn(|| {
        let chunk: Vec<_> = indices.by_ref().take(size.load(Ordering::Relaxed)).collect();
        (!chunk.is_empty()).then_some(anyhow::Ok(chunk))
    });
    let work = |chunk: Vec<u64>| {
        let start = Instant::now();
        let items = group.make(&chunk);
        let next = if start.elapsed() < CHUNK_TIME { chunk.len() * 2 } else { chunk.len() / 2 };
        size.store(next.clamp(1, LARGEST_CHUNK), Ordering::Relaxed);
        items
    };
    threads.map_in_order(chunks, work, |items| deliver(items?))
}
