//! Drawing, with no knowledge of Sudoku: layouts place shapes and labels on a page, which is then painted as a PNG.

mod axis;
mod colour;
mod font;
mod lanes;
mod page;
mod plot;
mod raster;
mod scene;

pub use axis::Axis;
pub use colour::{Colour, DISTINCT, GRID, INK, MUTED, PALETTE, WHITE, heat};
pub use font::Font;
pub use lanes::{Lane, LaneMark, Panel, draw_lanes};
pub use page::{GAP, Page};
pub use plot::{Plot, Series};
pub use raster::{is_our_png, png};
pub use scene::{Align, Area, Scene, Symbol, scatter};
