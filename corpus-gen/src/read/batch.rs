//! Puzzles as the reader hands them over.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use sudoku_engine::Grid;

use super::found::{Puzzles, Stated};

/// A puzzle, its place, and what its file says about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record<'a> {
    /// The givens.
    pub puzzle: Grid,
    /// The file's path as it was given, or `standard input`.
    pub source: &'a str,
    /// The line on which the puzzle starts, from 1.
    pub line: u64,
    /// Its place among all the puzzles that the reader has read, from 1.
    pub number: u64,
    /// What the file says about it.
    pub stated: Stated<'a>,
}

impl<'a> Record<'a> {
    /// The file's own id for the puzzle, or else its [`number`](Self::number).
    pub fn id(&self) -> Cow<'a, str> {
        self.stated.id.map_or_else(|| self.number.to_string().into(), Cow::from)
    }
}

/// One or more consecutive puzzles of one file.
#[derive(Clone, Debug)]
pub struct Batch {
    pub(super) found: Arc<Puzzles>,
    pub(super) range: Range<usize>,
    pub(super) source: Arc<str>,
    pub(super) first_number: u64,
}

impl Batch {
    /// The puzzles alone, ready for `solve_many`.
    pub fn puzzles(&self) -> &[Grid] {
        &self.found.grids[self.range.clone()]
    }

    /// The puzzles with their places and what the file says about them.
    pub fn records(&self) -> impl ExactSizeIterator<Item = Record<'_>> + Clone {
        self.range.clone().map(|index| Record {
            puzzle: self.found.grids[index],
            source: &self.source,
            line: self.found.lines[index],
            number: self.first_number + (index - self.range.start) as u64,
            stated: self.found.stated(index),
        })
    }
}
