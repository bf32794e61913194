//! The rating that comes of solving a whole puzzle by Explainer's ladder.

use super::budget::Budget;
use super::explainer::ExplainerLadder;
use super::position::Position;
use super::techniques::singles;
use crate::{Difficulty, Grid, Rating, Step, Technique, Verdict, solve};

/// Why a grid has no steps and no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum PuzzleError {
    /// The givens contradict each other.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The givens leave more than one solution.
    #[error("the puzzle has several solutions")]
    Multiple,
}

/// Rates a puzzle on the Sudoku Explainer scale, within the [default budget](Budget::DEFAULT).
///
/// The rating is frozen: it is the same on every machine and in every release. A full grid rates 1.0. Turning or
/// relabelling a puzzle can change its rating, since ties between steps go by position and digit.
///
/// ```
/// use sudoku_engine::{Technique, Tier, rate};
///
/// let puzzle = "..6.9....17...3.9....7....5...5..6...9..3.2....4..21.....978....4...5.8......6...".parse()?;
/// let rating = rate(&puzzle)?;
/// assert_eq!((rating.to_string().as_str(), rating.tier()), ("3.0", Tier::Hard));
/// assert_eq!(rating.technique, Technique::NakedPair);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the puzzle does not have exactly one solution.
pub fn rate(puzzle: &Grid) -> Result<Rating, PuzzleError> {
    rate_within(puzzle, Budget::DEFAULT)
}

/// As [`rate`], but once `budget` is spent the rating is a [lower bound](Rating::lower_bound).
///
/// # Errors
///
/// If the puzzle does not have exactly one solution.
pub fn rate_within(puzzle: &Grid, budget: Budget) -> Result<Rating, PuzzleError> {
    solution(puzzle).map(|_| Rater::new(Position::new(puzzle), Difficulty::MAX, budget).finish())
}

/// The one solution of `puzzle`.
pub(super) fn solution(puzzle: &Grid) -> Result<Grid, PuzzleError> {
    match solve(puzzle) {
        Verdict::Unique(solution) => Ok(solution),
        Verdict::NoSolution => Err(PuzzleError::NoSolution),
        Verdict::Multiple => Err(PuzzleError::Multiple),
    }
}

/// The rating of a puzzle that is known to have one solution, if it is from `lowest` to `highest`.
pub(crate) fn rate_between(puzzle: &Grid, lowest: Difficulty, highest: Difficulty) -> Option<Rating> {
    // Steps below the range cannot be the hardest of a puzzle in it. Only EP and ED need them, and those can wait.
    let (start, below) = (Position::new(puzzle), Difficulty::from_tenths(lowest.tenths() - 1));
    let mut position = start;
    singles::fill(&mut position, below);
    if position.blanks.is_empty() && !start.blanks.is_empty() || ExplainerLadder::falls_short(position, highest) {
        return None;
    }
    let mut rater = Rater::new(position, highest, Budget::UNLIMITED);
    rater.ladder.skip(&mut rater.position, below);
    let rating = Some(rater.finish()).filter(|rating| !rating.lower_bound && rating.er >= lowest)?;
    let mut opening = Rater::new(start, highest, Budget::UNLIMITED);
    opening.find(|step| step.placement.is_some());
    Some(opening.rating.map_or(rating, |Rating { ep, ed, .. }| Rating { ep, ed, ..rating }))
}

/// Whether singles alone solve a puzzle.
pub(crate) fn falls_to_singles(puzzle: &Grid) -> bool {
    let mut position = Position::new(puzzle);
    singles::fill(&mut position, Difficulty::MAX);
    position.blanks.is_empty()
}

/// Explainer's steps through a puzzle, and their rating.
#[derive(Clone, Debug)]
pub(super) struct Rater {
    position: Position,
    ladder: ExplainerLadder,
    /// The rating of the steps so far, once there is one.
    rating: Option<Rating>,
    /// Whether a digit has been placed, which settles EP.
    placed: bool,
}

impl Rater {
    pub fn new(position: Position, ceiling: Difficulty, budget: Budget) -> Self {
        Self { position, ladder: ExplainerLadder::new(ceiling, budget), rating: None, placed: false }
    }

    /// Whether the steps have ended at the ceiling or for want of budget, with the puzzle unsolved.
    pub fn is_halted(&self) -> bool {
        self.rating.is_some_and(|rating| rating.lower_bound)
    }

    /// Takes the steps that are left, and gives the rating of the whole puzzle.
    pub fn finish(mut self) -> Rating {
        while self.next().is_some() {
            // Steps no harder than an earlier one cannot change the rating, so they need not come one at a time.
            if let Some(rating) = self.rating.filter(|rating| self.placed && !rating.lower_bound) {
                self.ladder.skip(&mut self.position, rating.er);
            }
        }
        self.rating.unwrap_or(first_rating(Technique::LastValue, Difficulty::MIN))
    }

    fn record(&mut self, technique: Technique, difficulty: Difficulty, halted: bool) {
        let rating = self.rating.get_or_insert(first_rating(technique, difficulty));
        if difficulty > rating.er {
            (rating.er, rating.technique) = (difficulty, technique);
        }
        if !self.placed {
            rating.ep = rating.er;
        }
        rating.lower_bound = halted;
    }
}

impl Iterator for Rater {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.position.blanks.is_empty() || self.is_halted() {
            return None;
        }
        match self.ladder.easiest(&self.position) {
            Ok(step) => {
                self.record(step.technique, step.difficulty, step.difficulty > self.ladder.ceiling);
                self.placed |= step.placement.is_some();
                self.position.apply(&step);
                Some(step)
            }
            Err(halt) => {
                self.record(halt.technique, halt.difficulty, true);
                None
            }
        }
    }
}

fn first_rating(technique: Technique, difficulty: Difficulty) -> Rating {
    Rating { er: difficulty, ep: difficulty, ed: difficulty, technique, lower_bound: false }
}
