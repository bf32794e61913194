//! Painting a page as a PNG.

use std::io::{BufRead, Seek};

use anyhow::Result;
use plotters::prelude::{BitMapBackend, Color, DrawingBackend};

use super::Page;
use super::page::WIDTH;
use super::scene::{Point, Scene, Shape};

/// Plotters leaves edges jagged, so shapes are painted at twice the size and then halved.
const SCALE: u32 = 2;
const CHANNELS: usize = 3;
const SOFTWARE: [&str; 2] = ["Software", "sudoku-report"];

/// The bytes of a PNG of `page`.
pub fn png(page: &Page) -> Result<Vec<u8>> {
    let (width, height) = (WIDTH as u32, page.height().ceil() as u32);
    let mut large = vec![u8::MAX; (width * SCALE) as usize * (height * SCALE) as usize * CHANNELS];
    paint_shapes(&page.scene, BitMapBackend::with_buffer(&mut large, (width * SCALE, height * SCALE)))?;
    let mut pixels = halved(&large, width as usize);
    paint_labels(&page.scene, BitMapBackend::with_buffer(&mut pixels, (width, height)))?;

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    // Flat colours compress better, and sooner, as they are.
    encoder.set_filter(png::Filter::NoFilter);
    encoder.add_text_chunk(SOFTWARE[0].into(), SOFTWARE[1].into())?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(bytes)
}

/// Whether [`png()`] made this file.
pub fn is_our_png(file: impl BufRead + Seek) -> bool {
    png::Decoder::new(file).read_info().is_ok_and(|image| {
        image.info().uncompressed_latin1_text.iter().any(|note| [&note.keyword, &note.text] == SOFTWARE)
    })
}

fn paint_shapes(scene: &Scene, mut canvas: BitMapBackend) -> Result<()> {
    let scaled = |length: f64| (length * f64::from(SCALE)).round();
    let pixel = |(x, y): Point| (scaled(x) as i32, scaled(y) as i32);
    for (shape, colour, opacity) in &scene.shapes {
        let paint = colour.mix(*opacity);
        match shape {
            Shape::Rectangle(area) => {
                canvas.draw_rect(pixel((area.left, area.top)), pixel((area.right, area.bottom)), &paint, true)
            }
            Shape::Circle(centre, radius) => canvas.draw_circle(pixel(*centre), scaled(*radius) as u32, &paint, true),
            Shape::Polygon(corners) => canvas.fill_polygon(corners.iter().copied().map(pixel), &paint),
        }?;
    }
    Ok(canvas.present()?)
}

fn paint_labels(scene: &Scene, mut canvas: BitMapBackend) -> Result<()> {
    let mut painted = Ok(());
    for label in &scene.labels {
        label.font.paint(&label.text, (label.area.left, label.area.top), |pixel, cover| {
            if painted.is_ok() {
                painted = canvas.draw_pixel(pixel, label.colour.mix(cover.min(1.0)).to_backend_color());
            }
        });
    }
    painted?;
    Ok(canvas.present()?)
}

/// An image `width` wide, each of whose pixels is the mean of four of `large`.
fn halved(large: &[u8], width: usize) -> Vec<u8> {
    let mut pixels = Vec::with_capacity(large.len() / 4);
    for rows in large.chunks_exact(4 * width * CHANNELS) {
        let (pairs, _) = rows.as_chunks::<{ 2 * CHANNELS }>();
        for (upper, lower) in pairs[..width].iter().zip(&pairs[width..]) {
            let sum = |at: usize| [upper[at], upper[at + CHANNELS], lower[at], lower[at + CHANNELS]].map(u16::from);
            pixels.extend([0, 1, 2].map(|channel| (sum(channel).iter().sum::<u16>() / 4) as u8));
        }
    }
    pixels
}
