//! Work by group and strategy, with its spread.

use super::marks::{interval, lane_values, measured, symbol, thinned};
use super::subject::{Strategy, Subject, capitalised};
use crate::draw::{Axis, Lane, LaneMark, Page, Panel, Symbol, draw_lanes};

const MOST_DOTS: usize = 400;

pub fn draw(subject: &Subject) -> Option<Page> {
    let panel =
        |(group, name)| Panel { name, lanes: subject.strategies.iter().map(|one| lane(subject, one, group)).collect() };
    let panels: Vec<_> = subject.groups().into_iter().filter(|(group, _)| group.is_some()).map(panel).collect();
    let marks = || panels.iter().flat_map(|panel| &panel.lanes).flat_map(|lane| &lane.marks);
    let is_thinned = marks().any(|mark| mark.values().len() == MOST_DOTS);

    let caption = format!(
        "{}. A dot is a search, the upright line the median, and the diamond the mean with its 95% interval.",
        subject.size()
    );
    let mut page = Page::new(format!("{} by group and strategy", capitalised(subject.metric)), &caption);
    let axis = Axis::log(subject.metric.notation(), lane_values(&panels));
    draw_lanes(&mut page, panels, axis, &subject.axis_title(), "mean");
    if is_thinned {
        page.note(&format!("A row has at most {MOST_DOTS} dots, evenly spaced by rank from the least to the most."));
    }
    subject.note_groups(&mut page);
    Some(page)
}

fn lane(subject: &Subject, strategy: &Strategy, group: Option<usize>) -> Lane {
    let sample = subject.sample(strategy, group);
    let content = sample.distribution().zip(sample.mean_estimate()).map(|(distribution, mean)| {
        let searches = measured(&distribution);
        let dots = thinned(&searches, MOST_DOTS).map(|work| (work.value, symbol(work, Symbol::Dot)));
        let mut marks = vec![LaneMark::Cloud(dots.collect()), LaneMark::Tick(distribution.quantile(0.5).value)];
        marks.extend(interval(mean).map(|(low, high)| LaneMark::Interval(low, high)));
        marks.push(LaneMark::Marker(mean.figure.value, symbol(mean.figure, Symbol::Diamond)));
        (marks, mean.figure)
    });
    strategy.lane(subject.metric.notation(), content)
}
