//! Collections of Sudoku puzzles: build, read, write, grade and check them.

pub mod cli;
pub mod command;
mod convert;
pub mod read;
pub mod text;
pub mod write;
