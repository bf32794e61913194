//! `sudoku-bench` as its users run it.

mod solve;
