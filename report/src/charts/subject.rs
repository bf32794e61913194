//! What the charts share: the strategies and groups to show, their colours, and the marks for a figure.

use bench_cli::results::{Bound, Distribution, Estimate, Figure, Metric, Sample, Summary, Unit};
use sudoku_strategies::Search;

use crate::draw::{Colour, DISTINCT, Lane, LaneMark, PALETTE, Page, Panel, Series, Symbol};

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
            Some(group) if self.is_clue_count(group, name) => format!("{name} clues"),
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
        let size = format!("{} puzzle{}", Unit::Count.number(puzzles as f64), if puzzles == 1 { "" } else { "s" });
        match searches {
            Some(searches) if searches > puzzles => {
                format!("{size} in {} searches", Unit::Count.number(searches as f64))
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

    fn is_clue_count(&self, group: usize, name: &str) -> bool {
        let mut puzzles = self.summary.puzzles().iter().filter(|puzzle| puzzle.group() == group);
        name.parse().is_ok_and(|clues: usize| puzzles.all(|puzzle| puzzle.clues() == clues))
    }
}

impl Strategy {
    /// A lane for this strategy, from its marks and its figure if it has one.
    pub fn lane(&self, unit: Unit, content: Option<(Vec<LaneMark>, Figure)>) -> Lane {
        let (marks, figure) = content.map_or((Vec::new(), "-".into()), |(marks, figure)| (marks, unit.figure(figure)));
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

/// Each strategy's colour. The five named searches have the same in every report; the rest take those left, in turn.
fn colours(summary: &Summary) -> Vec<Colour> {
    let names: Vec<_> = (0..summary.strategies().len()).map(|strategy| summary.name_and_order(strategy).0).collect();
    let firsts = Search::NAMED.map(|(named, _)| names.iter().position(|&name| name == named));
    let unused = (0..firsts.len()).filter(|&place| firsts[place].is_none());
    let mut spare = (firsts.len()..DISTINCT).chain(unused).chain(DISTINCT..PALETTE.len()).cycle();
    let place = |strategy| firsts.iter().position(|&first| first == Some(strategy)).or_else(|| spare.next());
    (0..names.len()).filter_map(place).map(|place| PALETTE[place]).collect()
}

pub fn axis_title(metric: Metric) -> String {
    format!("{} per search (log scale)", capitalised(metric))
}

pub fn capitalised(metric: Metric) -> String {
    let name = metric.to_string();
    name[..1].to_uppercase() + &name[1..]
}

/// Every value that `panels` mark.
pub fn lane_values(panels: &[Panel]) -> impl Iterator<Item = f64> {
    panels.iter().flat_map(|panel| &panel.lanes).flat_map(|lane| &lane.marks).flat_map(LaneMark::values)
}

/// The searches that have a place on an axis: all but those that failed and left no figure.
pub fn measured(distribution: &Distribution) -> Vec<Figure> {
    distribution.figures().iter().copied().filter(|&work| work != Figure::at_least(0.0)).collect()
}

/// The symbol of a figure on a horizontal axis: `exact`, or an arrowhead.
pub fn symbol(figure: Figure, exact: Symbol) -> Symbol {
    match figure.bound {
        Bound::AtLeast => Symbol::Right,
        Bound::AtMost => Symbol::Left,
        Bound::Exact | Bound::Unknown => exact,
    }
}

/// The part of an estimate's interval that holds: for a bound, the side away from the truth.
pub fn interval(estimate: Estimate) -> Option<(f64, f64)> {
    let ((low, high), value) = (estimate.interval?, estimate.figure.value);
    match estimate.figure.bound {
        Bound::Exact => Some((low, high)),
        Bound::AtLeast => Some((low, value)),
        Bound::AtMost => Some((value, high)),
        Bound::Unknown => None,
    }
}

/// At most `most` of `items`, evenly spaced from the first to the last.
pub fn thinned<T: Copy>(items: &[T], most: usize) -> impl Iterator<Item = T> {
    let kept = items.len().min(most);
    (0..kept).map(move |index| items[index * (items.len() - 1) / (kept - 1).max(1)])
}
