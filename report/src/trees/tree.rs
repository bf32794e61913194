//! One search tree, on the scale that all share.

use std::collections::BTreeMap;

use sudoku_engine::Grid;
use sudoku_strategies::{Answer, EventKind, Limb};

use super::TracedSearch;
use super::figure::{DECADES, FINE, counted};
use crate::draw::{Align, Area, GRID, INK, MUTED, Outline, Page, Point, Scene, Symbol, WHITE};

/// How far the path stands from the left of its column.
const INSET: f64 = 8.0;
const PATH_WIDTH: f64 = 3.0;
/// How many thicknesses a branch can have.
const GRADES: f64 = 20.0;
/// A branch gets the full thickness only if this many nodes hang from it, so that a small tree stays slender.
const LIGHTEST_TRUNK: u64 = 1000;

/// What the whole width and height of a column stand for.
pub(super) struct TreeScale {
    decades: f64,
    /// No path is longer than the puzzle has blanks.
    blanks: usize,
}

impl TreeScale {
    pub(super) fn new(puzzle: &Grid, runs: &[TracedSearch]) -> Self {
        let widest = runs.iter().flat_map(|run| run.trace.sketch().widths()).max().unwrap_or(1);
        Self { decades: (widest as f64 + 1.0).log10().max(1.5), blanks: puzzle.blanks().len() }
    }

    fn at(&self, area: Area, across: f64, depth: f64) -> Point {
        let x = area.left + INSET + (area.right - area.left - INSET) * across / self.decades;
        (x, area.top + (area.bottom - area.top) * depth / self.blanks.max(1) as f64)
    }

    /// Numbers the depths, to the left of `area`.
    pub(super) fn draw_depths(&self, scene: &mut Scene, area: Area) {
        scene.text("depth", (area.left - 6.0, area.top), Align::Right, FINE, MUTED);
        for depth in (10..=self.blanks).step_by(10) {
            let (_, y) = self.at(area, 0.0, depth as f64);
            scene.text(&depth.to_string(), (area.left - 12.0, y), Align::Right, FINE, MUTED);
        }
    }

    pub(super) fn draw(&self, scene: &mut Scene, run: &TracedSearch, area: Area) {
        self.draw_decades(scene, area);
        self.draw_branches(scene, run, area);
        self.draw_path(scene, run, area);
        self.draw_remark(scene, run, area);
    }

    fn draw_decades(&self, scene: &mut Scene, area: Area) {
        let spacing = (area.right - area.left) / self.decades;
        let stride = (56.0 / spacing).ceil() as usize;
        for (decade, label) in DECADES.into_iter().enumerate().take(self.decades as usize + 1) {
            let (x, _) = self.at(area, decade as f64, 0.0);
            scene.line((x, area.top), (x, area.bottom), 1.0, GRID.mix(WHITE, 0.3));
            if decade % stride == 0 {
                let x = x.min(area.right - FINE.width(label) / 4.0);
                scene.text(label, (x, area.bottom + 26.0), Align::Centre, FINE, MUTED);
            }
        }
    }

    /// The abandoned branches over a tint of their outline, each as thick as the share of the work that hangs from it.
    fn draw_branches(&self, scene: &mut Scene, run: &TracedSearch, area: Area) {
        let (limbs, colour) = (run.trace.sketch().limbs(), run.entrant.colour);
        let start = |limb: &Limb| self.at(area, limb.from, f64::from(limb.depth) - 1.0);
        let end = |limb: &Limb| self.at(area, limb.to, limb.depth.into());
        let levels: Vec<_> = limbs.chunk_by(|a, b| a.depth == b.depth).collect();

        for stretch in levels.chunk_by(|upper, lower| upper[0].depth + 1 == lower[0].depth) {
            let (top, bottom) = (&stretch[0][0], &stretch[stretch.len() - 1][0]);
            let edge = stretch.iter().map(|level| end(&level[0]));
            let foot = self.at(area, 0.0, bottom.depth.into());
            scene.polygon([start(top)].into_iter().chain(edge).chain([foot]), colour, 0.12);
        }

        // Limbs of one thickness are stroked together, the thinnest first.
        let heaviest = limbs.iter().map(|limb| limb.load).max().unwrap_or(1).max(LIGHTEST_TRUNK) as f64;
        let mut strokes = BTreeMap::<_, Outline>::new();
        for limb in &limbs {
            let grade = ((limb.load as f64 / heaviest).powf(0.4) * GRADES) as u8;
            strokes.entry(grade).or_default().move_to(start(limb)).line_to(end(limb));
        }
        let thinnest = if limbs.len() < 250 { 1.1 } else { 0.6 };
        for (grade, outline) in strokes {
            let share = f64::from(grade) / GRADES;
            scene.stroke(outline, thinnest + 4.0 * share, colour.mix(INK, 0.3 * share), 1.0);
        }
    }

    fn draw_path(&self, scene: &mut Scene, run: &TracedSearch, area: Area) {
        let (path, at) = (run.trace.path(), |depth: usize| self.at(area, 0.0, depth as f64));
        let moves = path.iter().filter(|event| event.kind.is_node()).count();
        scene.line(at(0), at(moves), PATH_WIDTH, INK);
        (moves + 1..=path.len()).for_each(|depth| deduction(scene, at(depth)));
        for event in path.iter().filter(|event| event.kind == EventKind::Guess) {
            guess(scene, at(event.depth.into()));
        }
        scene.symbol(Symbol::Dot, at(0), 5.0, INK, 1.0);

        let answer = run.trace.answer();
        let (x, y) = at(self.blanks);
        if let Some(Answer::Solved(_)) = answer {
            scene.marker(Symbol::Diamond, (x, y), 6.0, run.entrant.colour);
        }
        let ending = match answer {
            Some(Answer::Solved(_)) => "solved",
            Some(Answer::NoSolution) => "no solution",
            _ => "stopped",
        };
        label(scene, ending, (x + 18.0, y - 1.0));
    }

    /// Says how the path's digits were found, half-way down the room that the branches leave.
    fn draw_remark(&self, scene: &mut Scene, run: &TracedSearch, area: Area) {
        let (path, counts) = (run.trace.path(), run.trace.counts());
        let moves = path.iter().filter(|event| event.kind.is_node()).count();
        let deduced = path.len() - moves;
        let (digits, how, from) = match (moves, deduced) {
            _ if run.is_stopped() => return,
            (0, 0) => return,
            (0, _) => (deduced, "deduced outright", 0),
            (_, 0) if counts.guesses == Some(0) => (moves, "forced, one by one", 0),
            (_, 0) => return,
            _ => (deduced, "deduced on the way", counts.max_depth.unwrap_or(0)),
        };
        let (x, top) = self.at(area, 0.0, from as f64);
        if area.bottom - top > 90.0 {
            let middle = (top + area.bottom) / 2.0;
            label(scene, &counted(digits as u64, "digit", "digits"), (x + 18.0, middle - 20.0));
            label(scene, how, (x + 18.0, middle + 2.0));
        }
    }

    /// Says what the scale across and the marks mean, in one line.
    pub(super) fn draw_key(scene: &mut Scene, (left, y): Point) {
        scene.text("Nodes at each depth (log scale)", (left, y), Align::Left, FINE, MUTED);
        let mut right = Page::RIGHT;
        let mut entry = |scene: &mut Scene, text| {
            scene.text(text, (right, y), Align::Right, FINE, MUTED);
            right -= FINE.width(text) + 56.0;
            right + 36.0
        };
        let x = entry(scene, "doomed branches, thicker for more work");
        scene.line((x - 11.0, y), (x, y), 3.5, MUTED);
        scene.path(&[(x + 11.0, y - 6.0), (x, y), (x + 11.0, y + 6.0)], 1.5, MUTED);
        let x = entry(scene, "deduced digits");
        [-8.0, 0.0, 8.0].into_iter().for_each(|step| deduction(scene, (x + step, y)));
        let x = entry(scene, "a guess on it");
        guess(scene, (x + 6.0, y));
        let x = entry(scene, "path to the solution");
        scene.line((x - 10.0, y), (x + 10.0, y), PATH_WIDTH, INK);
    }
}

fn guess(scene: &mut Scene, point: Point) {
    scene.symbol(Symbol::Dot, point, 4.4, INK, 1.0);
    scene.symbol(Symbol::Dot, point, 2.6, WHITE, 1.0);
}

fn deduction(scene: &mut Scene, point: Point) {
    scene.symbol(Symbol::Dot, point, 1.8, INK, 1.0);
}

/// Text on a white ground, so that no line runs through it.
fn label(scene: &mut Scene, text: &str, (x, y): Point) {
    scene.rectangle(Area { left: x - 3.0, top: y - 11.0, right: x + FINE.width(text) + 3.0, bottom: y + 11.0 }, WHITE);
    scene.text(text, (x, y), Align::Left, FINE, INK);
}
