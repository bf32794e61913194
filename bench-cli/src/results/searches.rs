//! The outcome and the work of every search, kept compactly.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;

use super::{Figure, Metric, Outcome, Row};

/// Searches, as 5 bytes each and 8 more for each metric. Strategies, groups and puzzles are known by their numbers.
#[derive(Clone, Debug, Default)]
pub(super) struct Searches {
    metrics: Vec<Metric>,
    /// By strategy and group.
    columns: BTreeMap<(usize, usize), Columns>,
    /// Which strategies have which of `metrics`.
    measured: BTreeSet<(usize, usize)>,
}

/// The searches of one strategy in one group.
#[derive(Clone, Debug, Default)]
struct Columns {
    puzzles: Vec<u32>,
    outcomes: Vec<Outcome>,
    /// For each search, a value for each metric; NaN where it has none.
    values: Vec<f64>,
}

impl Searches {
    pub fn new(metrics: &[Metric]) -> Self {
        Self { metrics: metrics.into(), ..Self::default() }
    }

    pub fn add(&mut self, strategy: usize, group: usize, puzzle: usize, row: &Row) {
        let columns = self.columns.entry((strategy, group)).or_default();
        columns.puzzles.push(puzzle as u32);
        columns.outcomes.push(row.outcome);
        for (place, metric) in self.metrics.iter().enumerate() {
            let value = metric.of(row);
            columns.values.push(value.map_or(f64::NAN, |value| value as f64));
            if value.is_some() {
                self.measured.insert((strategy, place));
            }
        }
    }

    pub fn strategies_with(&self, metric: Metric) -> Vec<usize> {
        let measured = self.measured.iter().filter(|&&(_, place)| self.metrics[place] == metric);
        measured.map(|&(strategy, _)| strategy).collect()
    }

    pub fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        self.columns.values().flat_map(|columns| &columns.outcomes).copied()
    }

    pub fn outcomes_of(&self, strategy: usize) -> impl Iterator<Item = Outcome> {
        self.columns(strategy, None).flat_map(|columns| &columns.outcomes).copied()
    }

    /// Each search's puzzle and work, or `None` where it lacks the metric. It is empty if the strategy never has it.
    pub fn work(
        &self,
        metric: Metric,
        strategy: usize,
        group: Option<usize>,
    ) -> impl Iterator<Item = Option<(usize, Figure)>> {
        let place = self.metrics.iter().position(|&kept| kept == metric);
        let place = place.filter(|&place| self.measured.contains(&(strategy, place)));
        let columns = place.into_iter().flat_map(move |place| self.columns(strategy, group).zip(iter::repeat(place)));
        columns.flat_map(|(columns, place)| {
            let values = columns.values.chunks(self.metrics.len()).map(move |values| values[place]);
            columns.puzzles.iter().zip(&columns.outcomes).zip(values).map(|((&puzzle, outcome), value)| {
                let work = if outcome.is_finished() { Figure::exact(value) } else { Figure::at_least(value.max(0.0)) };
                (!work.value.is_nan()).then_some((puzzle as usize, work))
            })
        })
    }

    fn columns(&self, strategy: usize, group: Option<usize>) -> impl Iterator<Item = &Columns> {
        let groups = (strategy, group.unwrap_or(0))..=(strategy, group.unwrap_or(usize::MAX));
        self.columns.range(groups).map(|(_, columns)| columns)
    }
}
