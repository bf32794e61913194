//! What a chart is about: a metric, and the strategies and groups that there is room for.

use bench_cli::results::{Figure, Metric, Notation, Sample, Summary};

use super::colours::colours;
use crate::draw::{Colour, Lane, LaneMark, Page, Series};

/// No chart is legible with more strategies or groups than these.
const MOST_STRATEGIES: usize = 50;
const MOST_GROUPS: usize = 40;
/// The most lanes on a page, which leaves room for fewer groups where there are many strategies.
const MOST_LANES: usize = 300;

/// One metric of a summary.
#[derive(Debug)]
pub struct Subject<'a> {
    pub summary: &'a Summary,
    pub metric: Metric,
    /// Those that have the metric.
    pub strategies: Vec<Strategy>,
}

#[derive(Clone, Debug)]
pub struct Strategy {
    pub index: usize,
    pub label: String,
    pub colour: Colour,
}

impl<'a> Subject<'a> {
    pub fn new(summary: &'a Summary, metric: Metric) -> Option<Self> {
        let (labels, colours) = (summary.strategies(), colours(summary));
        let strategy = |index: usize| Strategy { index, label: labels[index].clone(), colour: colours[index] };
        let strategies: Vec<_> =
            summary.strategies_with(metric).into_iter().take(MOST_STRATEGIES).map(strategy).collect();
        (!strategies.is_empty()).then_some(Self { summary, metric, strategies })
    }

    pub fn sample(&self, strategy: &Strategy, group: Option<usize>) -> Sample<'a> {
        self.summary.sample(self.metric, strategy.index, group)
    }

    /// The groups that there is room for, and `None` for all puzzles together if that says more; each with its name.
    pub fn groups(&self) -> Vec<(Option<usize>, String)> {
        let groups = self.summary.groups_and_all().into_iter().enumerate();
        let shown = groups.filter(|&(place, (group, _))| group.is_none() || place < self.room_for_groups());
        let name = |group, name: &str| match group {
            None => "all puzzles".into(),
            Some(group) if self.summary.clues(group).is_some() => format!("{name} clues"),
            Some(_) => name.into(),
        };
        shown.map(|(_, (group, text))| (group, name(group, text))).collect()
    }

    /// The title of an axis of this metric.
    pub fn axis_title(&self) -> String {
        axis_title(self.metric)
    }

    /// `40 puzzles`, and the number of searches if puzzles were shuffled.
    pub fn size(&self) -> String {
        let puzzles = self.summary.puzzles().len();
        let searches = self.strategies.iter().map(|strategy| self.sample(strategy, None).searches().count()).max();
        let size = format!("{} puzzle{}", Notation::Count.number(puzzles as f64), if puzzles == 1 { "" } else { "s" });
        match searches {
            Some(searches) if searches > puzzles => {
                format!("{size} in {} searches", Notation::Count.number(searches as f64))
            }
            _ => size,
        }
    }

    /// Says what a page by group left out.
    pub fn note_groups(&self, page: &mut Page) {
        note_room(page, "groups", self.room_for_groups(), self.summary.groups().len());
    }

    /// Says what every page leaves out, and what its bounds mean.
    pub fn note_omissions(&self, page: &mut Page) {
        note_room(page, "strategies", MOST_STRATEGIES, self.summary.strategies_with(self.metric).len());
        if self
            .strategies
            .iter()
            .any(|strategy| self.sample(strategy, None).searches().any(|(_, work)| !work.is_exact()))
        {
            page.note(
                "Some searches did not finish. An arrowhead, ≥ or ≤ marks a figure that is therefore only a bound.",
            );
        }
    }

    fn room_for_groups(&self) -> usize {
        MOST_GROUPS.min(MOST_LANES / self.strategies.len())
    }
}

impl Strategy {
    /// A lane for this strategy, from its marks and its figure if it has one.
    pub fn lane(&self, notation: Notation, content: Option<(Vec<LaneMark>, Figure)>) -> Lane {
        let (marks, figure) =
            content.map_or((Vec::new(), "-".into()), |(marks, figure)| (marks, notation.figure(figure)));
        Lane { name: self.label.clone(), colour: self.colour, marks, figure }
    }

    /// An empty series for this strategy.
    pub fn series(&self) -> Series {
        let (name, colour) = (self.label.clone(), self.colour);
        Series { name, remark: None, colour, dots: Vec::new(), line: Vec::new(), markers: Vec::new() }
    }
}

fn note_room(page: &mut Page, things: &str, room: usize, count: usize) {
    if count > room {
        page.note(&format!("There is room for the first {room} of {count} {things}; summary.md has them all."));
    }
}

pub fn axis_title(metric: Metric) -> String {
    format!("{} per search (log scale)", capitalised(metric))
}

pub fn capitalised(metric: Metric) -> String {
    let name = metric.to_string();
    name[..1].to_uppercase() + &name[1..]
}
