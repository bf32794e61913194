//! What to tell a player who asks for help.

use alloc::vec;
use alloc::vec::Vec;

use super::budget::Budget;
use super::clash::Clash;
use super::explainer::ExplainerLadder;
use super::game::Game;
use super::ladder::Ladder;
use super::players::{self, PlayersLadder};
use super::position::Position;
use super::route;
use super::techniques::singles;
use crate::{Cell, CellSet, Difficulty, Grid, Step, Verdict, count_solutions, solutions, solve};

/// What a player should know next. It prints in full; [`reveal`](Self::reveal) tells it by degrees.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[must_use]
#[non_exhaustive]
pub enum Hint {
    /// The entry in this cell is wrong, whether or not it clashes with anything yet. It is the first such cell.
    WrongEntry(Cell),
    /// The pencil marks of this cell have lost its true digit. It is the first such cell.
    WrongMarks(Cell),
    /// The way to the next digit: the last step places it, and it needs each of those before. From [`next_step`] it is
    /// the first of them, and from [`open_steps`] the steps to choose from.
    Steps(Vec<Step>),
    /// The budget ran out before a digit could be placed. These are the removals found by then, if any.
    OutOfBudget(Vec<Step>),
    /// The grid is full and right.
    Solved,
    /// The givens have no solution, because two of them clash.
    Clash(Clash),
    /// The givens have no solution, though no two of them clash.
    NoSolution,
    /// The givens have several solutions. This is the first cell, in reading order, in which they differ.
    Multiple(Cell),
}

/// The next hint for a game, within the [default budget](Budget::DEFAULT).
///
/// A mistake comes first, and the hint does not give its answer away. Otherwise the hint leads to the next digit,
/// starting from what the player's marks show, and no step of it is above the puzzle's rating. Hints are the same on
/// every machine, but may improve between releases.
///
/// ```
/// use sudoku_engine::{Detail, Game, hint};
///
/// let game = Game::new("..41..5272137.......7624...35.27........3.875.4...6.13472.1..5..31.62..99.....18.".parse()?);
/// let hint = hint(&game);
/// assert_eq!(hint.reveal(Detail::Where), "Look at box 1.");
/// assert_eq!(hint.reveal(Detail::Technique), "Look at box 1. Technique: Hidden single.");
/// assert_eq!(hint.reveal(Detail::Full), "Hidden single: In box 1, only r3c1 can hold 5.");
///
/// // What to highlight: at first the focus alone, and in the end the figure and what it places or removes.
/// let step = &hint.steps()[0];
/// assert_eq!(step.focus().cells(), step.units()[0].cells());
/// assert_eq!(step.cells().single(), Some("r3c1".parse()?));
/// assert_eq!(step.placement.unwrap().to_string(), "5 in r3c1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(game: &Game) -> Hint {
    hint_within(game, Budget::DEFAULT)
}

/// As [`hint`], but [out of budget](Hint::OutOfBudget) once `budget` is spent.
pub fn hint_within(game: &Game, budget: Budget) -> Hint {
    Ladder::Players.hint(game, budget)
}

/// As [`hint`], but with one step alone: the first on the way to the next digit.
pub fn next_step(game: &Game) -> Hint {
    Ladder::Players.next_step(game, Budget::DEFAULT)
}

/// As [`hint`], but with every step that is open in the position, from the easiest up. Each stands by itself.
///
/// Of the chains that remove the same, only the shortest is listed. A step that takes more than a chain of one strand
/// is listed only where nothing else is open.
pub fn open_steps(game: &Game) -> Hint {
    Ladder::Players.open_steps(game, Budget::DEFAULT)
}

impl Ladder {
    /// As [`hint_within`], by this ladder.
    pub fn hint(self, game: &Game, budget: Budget) -> Hint {
        let (position, solution) = match position(game) {
            Ok(known) => known,
            Err(hint) => return hint,
        };
        let route = if self.follows_explainer() {
            let mut ladder = ExplainerLadder::new(Difficulty::MAX, budget);
            route::to_next_digit(position, self.practised(), &mut |position| Some(vec![ladder.easiest(position).ok()?]))
        } else if let Some(single) = players::marked_single(&position, marked_once(game, &position)) {
            Ok(vec![single])
        } else {
            PlayersLadder::new(*game.givens(), solution, budget).practising(self.practised()).route(position)
        };
        route.map_or_else(Hint::OutOfBudget, Hint::Steps)
    }

    /// As [`next_step`], by this ladder and within `budget`.
    pub fn next_step(self, game: &Game, budget: Budget) -> Hint {
        let hint = self.hint(game, budget);
        hint.steps().first().cloned().map_or(hint, |first| Hint::Steps(Vec::from([first])))
    }

    /// As [`open_steps`], by this ladder and within `budget`.
    pub fn open_steps(self, game: &Game, budget: Budget) -> Hint {
        let (position, solution) = match position(game) {
            Ok(known) => known,
            Err(hint) => return hint,
        };
        let steps = if self.follows_explainer() {
            ExplainerLadder::new(Difficulty::MAX, budget).open_steps(&position).ok()
        } else {
            let marked = marked_once(game, &position);
            PlayersLadder::new(*game.givens(), solution, budget).open_steps(&position, marked).ok()
        };
        steps.map_or(Hint::OutOfBudget(Vec::new()), |steps| Hint::Steps(players::easiest_first(steps)))
    }
}

/// The cells that are down to one candidate, and whose marks show just that.
fn marked_once(game: &Game, position: &Position) -> CellSet {
    singles::naked_cells(position).iter().filter(|&cell| game.marks(cell).single().is_some()).collect()
}

/// The position to reason from and the solution, or else what the player must be told first.
fn position(game: &Game) -> Result<(Position, Grid), Hint> {
    if game.is_solved() {
        return Err(Hint::Solved);
    }
    let givens = game.givens();
    let solution = match solve(givens) {
        Verdict::Unique(solution) => solution,
        _ => {
            let clash = Clash::first(givens).map(Hint::Clash);
            return Err(clash.or_else(|| first_open_cell(givens).map(Hint::Multiple)).unwrap_or(Hint::NoSolution));
        }
    };
    let mistakes = game.mistakes_against(&solution);
    if let Some(mistake) =
        mistakes.entries.first().map(Hint::WrongEntry).or(mistakes.marks.first().map(Hint::WrongMarks))
    {
        return Err(mistake);
    }
    let mut position = Position::new(&game.grid());
    for cell in position.blanks {
        (!game.allowed(cell)).iter().for_each(|digit| position.candidates.places_mut(digit).remove(cell));
    }
    Ok((position, solution))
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
    /// The kind of hint, such as `wrong-entry`. A clash is a case of `no-solution`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::WrongEntry(_) => "wrong-entry",
            Self::WrongMarks(_) => "wrong-marks",
            Self::Steps(_) => "steps",
            Self::OutOfBudget(_) => "out-of-budget",
            Self::Solved => "solved",
            Self::Clash(_) | Self::NoSolution => "no-solution",
            Self::Multiple(_) => "multiple",
        }
    }

    /// The cell that the hint names: that of a mistake, the first of a clash, or the one that could go either way.
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::WrongEntry(cell) | Self::WrongMarks(cell) | Self::Multiple(cell) => Some(cell),
            Self::Clash(clash) => Some(clash.cells[0]),
            _ => None,
        }
    }

    /// The steps, in order. A hint about a mistake or about the whole grid has none.
    pub fn steps(&self) -> &[Step] {
        match self {
            Self::Steps(steps) | Self::OutOfBudget(steps) => steps,
            _ => &[],
        }
    }

    /// The step that the player is stuck on: the first of the hardest.
    pub fn key_step(&self) -> Option<&Step> {
        self.steps().iter().min_by_key(|step| core::cmp::Reverse(step.difficulty))
    }
}
