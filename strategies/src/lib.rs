//! Sudoku search strategies that count their work.
