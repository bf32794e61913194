//! The charts. `KINDS` lists them, each with the function that draws it.

mod boards;
mod colours;
mod cost;
mod difficulty;
mod heat_map;
mod marks;
mod speedup;
mod spread;
mod subject;
mod tails;

use anyhow::Result;
use bench_cli::results::Metric::{self, Backtracks, Nodes, Time};
use bench_cli::results::Summary;
pub(crate) use boards::FEW_PUZZLES;
use subject::Subject;

use crate::draw::{self, Area, Page};

/// The metrics that a [`Summary`] must keep for the report.
pub const METRICS: [Metric; 3] = [Nodes, Time, Backtracks];

pub(crate) const KINDS: [Kind; 12] = [
    Kind { file: "nodes.png", metric: Nodes, draw: spread::draw },
    Kind { file: "speedup-nodes.png", metric: Nodes, draw: speedup::draw },
    Kind { file: "tails-nodes.png", metric: Nodes, draw: tails::draw },
    Kind { file: "clues.png", metric: Nodes, draw: difficulty::by_clues },
    Kind { file: "rating.png", metric: Nodes, draw: difficulty::by_rating },
    Kind { file: "grid-nodes.png", metric: Nodes, draw: heat_map::draw },
    Kind { file: "time.png", metric: Time, draw: spread::draw },
    Kind { file: "speedup-time.png", metric: Time, draw: speedup::draw },
    Kind { file: "tails-time.png", metric: Time, draw: tails::draw },
    Kind { file: "node-cost.png", metric: Time, draw: cost::draw },
    Kind { file: "grid-time.png", metric: Time, draw: heat_map::draw },
    Kind { file: "backtracks.png", metric: Backtracks, draw: boards::draw },
];

/// A chart that a report may have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kind {
    pub file: &'static str,
    metric: Metric,
    /// Gives `None` where the rows have nothing for this chart.
    draw: fn(&Subject) -> Option<Page>,
}

impl Kind {
    pub fn chart(&self, summary: &Summary) -> Option<Chart> {
        let subject = Subject::new(summary, self.metric)?;
        let mut page = (self.draw)(&subject)?;
        subject.note_omissions(&mut page);
        Some(Chart { file: self.file, metric: self.metric, page })
    }
}

/// A chart that is laid out, and ready to be painted.
#[derive(Clone, Debug)]
pub struct Chart {
    /// The name of its file, such as `nodes.png`.
    pub file: &'static str,
    /// The measure that it is about.
    pub metric: Metric,
    page: Page,
}

impl Chart {
    /// What it shows.
    pub fn title(&self) -> &str {
        &self.page.title
    }

    /// Each line of text on it, and where that stands.
    pub fn labels(&self) -> impl Iterator<Item = (&str, Area)> {
        self.page.scene.labels()
    }

    /// The bytes of its PNG, which is 1,600 pixels wide.
    ///
    /// # Errors
    ///
    /// If painting or encoding fails.
    pub fn png(&self) -> Result<Vec<u8>> {
        draw::png(&self.page)
    }
}

/// Every chart that the rows of `summary` have something for.
pub fn charts(summary: &Summary) -> Vec<Chart> {
    KINDS.iter().filter_map(|kind| kind.chart(summary)).collect()
}
