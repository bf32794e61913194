//! What is kept of the rows of a comparison.

use std::cmp::Reverse;

use sudoku_engine::Tier;

use super::roster::{Puzzle, Roster};
use super::searches::Searches;
use super::{Metric, Outcome, Row, Sample};

/// The rows of a comparison, taken one at a time and kept in a few bytes each.
///
/// Strategies, groups and puzzles are known by their places in [`strategies`](Self::strategies),
/// [`groups`](Self::groups) and [`puzzles`](Self::puzzles), in the order in which they first came.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    roster: Roster,
    searches: Searches,
    baseline: Option<usize>,
}

impl Summary {
    /// An empty summary that will keep these metrics.
    pub fn new(metrics: &[Metric]) -> Self {
        Self { searches: Searches::new(metrics), ..Self::default() }
    }

    /// Takes in a row. A search that comes twice counts as a second measurement of the same puzzle.
    pub fn add(&mut self, row: &Row) {
        let (strategy, puzzle) = (self.roster.strategy(row), self.roster.puzzle(row));
        self.searches.add(strategy, self.roster.puzzles()[puzzle].group(), puzzle, row);
    }

    /// The groups' names.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = &str> {
        self.roster.groups()
    }

    /// The name of a group.
    pub fn group(&self, group: usize) -> &str {
        self.roster.group(group)
    }

    /// The number of clues that a group is named for, if all its puzzles have that many.
    pub fn clues(&self, group: usize) -> Option<usize> {
        self.roster.clues(group)
    }

    /// Each group with its name, and then, unless there is only one, `None` with the name `all`.
    ///
    /// Tiers and then clue counts go from the easiest up, however the rows were sorted. Other groups follow as they came.
    pub fn groups_and_all(&self) -> Vec<(Option<usize>, &str)> {
        let mut groups: Vec<_> = (0..).map(Some).zip(self.groups()).collect();
        groups.sort_by_key(|&(group, name)| {
            (name.parse::<Tier>().map_err(drop), Reverse(group.and_then(|group| self.clues(group))))
        });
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
        self.searches.strategies_with(metric)
    }

    /// How many of a strategy's searches ended so.
    pub fn count(&self, strategy: usize, outcome: Outcome) -> usize {
        self.searches.outcomes_of(strategy).filter(|&found| found == outcome).count()
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.searches.outcomes().count()
    }

    /// The number of answers that failed their check.
    pub fn mismatches(&self) -> usize {
        self.searches.outcomes().filter(|&outcome| outcome == Outcome::Wrong).count()
    }

    /// The number of searches that did not reach the right answer, and so make figures into bounds.
    pub fn unfinished(&self) -> usize {
        self.searches.outcomes().filter(|outcome| !outcome.is_finished()).count()
    }

    /// One metric of a strategy's searches in `group`, or in all groups. It is empty if the metric was not kept.
    pub fn sample(&self, metric: Metric, strategy: usize, group: Option<usize>) -> Sample<'_> {
        Sample::new(&self.searches, metric, strategy, group)
    }
}
