//! The solver. `sweep` propagates, in two layouts: `single` spreads one board over a vector, and `lanes` gives each
//! lane its own. `search` backtracks over either, guessing where `choose` says or, when lost, where `weighted` says.
//!
//! Whatever touches a vector is `#[simd]`, or is inlined into a function that is or into a `dispatch!`. Otherwise it
//! would be compiled without the CPU's instructions. The larger steps are `#[simd]`, since an unoptimised build gives
//! each step that is inlined by force its own room on the stack.

/// The array of an expression's values for 0, 1 and 2. A loop would do, but a build for size does not unroll one, and
/// its vectors then go through memory.
macro_rules! three {
    (|$index:ident| $value:expr) => {
        [three!($index = 0, $value), three!($index = 1, $value), three!($index = 2, $value)]
    };
    ($index:ident = $number:literal, $value:expr) => {{
        let $index: usize = $number;
        $value
    }};
}

mod batch;
mod board;
mod choose;
mod columns;
mod convert;
mod lanes;
mod pending;
mod search;
mod single;
mod spread;
mod sweep;
#[cfg(test)]
mod tests;
mod weighted;

use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;

use fearless_simd::{Level, dispatch};

pub(crate) use batch::{Question, Questions};
pub(crate) use lanes::LANES;

use crate::Grid;
use search::Backtracker;

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Verdict {
    /// Exactly one: this.
    Unique(Grid),
    /// Two or more.
    Multiple,
    /// None. The givens may clash, or lead to a contradiction.
    NoSolution,
}

impl Verdict {
    /// The solution, if there is exactly one.
    pub const fn unique(self) -> Option<Grid> {
        match self {
            Self::Unique(solution) => Some(solution),
            Self::Multiple | Self::NoSolution => None,
        }
    }

    #[inline]
    const fn of(found: u64, solution: &Grid) -> Self {
        match found {
            0 => Self::NoSolution,
            1 => Self::Unique(*solution),
            _ => Self::Multiple,
        }
    }
}

/// Solves a puzzle, and proves that the solution is the only one.
///
/// ```
/// use sudoku_engine::{Grid, Verdict, solve};
///
/// let puzzle: Grid = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
/// assert!(solve(&puzzle).unique().is_some_and(|solution| solution.is_solution_of(&puzzle)));
/// assert_eq!(solve(&Grid::EMPTY), Verdict::Multiple);
/// # Ok::<(), sudoku_engine::ParseError>(())
/// ```
pub fn solve(puzzle: &Grid) -> Verdict {
    Solver::new().solve(puzzle)
}

/// The verdict of each puzzle, in order. On one thread, this is several times faster than [`solve`] on each.
pub fn solve_many(puzzles: &[Grid]) -> Vec<Verdict> {
    Solver::new().solve_many(puzzles)
}

/// The number of solutions, or `limit` if there are more.
///
/// ```
/// use sudoku_engine::{Grid, count_solutions};
///
/// assert_eq!(count_solutions(&Grid::EMPTY, 1000), 1000);
/// ```
pub fn count_solutions(puzzle: &Grid, limit: u64) -> u64 {
    Solver::new().count_solutions(puzzle, limit)
}

/// Each solution once, found a few at a time as they are asked for. Their order may differ between CPUs and releases.
///
/// ```
/// use sudoku_engine::{Grid, solutions};
///
/// assert!(solutions(&Grid::EMPTY).take(3).all(|grid| grid.is_solution_of(&Grid::EMPTY)));
/// ```
pub fn solutions(puzzle: &Grid) -> Solutions {
    Solver::new().solutions(puzzle)
}

/// The solver on one instruction set, whose name it prints. All give the same verdicts.
///
/// [`solve`] and its kin use the best one, so this is for tests and benchmarks, and for builds without `std`, which
/// cannot ask the CPU: those can make a `Solver` from a [`Level`] of the [`fearless_simd`] that this crate exports.
#[derive(Clone, Copy, Debug)]
pub struct Solver(Level);

impl Solver {
    /// The fastest solver that this CPU runs; without `std`, the fastest that the compiler's target promises.
    #[inline]
    pub fn new() -> Self {
        Self(Level::try_detect().unwrap_or(Level::baseline()))
    }

    /// Every solver that this CPU runs, the fastest first.
    pub fn available() -> Vec<Self> {
        let best = Self::new().0;
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            best.as_avx512().map(Level::Avx512),
            best.as_avx2().map(Level::Avx2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_sse2().map(Level::Sse2).or(Some(best)),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [Some(best)];
        levels.into_iter().flatten().map(Self).collect()
    }

    /// See [`solve`].
    pub fn solve(self, puzzle: &Grid) -> Verdict {
        let search = self.search(puzzle, 2);
        Verdict::of(search.found, &search.solution)
    }

    /// See [`solve_many`].
    pub fn solve_many(self, puzzles: &[Grid]) -> Vec<Verdict> {
        if puzzles.len() <= lanes::FEW {
            return puzzles.iter().map(|puzzle| self.solve(puzzle)).collect();
        }
        let mut list = List { puzzles, verdicts: Vec::with_capacity(puzzles.len()), in_lane: [0; LANES] };
        self.answer(&mut list);
        list.verdicts
    }

    /// See [`count_solutions`].
    pub fn count_solutions(self, puzzle: &Grid, limit: u64) -> u64 {
        self.search(puzzle, limit).found
    }

    /// See [`solutions`].
    pub fn solutions(self, puzzle: &Grid) -> Solutions {
        let mut search = Backtracker::new();
        dispatch!(self.0, simd => convert::read_givens(simd, puzzle, search.pending.push()));
        search.listed = Some(Vec::new());
        Solutions { solver: self, search, next_batch: 1 }
    }

    /// Answers all of `questions`, keeping the lanes full.
    pub(crate) fn answer(self, questions: &mut dyn Questions) {
        dispatch!(self.0, simd => batch::run(simd, questions));
    }

    #[inline(always)]
    fn search(self, puzzle: &Grid, limit: u64) -> Backtracker {
        let mut search = Backtracker::new();
        search.run(self.0, &Question { grid: puzzle, except: None, limit });
        search
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl From<Level> for Solver {
    fn from(level: Level) -> Self {
        Self(level)
    }
}

impl fmt::Display for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => "AVX-512",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => "AVX2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2(_) => "SSE4.2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2(_) => "SSE2",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "NEON",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Level::WasmSimd128(_) => "simd128",
            _ => "scalar",
        })
    }
}

/// The most solutions that are found before they are asked for.
const LARGEST_BATCH: u64 = 512;

/// The iterator of [`solutions`].
#[derive(Clone, Debug)]
pub struct Solutions {
    solver: Solver,
    search: Backtracker,
    /// How many to find at once. It grows, so that the first comes soon and the later ones keep the lanes full.
    next_batch: u64,
}

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        if self.search.listed.as_ref()?.is_empty() {
            self.search.resume(self.next_batch);
            self.search.finish(self.solver.0);
            self.next_batch = (2 * self.next_batch).min(LARGEST_BATCH);
        }
        self.search.listed.as_mut()?.pop()
    }
}

impl FusedIterator for Solutions {}

/// Asks for the verdict of each puzzle of a list.
struct List<'a> {
    puzzles: &'a [Grid],
    /// A verdict for each puzzle that has been asked about.
    verdicts: Vec<Verdict>,
    in_lane: [usize; LANES],
}

impl Questions for List<'_> {
    fn ask(&mut self, lane: usize) -> Option<Question<'_>> {
        let grid = self.puzzles.get(self.verdicts.len())?;
        self.in_lane[lane] = self.verdicts.len();
        self.verdicts.push(Verdict::NoSolution);
        Some(Question { grid, except: None, limit: 2 })
    }

    fn answer(&mut self, lane: usize, found: u64, solution: &Grid) {
        self.verdicts[self.in_lane[lane]] = Verdict::of(found, solution);
    }
}
