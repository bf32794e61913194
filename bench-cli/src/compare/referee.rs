//! Checking answers.

use sudoku_engine::{Grid, Verdict, solve};
use sudoku_strategies::Answer;

use crate::results::Outcome;

/// Holds each answer to the rules, the givens and the engine's verdict, so that those that pass agree with each other.
pub(super) struct Referee {
    pub(super) puzzle: Grid,
    verdict: Verdict,
}

impl Referee {
    pub(super) fn new(puzzle: Grid) -> Self {
        Self { puzzle, verdict: solve(&puzzle) }
    }

    pub(super) fn judge(&self, answer: Answer) -> Outcome {
        match (answer, self.verdict) {
            (Answer::OutOfBudget, _) => Outcome::Budget,
            (Answer::NoSolution, Verdict::NoSolution) => Outcome::None,
            (Answer::Solved(grid), _) if !grid.is_solution_of(&self.puzzle) => Outcome::Wrong,
            (Answer::Solved(grid), Verdict::Unique(solution)) if grid == solution => Outcome::Solved,
            (Answer::Solved(_), Verdict::Multiple) => Outcome::Solved,
            _ => Outcome::Wrong,
        }
    }

    /// Judges the claim that there are several solutions, which a solver that proves uniqueness makes instead of
    /// showing one.
    pub(super) fn judge_multiple(&self) -> Outcome {
        if self.verdict == Verdict::Multiple { Outcome::Solved } else { Outcome::Wrong }
    }
}
