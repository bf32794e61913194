//! Timing the strategies on one grid.

use std::hint::black_box;
use std::time::{Duration, Instant};

use sudoku_engine::Grid;
use sudoku_strategies::{Attempt, Strategy};

/// How often each strategy is timed after its warm-up. The best counts, since noise only ever adds time.
const ROUNDS: usize = 3;
/// The least time between two readings of the clock, of which one costs some tens of nanoseconds.
const BATCH: Duration = Duration::from_micros(10);
/// A search that takes this long has warmed itself up, and is not repeated. It is far above the slice of time that
/// another program can take from a short search.
const LONG: Duration = Duration::from_millis(200);

/// Each strategy's attempt at `puzzle`, and the time that it takes.
///
/// The strategies take turns in each round, so that a slow moment of the machine does not fall on one alone.
pub(super) fn time_in_turns(
    strategies: &[Box<dyn Strategy>],
    puzzle: &Grid,
    max_nodes: Option<u64>,
) -> Vec<(Attempt, Duration)> {
    let mut timers: Vec<_> = strategies.iter().map(|strategy| Timer::warm_up(&**strategy, puzzle, max_nodes)).collect();
    for round in 1..=ROUNDS {
        for timer in timers.iter_mut().filter(|timer| timer.warm_up < LONG) {
            // Only the best round counts, so one run-up is enough.
            if round == ROUNDS {
                timer.run_up();
            }
            timer.time_batch();
        }
    }
    timers.iter().map(|timer| (timer.attempt, timer.estimate())).collect()
}

/// A time for the `time_ns` column, where nothing takes no time.
pub(super) fn nanoseconds(time: Duration) -> u64 {
    u64::try_from(time.as_nanos()).unwrap_or(u64::MAX).max(1)
}

struct Timer<'a> {
    strategy: &'a dyn Strategy,
    puzzle: &'a Grid,
    max_nodes: u64,
    attempt: Attempt,
    warm_up: Duration,
    best: Option<Duration>,
}

impl<'a> Timer<'a> {
    fn warm_up(strategy: &'a dyn Strategy, puzzle: &'a Grid, max_nodes: Option<u64>) -> Self {
        let max_nodes = max_nodes.unwrap_or_else(|| strategy.default_max_nodes());
        let start = Instant::now();
        let attempt = strategy.solve(puzzle, max_nodes);
        Self { strategy, puzzle, max_nodes, attempt, warm_up: start.elapsed(), best: None }
    }

    fn estimate(&self) -> Duration {
        self.best.unwrap_or(self.warm_up)
    }

    fn solve(&self) {
        black_box(self.strategy.solve(black_box(self.puzzle), self.max_nodes));
    }

    fn run_up(&self) {
        let start = Instant::now();
        while start.elapsed() < self.strategy.run_up() {
            self.solve();
        }
    }

    fn time_batch(&mut self) {
        let repeats = nanoseconds(BATCH).div_ceil(nanoseconds(self.estimate())) as u32;
        let start = Instant::now();
        for _ in 0..repeats {
            self.solve();
        }
        let time = start.elapsed() / repeats;
        self.best = Some(self.best.map_or(time, |best| best.min(time)));
    }
}
