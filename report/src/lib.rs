//! Charts and a summary from the measurements of `sudoku-bench`.
