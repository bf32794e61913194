//! The ways to disguise a grid.

use core::array;

use crate::{Grid, Rng};

/// One of the 1,218,998,108,160 ways to disguise a grid without changing its logic.
///
/// It may swap rows for columns, reorders the bands, the stacks and the lines inside each, and relabels the digits.
/// A puzzle keeps its number of clues and of solutions.
///
/// ```
/// use sudoku_engine::{Grid, Isomorph, Rng};
///
/// let puzzle: Grid = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
/// let disguised = Isomorph::random(&mut Rng::new(7)).apply(&puzzle);
/// assert_ne!(disguised, puzzle);
/// assert_eq!(disguised.clues(), puzzle.clues());
/// # Ok::<(), sudoku_engine::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Isomorph {
    /// For each cell, the index of the cell that it is taken from.
    sources: [u8; 81],
    /// What each value becomes. A blank stays blank.
    labels: [u8; 10],
}

impl Isomorph {
    /// Draws an isomorph, each as likely as the next.
    pub fn random(rng: &mut Rng) -> Self {
        let (row_stride, column_stride) = if rng.below(2) == 0 { (9, 1) } else { (1, 9) };
        let (rows, columns) = (random_lines(rng), random_lines(rng));
        let mut labels = array::from_fn(|value| value as u8);
        rng.shuffle(&mut labels[1..]);
        Self { sources: array::from_fn(|i| rows[i / 9] * row_stride + columns[i % 9] * column_stride), labels }
    }

    /// The disguised `grid`. Disguising a puzzle's solution gives the solution of the disguised puzzle.
    pub fn apply(&self, grid: &Grid) -> Grid {
        Grid(self.sources.map(|source| self.labels[usize::from(grid.0[usize::from(source)])]))
    }
}

/// A random order of nine rows, or columns, that keeps each band together.
fn random_lines(rng: &mut Rng) -> [u8; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    rng.shuffle(&mut bands);
    bands.iter_mut().for_each(|band| rng.shuffle(band));
    array::from_fn(|line| bands[line / 3][line % 3])
}
