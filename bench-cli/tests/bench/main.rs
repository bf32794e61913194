//! `sudoku-bench` as its users run it.

mod compare;
mod explain;
mod external;
mod results;
mod solve;
