//! What `compare` prints when it is done.

use super::{BOUNDS_NOTE, Metric, Summary, Table, Tables};

/// A choice of tables for the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// Means and ratios by group and overall, then the spread.
    Groups(Metric),
    /// A line for each puzzle, then the spread.
    Puzzles(Metric),
    /// Time, backtracks and ratio on each board.
    Boards,
}

impl View {
    /// The metrics that a [`Summary`] must keep for this view. Time stands in where no solver has the first.
    pub fn metrics(self) -> Vec<Metric> {
        let mut metrics = match self {
            Self::Groups(metric) | Self::Puzzles(metric) => vec![metric, Metric::Time],
            Self::Boards => vec![Metric::Backtracks, Metric::Time],
        };
        metrics.dedup();
        metrics
    }

    /// The tables, ending with the line `mismatches: N`.
    pub fn render(self, summary: &Summary) -> String {
        let metric = self.metrics()[0];
        let mut tables = Tables::new(summary, metric).map_or(Vec::new(), |tables| self.select(&tables));
        // A solver that counts nothing would otherwise have run for no figure at all.
        let shows_all = summary.strategies_with(metric).len() == summary.strategies().len();
        if !shows_all && metric != Metric::Time && (self != Self::Boards || tables.is_empty()) {
            let view = if matches!(self, Self::Groups(_)) { self } else { Self::Puzzles(Metric::Time) };
            tables.extend(Tables::new(summary, Metric::Time).iter().flat_map(|tables| view.select(tables)));
        }
        tables.extend(Tables::outcomes(summary));
        let mut parts: Vec<_> = tables.iter().map(Table::terminal).collect();
        if summary.unfinished() > 0 {
            parts.push(format!("{BOUNDS_NOTE}\n"));
        }
        parts.push(format!("mismatches: {}\n", summary.mismatches()));
        parts.join("\n")
    }

    fn select(self, tables: &Tables) -> Vec<Table> {
        match self {
            Self::Groups(_) => tables.overview(),
            Self::Puzzles(_) => vec![tables.puzzles(), tables.spread(None)],
            Self::Boards => vec![tables.boards()],
        }
    }
}
