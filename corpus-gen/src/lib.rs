//! Collections of Sudoku puzzles: build, read, write, grade and check them.
