//! Work against the two measures of a puzzle's difficulty: its clues and its rating.

use bench_cli::results::{Figure, Notation, Puzzle};

use super::boards::FEW_PUZZLES;
use super::marks::thinned;
use super::subject::{Strategy, Subject, capitalised};
use crate::draw::{Axis, Page, Plot, Series, Symbol, scatter};

const MOST_DOTS: usize = 600;
/// More markers than this would hide their line.
const MOST_MARKERS: usize = 16;

/// A measure of puzzles.
struct Measure {
    name: &'static str,
    axis_title: &'static str,
    of: fn(&Puzzle) -> Option<f64>,
    /// How far the dots are spread to each side of their value.
    scatter: f64,
}

pub fn by_clues(subject: &Subject) -> Option<Page> {
    let of = |puzzle: &Puzzle| Some(puzzle.clues() as f64);
    draw(subject, &Measure { name: "clues", axis_title: "Clues", of, scatter: 0.2 })
}

pub fn by_rating(subject: &Subject) -> Option<Page> {
    let of = |puzzle: &Puzzle| puzzle.rating().map(f64::from);
    let axis_title = "Rating (Sudoku Explainer scale)";
    draw(subject, &Measure { name: "rating", axis_title, of, scatter: 0.03 })
}

fn draw(subject: &Subject, measure: &Measure) -> Option<Page> {
    let values: Vec<_> = subject.summary.puzzles().iter().filter_map(measure.of).collect();
    // One value shows no trend.
    values.iter().find(|&&value| value != values[0])?;
    let left_out = subject.summary.puzzles().len() - values.len();
    let series: Vec<_> = subject.strategies.iter().map(|strategy| trend(subject, strategy, measure)).collect();
    let points = series.iter().flat_map(|series| series.dots.iter().chain(&series.markers));
    let plot = Plot {
        x: Axis::linear(values),
        y: Axis::log(subject.metric.notation(), points.map(|&((_, work), _)| work)),
        x_title: measure.axis_title.into(),
        y_title: subject.axis_title(),
    };
    let pooled = if pool(subject.summary.puzzles().len() - left_out) > 1 { ", with rare values pooled" } else { "" };
    let caption = format!("{}. A dot is a puzzle; a line joins the means{pooled}.", subject.size());
    let mut page = Page::new(format!("{} against {}", capitalised(subject.metric), measure.name), &caption);
    plot.draw(&mut page, &series);
    if series.iter().any(|series| series.dots.len() == MOST_DOTS) {
        page.note(&format!(
            "A strategy has at most {MOST_DOTS} dots, evenly spaced by rank. The means are of every puzzle."
        ));
    }
    if left_out > 0 {
        page.note(&format!(
            "Puzzles left out for having no {}: {}.",
            measure.name,
            Notation::Count.number(left_out as f64)
        ));
    }
    Some(page)
}

/// The fewest puzzles that a point of a line stands for. Among many, a lone one would put a spike in it.
fn pool(puzzles: usize) -> usize {
    if puzzles <= FEW_PUZZLES { 1 } else { puzzles.isqrt() }
}

fn trend(subject: &Subject, strategy: &Strategy, measure: &Measure) -> Series {
    let place = |(puzzle, work)| Some(((measure.of)(subject.summary.puzzles().get::<usize>(puzzle)?)?, work));
    let mut puzzles: Vec<(f64, Figure)> =
        subject.sample(strategy, None).puzzles().into_iter().filter_map(place).collect();
    puzzles.sort_unstable_by_key(|(x, work)| (x.to_bits(), work.value.to_bits()));
    let symbol = |work: Figure, exact| if work.is_exact() { exact } else { Symbol::Up };
    let mut series = strategy.series();
    for (index, (x, work)) in thinned(&puzzles, MOST_DOTS).enumerate() {
        let x = x + scatter(index * index) * measure.scatter;
        series.dots.push(((x, work.value), symbol(work, Symbol::Dot)));
    }
    let pool = pool(puzzles.len());
    let mut rest = &puzzles[..];
    while let Some(&(last, _)) = rest.get(pool - 1).filter(|_| rest.len() >= 2 * pool).or(rest.last()) {
        let pooled;
        (pooled, rest) = rest.split_at(rest.partition_point(|&(x, _)| x <= last));
        let x = pooled.iter().map(|&(x, _)| x).sum::<f64>() / pooled.len() as f64;
        let mean = Figure::mean(pooled.iter().map(|&(_, work)| work));
        series.markers.extend(mean.map(|mean| ((x, mean.value), symbol(mean, Symbol::Diamond))));
    }
    series.line = series.markers.iter().map(|&(point, _)| point).collect();
    if series.markers.len() > MOST_MARKERS {
        series.markers.retain(|&(_, symbol)| symbol == Symbol::Up);
    }
    series
}
