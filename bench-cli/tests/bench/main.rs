//! `sudoku-bench` as its users run it.

mod compare;
mod external;
mod results;
mod solve;
