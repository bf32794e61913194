//! Puzzles as the reader hands them over.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use sudoku_engine::Grid;

/// What a file says about a puzzle, as it is written there. None of it has been checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stated<'a> {
    /// Its id or name.
    pub id: Option<&'a str>,
    /// Its tier or level.
    pub tier: Option<&'a str>,
    /// Its solution, to parse as a [`Grid`].
    pub solution: Option<&'a str>,
    /// Its number of clues.
    pub clues: Option<&'a str>,
    /// Its rating.
    pub rating: Option<&'a str>,
    /// Its hardest technique.
    pub technique: Option<&'a str>,
    /// Whether the file has our own fields `tier`, `rating` and `technique`. If not, these are on another program's
    /// scale, and the rating must not be shown as ours.
    pub ours: bool,
}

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
    pub(super) found: Arc<Found>,
    pub(super) range: Range<usize>,
    pub(super) source: Arc<str>,
    pub(super) first_number: u64,
}

impl Batch {
    /// The puzzles alone, ready for `solve_many`.
    pub fn puzzles(&self) -> &[Grid] {
        &self.found.puzzles[self.range.clone()]
    }

    /// The puzzles with their places and what the file says about them.
    pub fn records(&self) -> impl ExactSizeIterator<Item = Record<'_>> + Clone {
        self.range.clone().map(|index| Record {
            puzzle: self.found.puzzles[index],
            source: &self.source,
            line: self.found.lines[index],
            number: self.first_number + (index - self.range.start) as u64,
            stated: Stated::default(),
        })
    }
}

#[derive(Debug, Default)]
pub(super) struct Found {
    pub(super) puzzles: Vec<Grid>,
    pub(super) lines: Vec<u64>,
}
