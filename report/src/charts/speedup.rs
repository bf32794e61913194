//! Each strategy's ratio to the baseline, with its interval.

use bench_cli::results::{Bound, Metric, Notation};

use super::marks::{interval, lane_values, symbol};
use super::subject::{Strategy, Subject};
use crate::draw::{Axis, Font, Lane, LaneMark, Page, Panel, Symbol, draw_lanes};

pub fn draw(subject: &Subject) -> Option<Page> {
    let (summary, metric) = (subject.summary, subject.metric);
    let baseline = summary.baseline(metric)?;
    let others = || subject.strategies.iter().filter(|strategy| strategy.index != baseline);
    others().next()?;
    let panel =
        |(group, name)| Panel { name, lanes: others().map(|one| lane(subject, baseline, one, group)).collect() };
    let panels: Vec<_> = subject.groups().into_iter().map(panel).collect();

    let name = Font::BODY.fit(&summary.strategies()[baseline], 400.0);
    let (title, better) = match metric {
        Metric::Time => (format!("Speed-up over {name}"), "is faster".into()),
        _ => (format!("Saving in {metric} over {name}"), format!("needs fewer {metric}")),
    };
    let caption = format!("{}. Right of the line at 1×, a strategy {better}. Bars are 95% intervals.", subject.size());
    let mut page = Page::new(title, &caption);
    let axis = Axis::log(Notation::Ratio, lane_values(&panels));
    draw_lanes(
        &mut page,
        panels,
        axis,
        &format!("Mean {metric} of {name} ÷ mean {metric} of the strategy (log scale)"),
        "ratio",
    );
    subject.note_groups(&mut page);
    Some(page)
}

fn lane(subject: &Subject, baseline: usize, strategy: &Strategy, group: Option<usize>) -> Lane {
    let ratio = subject.summary.sample(subject.metric, baseline, group).paired_ratio(subject.sample(strategy, group));
    let content = ratio.map(|ratio| {
        let bar = interval(ratio).map(|(low, high)| LaneMark::Bar(low, high));
        let marker = LaneMark::Marker(ratio.figure.value, symbol(ratio.figure, Symbol::Dot));
        (bar.into_iter().chain((ratio.figure.bound != Bound::Unknown).then_some(marker)).collect(), ratio.figure)
    });
    let mut lane = strategy.lane(Notation::Ratio, content);
    lane.marks.insert(0, LaneMark::Rule(1.0));
    lane
}
