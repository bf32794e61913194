//! Grids that are the same puzzle in disguise.

mod isomorph;

pub use isomorph::Isomorph;
