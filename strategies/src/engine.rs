//! The engine's solver as a strategy.

use std::time::Duration;

use sudoku_engine::{Grid, solutions};

use crate::{Answer, Attempt, Counts, Strategy};

/// The SIMD solver that games ship, on one puzzle at a time and, like the others, up to the first solution.
///
/// It counts nothing, so it is only timed and takes no budget.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Engine;

impl Strategy for Engine {
    fn name(&self) -> String {
        "engine".into()
    }

    fn description(&self) -> String {
        "the SIMD solver that games ship; timed only".into()
    }

    fn solve(&self, puzzle: &Grid, _max_nodes: u64) -> Attempt {
        Attempt {
            answer: solutions(puzzle).next().map_or(Answer::NoSolution, Answer::Solved),
            counts: Counts::default(),
        }
    }

    /// A CPU that has not used its wide vectors for a while runs them at less than half their speed at first.
    fn run_up(&self) -> Duration {
        Duration::from_micros(200)
    }
}
