//! What to tell a player who asks for help.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::budget::Budget;
use super::game::Game;
use super::ladder::Ladder;
use super::position::Position;
use crate::{CandidateSet, Cell, Difficulty, Grid, Step, Verdict, count_solutions, solutions, solve};

/// What a player should know next. It prints in full; [`reveal`](Self::reveal) tells it by degrees.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Hint {
    /// The entry in this cell is wrong, whether or not it clashes with anything yet. It is the first such cell.
    WrongEntry(Cell),
    /// The pencil marks of this cell have lost its true digit. It is the first such cell.
    WrongMarks(Cell),
    /// The easiest way to the next digit: the last step places it, and those before remove only what that needs.
    Steps(Vec<Step>),
    /// The budget ran out before a digit could be placed. These are the removals found by then, if any.
    OutOfBudget(Vec<Step>),
    /// The grid is full and right.
    Solved,
    /// The givens have no solution.
    NoSolution,
    /// The givens have several solutions. This is the first cell, in reading order, in which they differ.
    Multiple(Cell),
}

/// How much of a [`Hint`] to give away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Detail {
    /// Where to look.
    Where,
    /// Where to look, and for which technique.
    Technique,
    /// Every step with its reasons.
    Full,
}

impl Detail {
    /// The degrees, from the least to the most.
    pub const ALL: [Self; 3] = [Self::Where, Self::Technique, Self::Full];
}

/// The next hint for a game, within the [default budget](Budget::DEFAULT).
///
/// A mistake comes first, and the hint does not give its answer away. Otherwise the hint leads to the next digit,
/// starting from the removals that the player's marks show. Hints are the same on every machine, but may improve
/// between releases.
///
/// ```
/// use sudoku_engine::{Detail, Game, hint};
///
/// let game = Game::new("..41..5272137.......7624...35.27........3.875.4...6.13472.1..5..31.62..99.....18.".parse()?);
/// let hint = hint(&game);
/// assert_eq!(hint.reveal(Detail::Where), "Look at box 1.");
/// assert_eq!(hint.reveal(Detail::Technique), "Look at box 1. Technique: Hidden single.");
/// assert_eq!(hint.reveal(Detail::Full), "Hidden single: In box 1, only r3c1 can hold 5.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(game: &Game) -> Hint {
    hint_within(game, Budget::DEFAULT)
}

/// As [`hint`], but [out of budget](Hint::OutOfBudget) once `budget` is spent.
pub fn hint_within(game: &Game, budget: Budget) -> Hint {
    if game.is_solved() {
        return Hint::Solved;
    }
    let Verdict::Unique(solution) = solve(game.givens()) else {
        return first_open_cell(game.givens()).map_or(Hint::NoSolution, Hint::Multiple);
    };
    let grid = game.grid();
    if let Some((cell, _)) = grid.filled().find(|&(cell, digit)| solution.get(cell) != Some(digit)) {
        return Hint::WrongEntry(cell);
    }
    let mut position = Position::new(&grid);
    for (cell, digit) in solution.filled().filter(|&(cell, _)| grid.get(cell).is_none()) {
        if !game.allowed(cell).contains(digit) {
            return Hint::WrongMarks(cell);
        }
        (!game.allowed(cell)).iter().for_each(|digit| position.candidates.places_mut(digit).remove(cell));
    }
    let (mut steps, mut ladder) = (Vec::new(), Ladder::new(Difficulty::MAX, budget));
    while let Ok(step) = ladder.easiest(&position) {
        if step.placement.is_some() {
            return Hint::Steps(needed_for(step, steps));
        }
        position.apply(&step);
        steps.push(step);
    }
    Hint::OutOfBudget(steps)
}

/// `last`, after those removals of the `earlier` steps that it rests on, directly or not.
fn needed_for(last: Step, earlier: Vec<Step>) -> Vec<Step> {
    let mut needed: CandidateSet = last.pattern.grounds();
    let mut steps = Vec::from([last]);
    for step in earlier.into_iter().rev() {
        let removals = step.removals & needed;
        if !removals.is_empty() {
            needed |= step.pattern.grounds();
            steps.push(Step { removals, ..step });
        }
    }
    steps.reverse();
    steps
}

/// The first cell in which two solutions differ.
fn first_open_cell(puzzle: &Grid) -> Option<Cell> {
    let (solution, mut grid) = (solutions(puzzle).next()?, *puzzle);
    solution.filled().filter(|&(cell, _)| puzzle.get(cell).is_none()).find_map(|(cell, digit)| {
        let open = puzzle.candidates(cell).iter().filter(|&other| other != digit).any(|other| {
            grid.set(cell, other);
            count_solutions(&grid, 1) > 0
        });
        grid.set(cell, digit);
        open.then_some(cell)
    })
}

impl Hint {
    /// The steps, in order. A hint about a mistake or about the whole grid has none.
    pub fn steps(&self) -> &[Step] {
        match self {
            Self::Steps(steps) | Self::OutOfBudget(steps) => steps,
            _ => &[],
        }
    }

    /// The hint in English, with no more than `detail` given away of its first step. A hint with no steps is the same
    /// at every degree.
    pub fn reveal(&self, detail: Detail) -> String {
        match (self.steps().first(), detail) {
            (Some(step), Detail::Where) => step.focus().to_string(),
            (Some(step), Detail::Technique) => format!("{} Technique: {}.", step.focus(), step.technique.title()),
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines: Vec<_> = self.steps().iter().map(|step| format!("{}: {step}", step.technique.title())).collect();
        lines.extend(match self {
            Self::WrongEntry(cell) => Some(format!("The entry in {cell} is wrong.")),
            Self::WrongMarks(cell) => Some(format!("The pencil marks in {cell} are missing its true digit.")),
            Self::Steps(_) => None,
            Self::OutOfBudget(_) => Some("Finding the next digit takes more work than the budget allows.".into()),
            Self::Solved => Some("The puzzle is solved.".into()),
            Self::NoSolution => Some("The puzzle has no solution.".into()),
            Self::Multiple(cell) => Some(format!("The puzzle has several solutions: {cell} could go either way.")),
        });
        f.write_str(&lines.join("\n"))
    }
}
