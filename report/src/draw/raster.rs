//! Painting a page as a PNG.

use anyhow::{Context, Result};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};

use super::outline::Segment;
use super::page::WIDTH;
use super::scene::{Label, Shape};
use super::{Colour, Page};

/// The bytes of a PNG of `page`.
pub fn png(page: &Page) -> Result<Vec<u8>> {
    let (width, height) = (WIDTH as u32, page.height().ceil() as u32);
    let mut canvas = Pixmap::new(width, height).context("the chart is too large to paint")?;
    canvas.fill(Color::WHITE);
    for (shape, colour, opacity) in &page.scene.shapes {
        paint_shape(&mut canvas, shape, *colour, *opacity);
    }
    // The page is opaque, so the fourth channel says nothing.
    let mut pixels: Vec<_> = canvas.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
    page.scene.labels.iter().for_each(|label| paint_label(&mut pixels, label));

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    // Flat colours compress better, and sooner, as they are.
    encoder.set_filter(png::Filter::NoFilter);
    // The default level takes nearly twice as long, for files that are 3% smaller.
    encoder.set_deflate_compression(png::DeflateCompression::Level(4));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    writer.finish()?;
    Ok(bytes)
}

fn paint_shape(canvas: &mut Pixmap, shape: &Shape, Colour(red, green, blue): Colour, opacity: f64) {
    let Some(path) = path(shape) else { return };
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0).round() as u8);
    if let Shape::Stroke(_, width) = *shape {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width: width as f32, line_cap, line_join, ..Stroke::default() };
        canvas.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
    } else {
        canvas.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
    }
}

/// The path of a shape, unless it is empty.
fn path(shape: &Shape) -> Option<Path> {
    let mut path = PathBuilder::new();
    match shape {
        Shape::Rectangle(area) => {
            path.push_rect(Rect::from_ltrb(area.left as f32, area.top as f32, area.right as f32, area.bottom as f32)?);
        }
        &Shape::Circle((x, y), radius) => path.push_circle(x as f32, y as f32, radius as f32),
        Shape::Fill(outline) | Shape::Stroke(outline, _) => outline.0.iter().for_each(|segment| match *segment {
            Segment::Move((x, y)) => path.move_to(x as f32, y as f32),
            Segment::Line((x, y)) => path.line_to(x as f32, y as f32),
        }),
    }
    path.finish()
}

fn paint_label(pixels: &mut [[u8; 3]], label: &Label) {
    let (width, height) = (WIDTH as i32, pixels.len() as i32 / WIDTH as i32);
    label.font.paint(&label.text, (label.area.left, label.area.top), |(x, y), cover| {
        if (0..width).contains(&x) && (0..height).contains(&y) {
            let [red, green, blue] = &mut pixels[(y * width + x) as usize];
            Colour(*red, *green, *blue) = Colour(*red, *green, *blue).mix(label.colour, cover.min(1.0));
        }
    });
}
