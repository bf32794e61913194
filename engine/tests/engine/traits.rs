//! What callers need of the public types, checked by the compiler.

use std::error::Error;
use std::fmt::Debug;

use sudoku_engine::{
    Game, GenerateError, Generator, GivenError, Hint, LinkError, ParseCellError, ParseDifficultyError, ParseError,
    ParseGameError, ParseNameError, Puzzle, PuzzleError, Solutions, Solver, Walkthrough,
};

const fn crosses_threads<T: Clone + Debug + Send + Sync + 'static>() {}

const fn is_an_error<T: Error + Clone + Eq + Send + Sync + 'static>() {}

const _: () = {
    crosses_threads::<(Game, Generator, Hint, Puzzle, Solutions, Solver, Walkthrough)>();
    is_an_error::<GenerateError>();
    is_an_error::<GivenError>();
    is_an_error::<LinkError>();
    is_an_error::<ParseCellError>();
    is_an_error::<ParseDifficultyError>();
    is_an_error::<ParseError>();
    is_an_error::<ParseGameError>();
    is_an_error::<ParseNameError>();
    is_an_error::<PuzzleError>();
};
