//! Many puzzles at once: a search for each lane, and the next puzzle as soon as one ends.

use fearless_simd::Simd;

use super::lanes::{self, LANES, Work};
use super::search::Backtracker;
use crate::{Cell, Digit, Grid};

/// Asks for the solutions of a grid.
pub struct Question<'a> {
    pub grid: &'a Grid,
    /// A candidate that the solutions may not use.
    pub except: Option<(Cell, Digit)>,
    /// The number of solutions at which to stop, from 1.
    pub limit: u64,
}

/// A source of questions. Each lane, numbered below [`LANES`], has one question open at a time, so a lane's
/// next question may depend on its last answer.
pub trait Questions {
    /// The next question for `lane`. After `None`, that lane is not asked again.
    fn ask(&mut self, lane: usize) -> Option<Question<'_>>;

    /// The lane's question has `found` solutions, up to its limit. `solution` is the only one, where `found` is 1
    /// and the limit is more.
    fn answer(&mut self, lane: usize, found: u64, solution: &Grid);
}

/// Answers all of `questions`.
#[inline(always)]
pub fn run<S: Simd>(simd: S, questions: &mut dyn Questions) {
    let searches = [const { Backtracker::new() }; LANES];
    let mut batch = Batch { questions, searches, states: [Lane::New; LANES] };
    lanes::run(simd, &mut batch);
    for lane in 0..LANES {
        while batch.states[lane] != Lane::Retired {
            batch.next_question(simd, lane);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lane {
    New,
    Searching,
    Retired,
}

struct Batch<'a> {
    questions: &'a mut dyn Questions,
    searches: [Backtracker; LANES],
    states: [Lane; LANES],
}

impl Batch<'_> {
    /// Answers the lane's question, and starts on its next one.
    #[inline(always)]
    fn next_question<S: Simd>(&mut self, simd: S, lane: usize) {
        let search = &mut self.searches[lane];
        match self.states[lane] {
            Lane::New => self.states[lane] = Lane::Searching,
            Lane::Searching => {
                if !search.is_over() {
                    search.finish(simd.level());
                }
                self.questions.answer(lane, search.found, &search.solution);
            }
            Lane::Retired => return,
        }
        match self.questions.ask(lane) {
            Some(question) => search.start(simd, &question),
            None => self.states[lane] = Lane::Retired,
        }
    }
}

impl<S: Simd> Work<S> for Batch<'_> {
    #[inline(always)]
    fn renew(&mut self, simd: S, lane: usize) {
        if !self.searches[lane].goes_on() {
            self.next_question(simd, lane);
        }
    }

    #[inline(always)]
    fn search(&mut self, lane: usize) -> &mut Backtracker {
        &mut self.searches[lane]
    }
}
