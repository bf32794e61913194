//! What is kept of the rows, and the statistics that can be asked of it.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;

use sudoku_engine::Tier;

use super::roster::{Puzzle, Roster};
use super::{Distribution, Estimate, Figure, Metric, Outcome, Row};

/// The rows of a comparison, taken one at a time and kept as 5 bytes a row and 8 more for each metric.
///
/// Strategies, groups and puzzles are known by their places in [`strategies`](Self::strategies),
/// [`groups`](Self::groups) and [`puzzles`](Self::puzzles), in the order in which they first came.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    metrics: Vec<Metric>,
    roster: Roster,
    /// By strategy and group.
    columns: BTreeMap<(usize, usize), Columns>,
    /// Which strategies have which of `metrics`.
    measured: BTreeSet<(usize, usize)>,
    baseline: Option<usize>,
}

/// The searches of one strategy in one group.
#[derive(Clone, Debug, Default)]
struct Columns {
    puzzles: Vec<u32>,
    outcomes: Vec<Outcome>,
    /// For each search, a value for each metric; NaN where it has none.
    values: Vec<f64>,
}

/// One metric of one strategy's searches, in one group or in all.
#[derive(Clone, Copy, Debug)]
pub struct Sample<'a> {
    summary: &'a Summary,
    strategy: usize,
    group: Option<usize>,
    /// The metric's place, if the strategy has it.
    metric: Option<usize>,
}

impl Summary {
    /// An empty summary that will keep these metrics.
    pub fn new(metrics: &[Metric]) -> Self {
        Self { metrics: metrics.into(), ..Self::default() }
    }

    /// Takes in a row. A search that comes twice counts as a second measurement of the same puzzle.
    pub fn add(&mut self, row: &Row) {
        let (strategy, puzzle) = (self.roster.strategy(row), self.roster.puzzle(row));
        let columns = self.columns.entry((strategy, self.roster.puzzles()[puzzle].group())).or_default();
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

    /// The groups' names.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = &str> {
        self.roster.groups()
    }

    /// The name of a group.
    pub fn group(&self, group: usize) -> &str {
        self.roster.group(group)
    }

    /// Each group with its name, and then, unless there is only one, `None` with the name `all`.
    ///
    /// Tiers go from the easiest up, however the rows were sorted, and other groups follow as they came.
    pub fn groups_and_all(&self) -> Vec<(Option<usize>, &str)> {
        let mut groups: Vec<_> = (0..).map(Some).zip(self.groups()).collect();
        groups.sort_by_key(|(_, name)| name.parse::<Tier>().map_err(drop));
        groups.extend((groups.len() > 1).then_some((None, "all")));
        groups
    }

    /// The strategies' labels: the name, and the order of digits too where the name ran in several.
    pub fn strategies(&self) -> Vec<String> {
        self.roster.labels()
    }

    /// The `strategy` and `order` columns of a strategy.
    pub fn name_and_order(&self, strategy: usize) -> (&str, &str) {
        self.roster.name_and_order(strategy)
    }

    /// The puzzles. A puzzle's shuffles are the same puzzle.
    pub fn puzzles(&self) -> &[Puzzle] {
        self.roster.puzzles()
    }

    /// The id of a puzzle.
    pub fn id(&self, puzzle: usize) -> &str {
        self.roster.id(puzzle)
    }

    /// A puzzle's id, after its group's name if there are several groups.
    pub fn puzzle_name(&self, puzzle: usize) -> String {
        match self.groups().len() {
            1 => self.id(puzzle).into(),
            _ => format!("{}: {}", self.group(self.puzzles()[puzzle].group()), self.id(puzzle)),
        }
    }

    /// Chooses the strategy that others are compared with.
    pub fn set_baseline(&mut self, strategy: usize) {
        self.baseline = Some(strategy);
    }

    /// Of the strategies that have `metric`, the one that was chosen as the baseline, or `naive`, or the first.
    pub fn baseline(&self, metric: Metric) -> Option<usize> {
        let rank = |&strategy: &usize| (self.baseline != Some(strategy), self.name_and_order(strategy).0 != "naive");
        self.strategies_with(metric).into_iter().min_by_key(rank)
    }

    /// The strategies that have `metric`.
    pub fn strategies_with(&self, metric: Metric) -> Vec<usize> {
        let measured = self.measured.iter().filter(|&&(_, place)| self.metrics[place] == metric);
        measured.map(|&(strategy, _)| strategy).collect()
    }

    /// How many of a strategy's searches ended so.
    pub fn count(&self, strategy: usize, outcome: Outcome) -> usize {
        self.columns(strategy, None).flat_map(|columns| &columns.outcomes).filter(|&&found| found == outcome).count()
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.outcomes().count()
    }

    /// The number of answers that failed their check.
    pub fn mismatches(&self) -> usize {
        self.outcomes().filter(|&outcome| outcome == Outcome::Wrong).count()
    }

    /// The number of searches that did not reach the right answer, and so make figures into bounds.
    pub fn unfinished(&self) -> usize {
        self.outcomes().filter(|outcome| !outcome.is_finished()).count()
    }

    /// One metric of a strategy's searches in `group`, or in all groups. It is empty if the metric was not kept.
    pub fn sample(&self, metric: Metric, strategy: usize, group: Option<usize>) -> Sample<'_> {
        let place = self.metrics.iter().position(|&kept| kept == metric);
        let metric = place.filter(|&place| self.measured.contains(&(strategy, place)));
        Sample { summary: self, strategy, group, metric }
    }

    fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        self.columns.values().flat_map(|columns| &columns.outcomes).copied()
    }

    fn columns(&self, strategy: usize, group: Option<usize>) -> impl Iterator<Item = &Columns> {
        let groups = (strategy, group.unwrap_or(0))..=(strategy, group.unwrap_or(usize::MAX));
        self.columns.range(groups).map(|(_, columns)| columns)
    }
}

impl Sample<'_> {
    /// Each search's puzzle and work. A search that did not finish is a lower bound, even one that left no value.
    pub fn searches(self) -> impl Iterator<Item = (usize, Figure)> {
        self.rows().flatten()
    }

    /// Each search's work in this metric and in `other`.
    pub fn against(self, other: Metric) -> impl Iterator<Item = [Figure; 2]> {
        let others = self.summary.sample(other, self.strategy, self.group).rows();
        self.rows().zip(others).filter_map(|(own, other)| Some([own?.1, other?.1]))
    }

    /// Each puzzle, in order, with the mean over its shuffles.
    pub fn puzzles(self) -> Vec<(usize, Figure)> {
        let mut searches: Vec<_> = self.searches().collect();
        searches.sort_by_key(|&(puzzle, _)| puzzle);
        let mean = |shuffles: &[(usize, Figure)]| Some((shuffles[0].0, Figure::mean(shuffles.iter().map(|s| s.1))?));
        searches.chunk_by(|a, b| a.0 == b.0).filter_map(mean).collect()
    }

    /// The mean over the puzzles, each counting once however many searches it had.
    pub fn mean(self) -> Option<Figure> {
        Figure::mean(self.puzzle_means())
    }

    /// The mean with its interval.
    pub fn mean_estimate(self) -> Option<Estimate> {
        Estimate::mean(&self.puzzle_means())
    }

    /// The spread over the searches.
    pub fn distribution(self) -> Option<Distribution> {
        Distribution::new(self.searches().map(|(_, figure)| figure))
    }

    /// This sample's mean over `other`'s, on the puzzles that are in both.
    pub fn paired_ratio(self, other: Self) -> Option<Estimate> {
        let mut others = other.puzzles().into_iter().peekable();
        let pair = |(puzzle, figure)| {
            while others.next_if(|&(earlier, _)| earlier < puzzle).is_some() {}
            Some([figure, others.next_if(|&(same, _)| same == puzzle)?.1])
        };
        Estimate::paired_ratio(&self.puzzles().into_iter().filter_map(pair).collect::<Vec<_>>())
    }

    /// This sample's mean over that of `other`, which is of another group.
    pub fn unpaired_ratio(self, other: Self) -> Option<Estimate> {
        Estimate::unpaired_ratio(&self.puzzle_means(), &other.puzzle_means())
    }

    /// The searches, with `None` for one that lacks the metric.
    fn rows(self) -> impl Iterator<Item = Option<(usize, Figure)>> {
        let Self { summary, strategy, group, metric } = self;
        let columns =
            metric.into_iter().flat_map(move |place| summary.columns(strategy, group).zip(iter::repeat(place)));
        columns.flat_map(|(columns, place)| {
            let values = columns.values.chunks(summary.metrics.len()).map(move |values| values[place]);
            columns.puzzles.iter().zip(&columns.outcomes).zip(values).map(|((&puzzle, outcome), value)| {
                let work = if outcome.is_finished() { Figure::exact(value) } else { Figure::at_least(value.max(0.0)) };
                (!work.value.is_nan()).then_some((puzzle as usize, work))
            })
        })
    }

    fn puzzle_means(self) -> Vec<Figure> {
        self.puzzles().into_iter().map(|(_, figure)| figure).collect()
    }
}
