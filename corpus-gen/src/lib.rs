//! Collections of Sudoku puzzles: build, read, write, grade and check them.

mod class;
pub mod cli;
pub mod command;
mod convert;
mod dedupe;
mod generate;
mod grade;
mod manifest;
pub mod read;
pub mod seeded;
pub mod text;
mod verify;
pub mod write;
