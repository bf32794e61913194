//! The statistics of one strategy's searches.

use super::searches::Searches;
use super::{Distribution, Estimate, Figure, Metric};

/// One metric of one strategy's searches, in one group or in all.
#[derive(Clone, Copy, Debug)]
pub struct Sample<'a> {
    searches: &'a Searches,
    metric: Metric,
    strategy: usize,
    group: Option<usize>,
}

impl<'a> Sample<'a> {
    pub(super) fn new(searches: &'a Searches, metric: Metric, strategy: usize, group: Option<usize>) -> Self {
        Self { searches, metric, strategy, group }
    }

    /// Each search's puzzle and work. A search that did not finish is a lower bound, even one that left no value.
    pub fn searches(self) -> impl Iterator<Item = (usize, Figure)> {
        self.rows().flatten()
    }

    /// Each search's work in this metric and in `other`.
    pub fn against(self, other: Metric) -> impl Iterator<Item = [Figure; 2]> {
        let others = Self { metric: other, ..self }.rows();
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
        self.searches.work(self.metric, self.strategy, self.group)
    }

    fn puzzle_means(self) -> Vec<Figure> {
        self.puzzles().into_iter().map(|(_, figure)| figure).collect()
    }
}
