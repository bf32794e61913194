//! The puzzles of one pass.

use sudoku_engine::{Grid, Isomorph, Rng};

use crate::referee::Referee;

/// A file's puzzles, lap after lap, each time as fresh isomorphs. No solver can gain from a puzzle's layout, or from
/// having seen it.
pub(super) struct Course<'a> {
    puzzles: &'a [Grid],
    rng: &'a mut Rng,
    /// The laps made so far. A solver that runs fewer gets the first of them.
    referees: Vec<Referee>,
}

impl<'a> Course<'a> {
    pub fn new(puzzles: &'a [Grid], rng: &'a mut Rng) -> Self {
        Self { puzzles, rng, referees: Vec::new() }
    }

    pub fn puzzles_a_lap(&self) -> usize {
        self.puzzles.len()
    }

    pub fn laps(&mut self, laps: usize) -> &[Referee] {
        let count = laps * self.puzzles.len();
        let missing = self.puzzles.iter().cycle().take(count.saturating_sub(self.referees.len()));
        let isomorphs: Vec<_> = missing.map(|puzzle| Isomorph::random(self.rng).apply(puzzle)).collect();
        self.referees.extend(Referee::for_each_of(&isomorphs));
        &self.referees[..count]
    }
}
