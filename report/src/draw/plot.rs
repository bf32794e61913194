//! Charts of one quantity against another.

use super::axis::{Ruler, TICK_LABELS};
use super::colour::{DISTINCT, FAINT};
use super::scene::Point;
use super::{Align, Area, Axis, Colour, Font, GAP, INK, MUTED, PALETTE, Page, Scene, Symbol};

/// A named set of dots and a line, in the units of the axes.
#[derive(Clone, Debug)]
pub struct Series {
    pub name: String,
    /// A few words to stand with the name.
    pub remark: Option<String>,
    pub colour: Colour,
    pub dots: Vec<(Point, Symbol)>,
    pub line: Vec<Point>,
    pub markers: Vec<(Point, Symbol)>,
}

/// Two axes with their titles.
#[derive(Clone, Debug)]
pub struct Plot {
    pub x: Axis,
    pub y: Axis,
    pub x_title: String,
    pub y_title: String,
}

/// The two axes over an area.
#[derive(Clone, Copy, Debug)]
struct Frame(Ruler, Ruler);

impl Plot {
    /// Draws the series together while their colours are easily told apart, and else each in a panel of its own.
    pub fn draw(&self, page: &mut Page, series: &[Series]) {
        let left = Page::LEFT + self.y.label_width() + 10.0;
        // A label under the axis's last tick may reach beyond it.
        let right = Page::RIGHT - GAP;
        let is_distinct = |series: &Series| PALETTE[..DISTINCT].contains(&series.colour);
        let is_together = series.len() <= DISTINCT && series.iter().all(is_distinct);
        if is_together {
            self.together(page, series, (left, right));
        } else {
            self.apart(page, series, (left, right));
        }
        page.axis_title(&self.x_title, (left + right) / 2.0);
        if !is_together && series.iter().any(|series| !series.line.is_empty()) {
            page.note("The grey lines are those of the other panels.");
        }
    }

    fn together(&self, page: &mut Page, series: &[Series], (left, right): (f64, f64)) {
        page.legend(series.iter().map(|series| {
            let name = Font::BODY.fit(&series.name, 500.0);
            (series.remark.as_ref().map_or(name.clone(), |remark| format!("{name}: {remark}")), series.colour)
        }));
        page.paragraph(&self.y_title, Font::BODY, INK);
        let area = Area { left, top: page.y + 6.0, right, bottom: page.y + 680.0 };
        let frame = self.frame(&mut page.scene, area, [true; 2]);
        series.iter().for_each(|series| frame.dots(&mut page.scene, series, 1.0));
        series.iter().for_each(|series| frame.line(&mut page.scene, series, 1.0));
        page.y = area.bottom + TICK_LABELS;
    }

    fn apart(&self, page: &mut Page, series: &[Series], (left, right): (f64, f64)) {
        const BETWEEN: f64 = 2.0 * GAP;
        let columns = (series.len() as f64).sqrt().ceil().min(5.0) as usize;
        let stride = (right - left + BETWEEN) / columns as f64;
        let width = stride - BETWEEN;
        page.paragraph(&self.y_title, Font::BODY, INK);
        let heading = if series.iter().any(|series| series.remark.is_some()) { 76.0 } else { 48.0 };
        for row in series.chunks(columns) {
            let (top, bottom) = (page.y + heading, page.y + heading + width * 0.8);
            for (column, own) in row.iter().enumerate() {
                let (scene, left) = (&mut page.scene, left + column as f64 * stride);
                let name = Font::SMALL_HEADING.fit(&own.name, stride - 10.0);
                scene.text(&name, (left, page.y + 28.0), Align::Left, Font::SMALL_HEADING, INK);
                if let Some(remark) = &own.remark {
                    scene.text(&Font::SMALL.fit(remark, width), (left, page.y + 56.0), Align::Left, Font::SMALL, MUTED);
                }
                let frame = self.frame(scene, Area { left, top, right: left + width, bottom }, [true, column == 0]);
                series.iter().for_each(|other| scene.path(&frame.points(&other.line), 1.0, FAINT));
                frame.dots(scene, own, 0.7);
                frame.line(scene, own, 0.7);
            }
            page.y = bottom + TICK_LABELS;
        }
    }

    fn frame(&self, scene: &mut Scene, area: Area, labelled: [bool; 2]) -> Frame {
        let frame = Frame(self.x.between(area.left, area.right), self.y.between(area.bottom, area.top));
        frame.0.draw(scene, area, labelled[0]);
        frame.1.draw(scene, area, labelled[1]);
        frame
    }
}

impl Frame {
    fn at(self, (x, y): Point) -> Point {
        (self.0.at(x), self.1.at(y))
    }

    /// The places of a line's points, without those that are too close to the one before to show.
    fn points(self, line: &[Point]) -> Vec<Point> {
        let mut points: Vec<_> = line.iter().map(|&point| self.at(point)).collect();
        points.dedup_by(|next, kept| (next.0 - kept.0).hypot(next.1 - kept.1) < 1.5);
        points
    }

    fn dots(self, scene: &mut Scene, series: &Series, size: f64) {
        let (radius, opacity) = if series.dots.len() <= 100 { (5.5, 0.65) } else { (3.5, 0.35) };
        // Under a line, dots are the background.
        let opacity = if series.line.is_empty() { opacity } else { opacity * 0.55 };
        for &(point, symbol) in &series.dots {
            let (radius, opacity) = if symbol == Symbol::Dot { (radius, opacity) } else { (6.0, 0.9) };
            scene.symbol(symbol, self.at(point), radius * size, series.colour, opacity);
        }
    }

    fn line(self, scene: &mut Scene, series: &Series, size: f64) {
        scene.path(&self.points(&series.line), 4.0 * size, series.colour);
        for &(point, symbol) in &series.markers {
            scene.marker(symbol, self.at(point), 6.0 * size, series.colour);
        }
    }
}
