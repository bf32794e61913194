//! The engine through its public API.

mod board;
mod parse;
