//! Tests of the library and of `sudoku-corpus` from outside.

mod convert;
mod forms;
mod grade;
mod limits;
mod parallel;
mod reader_properties;
mod refusals;
mod samples;
