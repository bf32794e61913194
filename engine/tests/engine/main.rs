//! The engine through its public API.

mod board;
mod equivalence;
mod frozen;
mod generator;
mod logic;
mod parse;
mod traits;
