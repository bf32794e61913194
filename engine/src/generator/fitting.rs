//! Finding digits for a drawn pattern.
//!
//! Cutting the pattern out of random solutions fails below about 30 givens: such a grid has thousands of solutions,
//! since the more it has, the likelier it is to be cut. Digits that are chosen to rule out many candidates mostly have
//! no solution, which is quick to see, and otherwise have few. From the best of these, each step tries other digits for
//! some givens, and moves to the grid with the fewest solutions.
//!
//! Counting is what takes the time, so it stops just above the number to beat.

use alloc::vec::Vec;

use super::draft::Draft;
use super::fill::fill;
use super::minimise::are_minimal;
use crate::solver::{LANES, Question, Questions};
use crate::step::seeing_any;
use crate::{Cell, CellSet, Digit, DigitSet, Grid, Rng, Solver};

/// A start tries so many cuts from a solution or, up to `SPARSE` givens, one cut and so many grids of chosen digits.
const CUTS: usize = 4;
const CHOSEN: usize = 32;
const SPARSE: usize = 27;
/// A start must have fewer solutions than a bar that rises from the first of these to the second as starts fail.
const LOWEST_BAR: u64 = 4;
const HIGHEST_BAR: u64 = 256;
/// A step tries about so many changes.
const CHANGES: usize = 64;
/// After so many steps that set no record, it starts afresh.
const PATIENCE: u32 = 6;

/// A search among the grids that have their givens in a pattern.
pub(super) struct Fitting {
    pattern: CellSet,
    /// The same cells, in the order in which they were last shuffled.
    cells: Vec<Cell>,
    minimal: bool,
    solver: Solver,
    rng: Rng,
    bar: u64,
    trail: Option<Trail>,
}

/// Where the steps since the last start have led.
#[derive(Clone, Copy)]
struct Trail {
    grid: Grid,
    solutions: u64,
    /// The givens that the last two steps changed. They are left alone, so that the search can leave a dead end.
    changed: [CellSet; 2],
    /// The fewest solutions so far, and the steps since.
    record: u64,
    idle: u32,
}

impl Fitting {
    /// A search for puzzles in `pattern`, or only for `minimal` ones.
    pub fn new(pattern: CellSet, minimal: bool, solver: Solver, rng: Rng) -> Self {
        Self { pattern, cells: pattern.iter().collect(), minimal, solver, rng, bar: LOWEST_BAR, trail: None }
    }

    /// The number of solutions up to which the next step counts.
    pub fn limit(&self) -> u64 {
        self.trail.map_or(self.bar, |trail| trail.solutions + trail.solutions / 5 + 2)
    }

    /// Takes a step, and returns the puzzles that it met.
    pub fn step(&mut self) -> Vec<Draft> {
        self.rng.shuffle(&mut self.cells);
        let grids = match self.trail {
            Some(trail) => self.changes(&trail),
            None => self.starts(),
        };
        let Contest { best, unique, .. } = Contest::run(self.solver, &grids, self.limit());
        self.advance(best.map(|(solutions, index)| (grids[index], solutions)));
        let mut drafts =
            Vec::from_iter(grids.iter().zip(unique).filter_map(|(grid, one)| Some(Draft::new(grid, one?))));
        if self.minimal {
            let mut minimal = are_minimal(self.solver, &drafts).into_iter();
            drafts.retain(|_| minimal.next() == Some(true));
        }
        drafts
    }

    /// Moves on to the `best` grid of a step, which has so many solutions.
    fn advance(&mut self, best: Option<(Grid, u64)>) {
        let Some((grid, solutions)) = best else { return self.trail = None };
        self.trail = match self.trail {
            None if solutions == self.bar && self.bar < HIGHEST_BAR => {
                self.bar += self.bar.div_ceil(8);
                None
            }
            None => Some(Trail { grid, solutions, changed: [CellSet::EMPTY; 2], record: solutions, idle: 0 }),
            Some(last) => {
                let changed = self.pattern.iter().filter(|&cell| grid.get(cell) != last.grid.get(cell)).collect();
                let (record, idle) =
                    if solutions < last.record { (solutions, 0) } else { (last.record, last.idle + 1) };
                (idle < PATIENCE).then_some(Trail {
                    grid,
                    solutions,
                    changed: [changed, last.changed[0]],
                    record,
                    idle,
                })
            }
        };
    }

    fn starts(&mut self) -> Vec<Grid> {
        let (chosen, cuts) = if self.cells.len() <= SPARSE { (CHOSEN, 1) } else { (0, CUTS) };
        let mut grids = Vec::from_iter((0..chosen).filter_map(|_| self.choose_digits()));
        for _ in 0..cuts {
            let mut grid = fill(&mut self.rng);
            (!self.pattern).iter().for_each(|cell| grid.set(cell, None));
            grids.push(grid);
        }
        grids
    }

    /// Gives each cell in turn the digit that it rules out of the most blanks, give or take some chance. Fails if a
    /// cell is left with none.
    fn choose_digits(&mut self) -> Option<Grid> {
        let (mut grid, mut places) = (Grid::EMPTY, [CellSet::ALL; 9]);
        let chance = 1 + self.rng.below(10);
        for &cell in &self.cells {
            // Three random bits for each digit.
            let (luck, blanks) = (self.rng.below(1 << 27), cell.peers() - self.pattern);
            let score = |digit: usize| 4 * (places[digit] & blanks).len() + chance * (luck >> (3 * digit) & 7);
            let digit = (0..9).filter(|&digit| places[digit].contains(cell)).max_by_key(|&digit| score(digit))?;
            places[digit] -= cell.peers();
            grid.set(cell, Digit::from_index(digit));
        }
        Some(grid)
    }

    /// The grid with each other digit in a few of its givens. Where the digit would clash, the two digits change
    /// places, as far as the clashes spread.
    fn changes(&self, trail: &Trail) -> Vec<Grid> {
        let mut places = [CellSet::EMPTY; 9];
        trail.grid.filled().for_each(|(cell, digit)| places[digit.index()].insert(cell));
        let mut grids = Vec::with_capacity(CHANGES + 8);
        let mut tried = trail.changed[0] | trail.changed[1];
        for (cell, old) in self.cells.iter().filter_map(|&cell| Some((cell, trail.grid.get(cell)?))) {
            for new in !DigitSet::of(old) {
                let both = places[old.index()] | places[new.index()];
                // Swapping all of both digits would only rename them.
                let Some(ring) = ring(cell, both, !tried).filter(|&ring| ring != both) else { continue };
                let mut grid = trail.grid;
                ring.iter().for_each(|cell| grid.set(cell, if places[old.index()].contains(cell) { new } else { old }));
                grids.push(grid);
            }
            tried.insert(cell);
            if grids.len() >= CHANGES {
                break;
            }
        }
        grids
    }
}

/// Which of some grids has the fewest solutions, and which have one.
///
/// A grid is counted only as far as the best before it. How far that is depends on the order of the solver's answers,
/// but the winner does not, since a tie goes to the earlier grid.
struct Contest<'a> {
    grids: &'a [Grid],
    in_lane: [usize; LANES],
    limit: u64,
    /// The fewest solutions other than none, up to the limit, and the index of the grid.
    best: Option<(u64, usize)>,
    /// For each grid that has been asked about, its only solution.
    unique: Vec<Option<Grid>>,
}

impl<'a> Contest<'a> {
    fn run(solver: Solver, grids: &'a [Grid], limit: u64) -> Self {
        let unique = Vec::with_capacity(grids.len());
        let mut contest = Self { grids, in_lane: [0; LANES], limit, best: None, unique };
        solver.answer(&mut contest);
        contest
    }
}

impl Questions for Contest<'_> {
    fn ask(&mut self, lane: usize) -> Option<Question<'_>> {
        let grid = self.grids.get(self.unique.len())?;
        self.in_lane[lane] = self.unique.len();
        self.unique.push(None);
        Some(Question { grid, except: None, limit: self.best.map_or(self.limit, |(fewest, _)| fewest.max(2)) })
    }

    fn answer(&mut self, lane: usize, found: u64, solution: &Grid) {
        let index = self.in_lane[lane];
        self.unique[index] = (found == 1).then_some(*solution);
        if found > 0 && self.best.is_none_or(|best| (found, index) < best) {
            self.best = Some((found, index));
        }
    }
}

/// The cells that must swap two digits if `cell` does, where `both` are the cells of those digits. Fails unless all of
/// them are `free` to.
fn ring(cell: Cell, both: CellSet, free: CellSet) -> Option<CellSet> {
    let (mut ring, mut new) = (CellSet::of(cell), CellSet::of(cell));
    while !new.is_empty() && new.is_subset(free) {
        new = (seeing_any(new) & both) - ring;
        ring |= new;
    }
    new.is_empty().then_some(ring)
}
