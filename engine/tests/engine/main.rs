//! The engine through its public API.

mod board;
mod equivalence;
mod generator;
mod parse;
