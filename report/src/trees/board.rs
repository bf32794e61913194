//! A board, shaded by where a search's work went.

use sudoku_engine::{Cell, Grid};

use super::TracedSearch;
use super::figure::{DECADES, FINE};
use crate::draw::{Align, Area, Colour, Font, INK, MUTED, Page, Point, Scene, WHITE, heat};

/// The log scale of colour that all boards share.
pub(super) struct Shading {
    decades: u32,
}

/// How often a digit was written in `cell`, by the search or by deduction.
fn writes(run: &TracedSearch, cell: Cell) -> u64 {
    run.trace.sketch().placed(cell) + run.trace.sketch().deduced(cell)
}

impl Shading {
    pub(super) fn new(runs: &[TracedSearch]) -> Self {
        let most = runs.iter().flat_map(|run| Cell::all().map(|cell| writes(run, cell))).max().unwrap_or(0);
        Self { decades: ((most as f64).log10().ceil() as u32).max(2) }
    }

    fn colour(&self, writes: u64) -> Colour {
        if writes == 0 { WHITE } else { heat((writes as f64).log10() / f64::from(self.decades)).0 }
    }

    pub(super) fn draw(&self, scene: &mut Scene, puzzle: &Grid, run: &TracedSearch, (left, top): Point, side: f64) {
        let (left, top, size) = (left.round(), top.round(), side / 9.0);
        for cell in Cell::all() {
            let (x, y) = (left + cell.column() as f64 * size, top + cell.row() as f64 * size);
            scene
                .rectangle(Area { left: x, top: y, right: x + size, bottom: y + size }, self.colour(writes(run, cell)));
            if let Some(given) = puzzle.get(cell) {
                let font = Font::SMALL.sized(size * 0.72);
                scene.text(&given.to_string(), (x + size / 2.0, y + size / 2.0), Align::Centre, font, INK);
            }
        }
        for (every, width, colour) in [(1, 1.0, WHITE.mix(INK, 0.15)), (3, 2.0, MUTED)] {
            for along in (0..=9).step_by(every).map(|line| f64::from(line) * size) {
                scene.line((left + along, top), (left + along, top + side), width, colour);
                scene.line((left, top + along), (left + side, top + along), width, colour);
            }
        }
    }

    /// A heading for the boards and the scale of their colours, in one line.
    pub(super) fn draw_key(&self, scene: &mut Scene, (left, y): Point) {
        const HEADING: &str = "Where the work went";
        const SWATCH: f64 = 20.0;
        scene.text(HEADING, (left, y), Align::Left, Font::SMALL_HEADING, INK);
        let after = left + Font::SMALL_HEADING.width(HEADING) + 12.0;
        scene.text("how often each cell was filled in", (after, y), Align::Left, Font::SMALL, MUTED);
        let mut right = Page::RIGHT;
        for (decade, text) in DECADES.into_iter().enumerate().take(self.decades as usize + 1).rev() {
            scene.text(text, (right, y), Align::Right, FINE, MUTED);
            right -= FINE.width(text) + 6.0;
            let swatch = Area { left: right - SWATCH, top: y - SWATCH / 2.0, right, bottom: y + SWATCH / 2.0 };
            scene.rectangle(swatch, self.colour(10u64.pow(decade as u32)));
            right -= SWATCH + 16.0;
        }
    }
}
