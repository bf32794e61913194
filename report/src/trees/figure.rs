//! The page: a column for each search, with its heading, its tree and its board.

use bench_cli::results::Notation;
use sudoku_strategies::{Choice, Propagation, Search};

use super::board::Shading;
use super::tree::TreeScale;
use super::{Exhibit, TracedSearch};
use crate::draw::{Align, Area, Font, GAP, INK, MUTED, Page, Point, Scene};

/// The small print inside the figure.
pub(super) const FINE: Font = Font::SMALL.sized(19.0);
/// The labels of its two log scales.
pub(super) const DECADES: [&str; 9] = ["1", "10", "100", "1k", "10k", "100k", "1M", "10M", "100M"];

/// The room on the left for the scale of depths.
const GUTTER: f64 = 44.0;
const HEADING_HEIGHT: f64 = 160.0;
const TREE_HEIGHT: f64 = 660.0;
const WIDEST_BOARD: f64 = 270.0;
const COLUMN_GAP: f64 = 30.0;

pub(super) fn draw(exhibit: &Exhibit, runs: &[TracedSearch], left_out: &[String]) -> Page {
    let caption = format!(
        "{} has {}. A search starts at the top, and steps down to a new node with each digit that it tries. \
         Every coloured branch led to a dead end, and was taken back.",
        exhibit.description,
        counted(exhibit.puzzle.clues() as u64, "clue", "clues")
    );
    let mut page = Page::new(title(runs), &caption);
    let pitch = (Page::RIGHT - Page::LEFT - GUTTER + COLUMN_GAP) / runs.len() as f64;
    let width = pitch - COLUMN_GAP;
    let columns = || runs.iter().zip((0..).map(|column| Page::LEFT + GUTTER + f64::from(column) * pitch));

    page.y += GAP / 2.0;
    columns().for_each(|(run, left)| heading(&mut page.scene, run, (left, page.y), width));
    page.y += HEADING_HEIGHT;

    let scale = TreeScale::new(&exhibit.puzzle, runs);
    let area = |left| Area { left, top: page.y, right: left + width, bottom: page.y + TREE_HEIGHT };
    scale.draw_depths(&mut page.scene, area(Page::LEFT + GUTTER));
    columns().for_each(|(run, left)| scale.draw(&mut page.scene, run, area(left)));
    page.y += TREE_HEIGHT + 2.8 * GAP;
    TreeScale::draw_key(&mut page.scene, (Page::LEFT + GUTTER, page.y));
    page.y += 2.8 * GAP;

    let (shading, side) = (Shading::new(runs), (width.min(WIDEST_BOARD) / 9.0).floor() * 9.0);
    shading.draw_key(&mut page.scene, (Page::LEFT + GUTTER, page.y));
    page.y += 1.5 * GAP;
    columns().for_each(|(run, left)| shading.draw(&mut page.scene, &exhibit.puzzle, run, (left, page.y), side));
    page.y += side + GAP / 2.0;

    page.note(&notes(runs, left_out));
    page
}

fn title(runs: &[TracedSearch]) -> String {
    let nodes = |run: &TracedSearch| run.trace.counts().nodes;
    match runs {
        [most, .., last] if nodes(most) > nodes(last) && !last.is_stopped() => {
            let least = runs.iter().find(|run| nodes(run) == nodes(last)).unwrap_or(last);
            format!(
                "One puzzle: {} for {}, {} for {}",
                work(most),
                most.entrant.label,
                work(least),
                least.entrant.label
            )
        }
        [_] => "One puzzle, and its search tree".into(),
        _ => "One puzzle, and each strategy's search tree".into(),
    }
}

/// The nodes of a search, as in `1 node` or `over 2,000 nodes`.
fn work(run: &TracedSearch) -> String {
    let over = if run.is_stopped() { "over " } else { "" };
    format!("{over}{}", counted(run.trace.counts().nodes.unwrap_or(0), "node", "nodes"))
}

pub(super) fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{} {}", Notation::Count.number(count as f64), if count == 1 { one } else { many })
}

fn heading(scene: &mut Scene, run: &TracedSearch, (left, top): Point, width: f64) {
    scene.rectangle(Area { left, top, right: left + width, bottom: top + 5.0 }, run.entrant.colour);
    let [deduces, branches] = method(&run.entrant.strategy.name());
    let lines = [
        (run.entrant.label.clone(), 26.0, Font::HEADING, INK),
        (deduces.into(), 52.0, FINE, MUTED),
        (branches.into(), 73.0, FINE, MUTED),
        (work(run), 103.0, Font::SMALL_HEADING, INK),
        (counted(run.trace.counts().guesses.unwrap_or(0), "guess", "guesses"), 128.0, Font::SMALL, INK),
    ];
    for (text, down, font, colour) in lines {
        let font = font.sized(font.size * (width / font.width(&text)).min(1.0));
        scene.text(&text, (left, top + down), Align::Left, font, colour);
    }
}

/// What a strategy deduces and where it branches, in a few words each.
fn method(name: &str) -> [&'static str; 2] {
    let Ok(Search { propagation, choice, .. }) = name.parse() else { return ["deduces nothing", "dancing links"] };
    let deduces = match propagation {
        Propagation::None => "deduces nothing",
        Propagation::Naked => "deduces naked singles",
        Propagation::Singles => "deduces all singles",
        Propagation::Locked => "singles, locked candidates",
    };
    let branches = match choice {
        Choice::First => "tries the first blank",
        Choice::Fewest => "tries the tightest cell",
        Choice::Degree => "tightest, most linked cell",
        Choice::Constraint => "tightest cell or unit",
        Choice::Weighted => "tries where it failed most",
    };
    [deduces, branches]
}

fn notes(runs: &[TracedSearch], left_out: &[String]) -> String {
    let mut notes = vec!["Where a depth has too many nodes to draw, one branch stands for several neighbours.".into()];
    if runs.iter().any(TracedSearch::is_stopped) {
        notes.push("A search that was stopped shows the path that it was on.".into());
    }
    match left_out.len() {
        0 => {}
        1..=4 => notes.push(format!("Not drawn: {}.", left_out.join(", "))),
        many => notes.push(format!("Not drawn: {many} other strategies.")),
    }
    notes.join(" ")
}
