//! `trees.png`: one puzzle, and each strategy's search of it.

mod board;
mod figure;
mod showcase;
mod tree;

use bench_cli::results::{Metric, Summary};
use sudoku_engine::Grid;
use sudoku_strategies::{Answer, Order, Search, Strategy, Trace, by_name};

pub use showcase::Showcase;

use crate::Chart;
use crate::charts::colours;
use crate::draw::{Colour, PALETTE};

/// The most searches that fit side by side.
const MOST_SEARCHES: usize = 6;

/// A search is redone within its usual budget divided by this, so that a hopeless one takes about a second.
const BUDGET_DIVISOR: u64 = 5;

/// The puzzle that is drawn.
#[derive(Clone, Debug)]
pub struct Exhibit {
    puzzle: Grid,
    /// Which puzzle it is, as the start of a sentence.
    description: String,
    /// The seed of the random order in its rows, where they record one.
    seed: Option<u64>,
}

/// A strategy that takes part.
struct Entrant {
    label: String,
    colour: Colour,
    strategy: Box<dyn Strategy>,
}

/// An entrant's search, run to its end.
struct TracedSearch {
    entrant: Entrant,
    trace: Trace,
}

impl TracedSearch {
    /// Whether its budget ran out.
    fn is_stopped(&self) -> bool {
        self.trace.answer() == Some(Answer::OutOfBudget)
    }
}

impl Exhibit {
    /// The chart of the strategies of `summary` that can be traced, or of the five named ones if it has none.
    pub fn chart(&self, summary: &Summary) -> Chart {
        let mut entrants = self.entrants(summary);
        let left_out = summary.strategies().into_iter().filter(|label| entrants.iter().all(|one| one.label != *label));
        let left_out: Vec<_> = left_out.collect();
        if entrants.is_empty() {
            entrants.extend(Search::NAMED.into_iter().zip(PALETTE).map(|((name, search), colour)| Entrant {
                label: name.into(),
                colour,
                strategy: Box::new(search),
            }));
        }
        let mut runs: Vec<_> = entrants.into_iter().filter_map(|entrant| self.run(entrant)).collect();
        runs.sort_by_key(|run| std::cmp::Reverse(run.trace.counts().nodes));
        Chart::new("trees", Metric::Nodes, figure::draw(self, &runs, &left_out))
    }

    fn run(&self, entrant: Entrant) -> Option<TracedSearch> {
        let mut trace = entrant.strategy.trace(&self.puzzle, entrant.strategy.default_max_nodes() / BUDGET_DIVISOR)?;
        trace.advance(u64::MAX);
        Some(TracedSearch { entrant, trace })
    }

    /// The strategies of `summary` to draw. Where there are too many, the named ones come first.
    fn entrants(&self, summary: &Summary) -> Vec<Entrant> {
        let labels = summary.strategies().into_iter().zip(colours(summary)).enumerate();
        let entrant = |(index, (label, colour))| {
            let (name, order) = summary.name_and_order(index);
            Some(Entrant { label, colour, strategy: traceable(name, order, self.seed)? })
        };
        let mut entrants: Vec<_> = labels.filter_map(entrant).collect();
        entrants.sort_by_key(|entrant| Search::NAMED.iter().all(|&(name, _)| name != entrant.strategy.name()));
        entrants.truncate(MOST_SEARCHES);
        entrants
    }
}

/// The strategy of a row's `strategy` and `order` columns, if it has a tree and its search can be repeated.
fn traceable(name: &str, order: &str, seed: Option<u64>) -> Option<Box<dyn Strategy>> {
    let order = if order.is_empty() { Order::Ascending } else { order.parse().ok()? };
    let seed = if order == Order::Random { seed? } else { 0 };
    by_name(name, order, seed).ok().filter(|strategy| strategy.trace(&Grid::EMPTY, 1).is_some())
}
