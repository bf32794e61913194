//! Work on several threads, with results in order.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use anyhow::{Error, Result};
use clap::builder::RangedU64ValueParser;

/// The most threads that can be asked for.
const MOST_THREADS: u64 = 1024;
/// How many items each thread may finish ahead of a slow one.
const LEAD: usize = 32;

/// The `--threads` argument. The default is all cores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::Args)]
pub struct Threads {
    /// Threads to use; the results and their order never depend on it [default: all cores]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_THREADS))]
    threads: Option<usize>,
}

impl Threads {
    /// That many threads, and at least one.
    pub fn new(count: usize) -> Self {
        Self { threads: Some(count.max(1)) }
    }

    /// The number of threads.
    pub fn count(self) -> usize {
        self.threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZeroUsize::get))
    }

    /// Runs `work` on each item in parallel, and hands the results to `deliver` in the order of the items.
    ///
    /// Every thread, the caller's included, takes an item, works on it and delivers whatever is then due. So one
    /// thread means one, a result never waits for later input, and memory is bounded however many items there are.
    /// An item should be worth a lock or two: some tens of microseconds.
    ///
    /// ```
    /// # use corpus_gen::command::Threads;
    /// let mut squares = Vec::new();
    /// Threads::new(2).map_in_order((1..=4).map(anyhow::Ok), |n| n * n, |square| Ok(squares.push(square)))?;
    /// assert_eq!(squares, [1, 4, 9, 16]);
    /// # anyhow::Ok(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first error among the items, once all the results before it are delivered, or the first of `deliver`.
    pub fn map_in_order<T, U: Send, E: Into<Error>>(
        self,
        items: impl Iterator<Item = Result<T, E>> + Send,
        work: impl Fn(T) -> U + Sync,
        deliver: impl FnMut(U) -> Result<()> + Send,
    ) -> Result<()> {
        let count = self.count();
        let items = Mutex::new(Some(items.enumerate()));
        let queue = Mutex::new(Queue { waiting: BTreeMap::new(), due: 0, deliver, end: None });
        let moved = Condvar::new();
        let take = || {
            let mut items = lock(&items);
            let next = items.as_mut()?.next();
            if !matches!(next, Some((_, Ok(_)))) {
                *items = None;
            }
            next
        };
        let serve = || {
            while let Some((index, item)) = take() {
                let result = item.map(&work).map_err(Into::into);
                let mut queue = lock(&queue);
                queue.accept(index, result);
                moved.notify_all();
                let full = |queue: &mut Queue<U, _>| queue.end.is_none() && queue.waiting.len() >= LEAD * count;
                if moved.wait_while(queue, full).unwrap_or_else(PoisonError::into_inner).end.is_some() {
                    break;
                }
            }
        };
        // A thread that panics never delivers its item, and the others must not wait for it.
        let serve = || {
            if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(serve)) {
                lock(&queue).end = Some(Error::msg("a thread panicked"));
                moved.notify_all();
                panic::resume_unwind(payload);
            }
        };
        thread::scope(|scope| {
            for _ in 1..count {
                // Where the system refuses a thread, the others do its share.
                _ = thread::Builder::new().spawn_scoped(scope, serve);
            }
            serve();
        });
        lock(&queue).end.take().map_or(Ok(()), Err)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Results that wait for their turn.
struct Queue<U, D> {
    waiting: BTreeMap<usize, Result<U>>,
    due: usize,
    deliver: D,
    /// The error that ended the run.
    end: Option<Error>,
}

impl<U, D: FnMut(U) -> Result<()>> Queue<U, D> {
    fn accept(&mut self, index: usize, result: Result<U>) {
        self.waiting.insert(index, result);
        while self.end.is_none()
            && let Some(result) = self.waiting.remove(&self.due)
        {
            self.end = result.and_then(&mut self.deliver).err();
            self.due += 1;
        }
    }
}
