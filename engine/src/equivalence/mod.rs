//! Grids that are the same puzzle in disguise.

mod canonical;
mod colouring;
mod isomorph;

pub use canonical::canonical;
pub use isomorph::Isomorph;
