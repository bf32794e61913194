//! Tests of the library and of `sudoku-corpus` from outside.

mod convert;
mod folder;
mod forms;
mod generate;
mod grade;
mod limits;
mod parallel;
mod reader_properties;
mod refusals;
mod samples;
mod verify;
