//! Each board's backtracks, where there are few boards.

use bench_cli::results::{Figure, Notation};

use super::marks::{lane_values, symbol};
use super::subject::Subject;
use crate::draw::{Axis, LaneMark, Page, Panel, Symbol, draw_lanes};

/// The most puzzles that are shown one by one.
pub const FEW_PUZZLES: usize = 12;

pub fn draw(subject: &Subject) -> Option<Page> {
    let summary = subject.summary;
    let boards = Some(summary.puzzles().len()).filter(|&boards| boards <= FEW_PUZZLES)?;
    let panel = |board| {
        let lanes = subject.strategies.iter().map(|strategy| {
            let work = subject.sample(strategy, None).puzzles().into_iter().find(|&(puzzle, _)| puzzle == board);
            let marks = |(_, work): (_, Figure)| {
                (vec![LaneMark::Bar(0.0, work.value), LaneMark::Marker(work.value, symbol(work, Symbol::Dot))], work)
            };
            strategy.lane(Notation::Count, work.map(marks))
        });
        Panel { name: summary.puzzle_name(board), lanes: lanes.collect() }
    };
    let panels: Vec<_> = (0..boards).map(panel).collect();
    let caption = format!(
        "{}. A backtrack is a digit that the search placed and took back. Any zero stands apart, beyond a break.",
        subject.size()
    );
    let mut page = Page::new("Backtracks on each board".into(), &caption);
    // Bars are compared by their lengths, so the scale starts at 1 whatever the least count is.
    let axis = Axis::log(Notation::Count, lane_values(&panels).chain([1.0]));
    draw_lanes(&mut page, panels, axis, &subject.axis_title(), "count");
    Some(page)
}
