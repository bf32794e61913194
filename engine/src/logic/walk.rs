//! Solving a whole puzzle step by step.

use alloc::vec::{self, Vec};
use core::iter::FusedIterator;

use super::budget::Budget;
use super::ladder::Ladder;
use super::players::PlayersLadder;
use super::position::Position;
use super::rater::{self, PuzzleError, Rater};
use crate::{Difficulty, Grid, Rating, Step};

/// The steps that solve a puzzle, as hints would give them, within the [default budget](Budget::DEFAULT).
///
/// ```
/// let puzzle = "..6.9....17...3.9....7....5...5..6...9..3.2....4..21.....978....4...5.8......6...".parse()?;
/// for step in sudoku_engine::walk(&puzzle)? {
///     println!("{} ({}): {step}", step.technique.title(), step.difficulty);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the puzzle does not have exactly one solution.
pub fn walk(puzzle: &Grid) -> Result<Walkthrough, PuzzleError> {
    walk_within(puzzle, Budget::DEFAULT)
}

/// As [`walk`], but the steps end early if `budget` is spent. [`Walkthrough::is_out_of_budget`] then says so.
///
/// # Errors
///
/// If the puzzle does not have exactly one solution.
pub fn walk_within(puzzle: &Grid, budget: Budget) -> Result<Walkthrough, PuzzleError> {
    Ladder::Players.walk(puzzle, budget)
}

impl Ladder {
    /// As [`walk_within`], by this ladder.
    ///
    /// # Errors
    ///
    /// If the puzzle does not have exactly one solution.
    pub fn walk(self, puzzle: &Grid, budget: Budget) -> Result<Walkthrough, PuzzleError> {
        let solution = rater::solution(puzzle)?;
        let hints = (!self.follows_explainer()).then(|| Hints {
            ladder: PlayersLadder::new(*puzzle, solution, budget).practising(self.practised()),
            position: Position::new(puzzle),
            waiting: Vec::new().into_iter(),
            spent: false,
        });
        Ok(Walkthrough { rater: Rater::new(Position::new(puzzle), Difficulty::MAX, budget), hints })
    }
}

/// The steps that solve a puzzle, each found when it is asked for. See [`walk`].
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing unless it is used"]
pub struct Walkthrough {
    rater: Rater,
    /// On the players' ladder these give the steps, and the rater only the rating.
    hints: Option<Hints>,
}

impl Walkthrough {
    /// Whether the steps have ended because the budget ran out, with the puzzle unsolved.
    pub fn is_out_of_budget(&self) -> bool {
        self.hints.as_ref().map_or(self.rater.is_halted(), |hints| hints.spent && hints.waiting.len() == 0)
    }

    /// Ends the walk, and gives the rating of the whole puzzle, which is the same on either ladder.
    pub fn finish(self) -> Rating {
        self.rater.finish()
    }
}

impl Iterator for Walkthrough {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        match &mut self.hints {
            Some(hints) => hints.next(),
            None => self.rater.next(),
        }
    }
}

impl FusedIterator for Walkthrough {}

/// One hint after another, for a player who keeps every removal.
#[derive(Clone, Debug)]
struct Hints {
    ladder: PlayersLadder,
    position: Position,
    /// What is left of the last hint.
    waiting: vec::IntoIter<Step>,
    spent: bool,
}

impl Hints {
    fn next(&mut self) -> Option<Step> {
        if self.waiting.len() == 0 && !self.spent && !self.position.blanks.is_empty() {
            let route = self.ladder.route(self.position);
            self.spent = route.is_err();
            let (Ok(steps) | Err(steps)) = route;
            self.waiting = steps.into_iter();
        }
        self.waiting.next().inspect(|step| self.position.apply(step))
    }
}
