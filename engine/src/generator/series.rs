//! Making attempts until each index has its puzzle.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::iter::FusedIterator;
use core::ops::Range;

use super::descent::Descent;
use super::draft::Draft;
use super::fitting::Fitting;
use super::plan::{Hit, Plan, Progress};
use super::shape::Depth;
use super::{GenerateError, Puzzle, dig};

/// The most digs that share the solver's lanes in one round.
const ROUND: u64 = 192;
/// The attempts that a step of a descent or a fitting counts as, since it takes about as long. A fitting's takes
/// longer the more solutions it counts.
const ATTEMPTS_A_STEP: u64 = 16;

/// The endless iterator of [`Generator::series`](super::Generator::series).
///
/// An impossible request gives one error and ends. A puzzle whose attempts run out is an error in its place, and the
/// series goes on. Puzzles that are skipped are not made.
#[derive(Debug)]
#[must_use = "an iterator does nothing unless it is used"]
pub struct Series {
    hits: Result<Hits, Option<GenerateError>>,
    indices: Range<u64>,
    /// How many have been taken in a row. It works only a quarter as far ahead, so that the first comes quickly and
    /// little is made in vain.
    taken: usize,
}

impl Series {
    pub(super) fn new(plan: Result<Plan, GenerateError>) -> Self {
        Self { hits: plan.map(Hits::new).map_err(Some), indices: 0..u64::MAX, taken: 0 }
    }
}

impl Iterator for Series {
    type Item = Result<Puzzle, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        let hits = match &mut self.hits {
            Ok(hits) => hits,
            Err(refusal) => return refusal.take().map(Err),
        };
        let begun = skipped.min(hits.open.len());
        hits.open.drain(..begun);
        self.indices.start = self.indices.start.saturating_add((skipped - begun) as u64);
        self.taken = if skipped == 0 { self.taken.saturating_add(1) } else { 1 };
        Some(hits.next(&mut self.indices, 1 + self.taken / 4)?.map(Puzzle::from))
    }
}

impl FusedIterator for Series {}

/// The searches of a plan. The puzzle of an index is the first of its attempts that meets the request.
#[derive(Debug)]
pub(super) struct Hits {
    plan: Plan,
    /// The searches that have begun, in the order of their indices.
    open: VecDeque<Progress>,
}

impl Hits {
    pub fn new(plan: Plan) -> Self {
        Self { plan, open: VecDeque::new() }
    }

    /// The outcome for the next index. Up to `ahead` searches may be open at a time.
    pub fn next(&mut self, indices: &mut dyn Iterator<Item = u64>, ahead: usize) -> Option<Result<Hit, GenerateError>> {
        let plan = &self.plan;
        if let Some(pattern) = plan.pattern {
            let (index, minimal) = (indices.next()?, plan.shape.depth == Depth::Minimal);
            let mut fitting = Fitting::new(pattern.cells(), minimal, plan.solver, plan.rng(index, 0));
            return Some(self.follow(index, &mut || (ATTEMPTS_A_STEP + 2 * fitting.limit(), fitting.step())));
        }
        if Descent::suits(&plan.shape) {
            let index = indices.next()?;
            let mut descent = Descent::new(&plan.shape, plan.solver, plan.rng(index, 0));
            return Some(self.follow(index, &mut || (ATTEMPTS_A_STEP, descent.step())));
        }
        loop {
            if let Some(outcome) = self.open.front_mut().and_then(|search| self.plan.outcome(search)) {
                self.open.pop_front();
                return Some(outcome);
            }
            self.dig_round(indices, ahead);
            self.open.front()?;
        }
    }

    /// Takes step after step, each of which says how many attempts it counts as and which drafts it met.
    fn follow(&self, index: u64, step: &mut dyn FnMut() -> (u64, Vec<Draft>)) -> Result<Hit, GenerateError> {
        let mut search = Progress::new(index);
        loop {
            let (attempts, drafts) = step();
            search.attempts += attempts;
            drafts.iter().for_each(|draft| self.plan.judge(&mut search, draft));
            if let Some(outcome) = self.plan.outcome(&mut search) {
                return outcome;
            }
        }
    }

    /// The longer a search has failed, the more attempts it gets in a round, and earlier searches are served first.
    /// So few digs are wasted after a hit, and a hopeless request fails after little more than one budget.
    fn dig_round(&mut self, indices: &mut dyn Iterator<Item = u64>, ahead: usize) {
        let Self { plan, open } = self;
        let (mut digs, mut owners) = (Vec::with_capacity(ROUND as usize), Vec::with_capacity(ROUND as usize));
        for owner in 0..ahead {
            let room = ROUND - digs.len() as u64;
            if room > 0 && owner == open.len() {
                open.extend(indices.next().map(Progress::new));
            }
            let Some(search) = open.get_mut(owner).filter(|_| room > 0) else { break };
            if plan.goes_on(search) {
                let share = (search.attempts / 8).clamp(1, room).min(plan.limit.attempts - search.attempts);
                for attempt in search.attempts..search.attempts + share {
                    digs.push(plan.start(search.index, attempt));
                    owners.push(owner);
                }
                search.attempts += share;
            }
        }
        dig::run(plan.solver, &mut digs);
        for ((dig, &owner), fits) in digs.iter().zip(&owners).zip(plan.shape.fits(plan.solver, &digs)) {
            if fits {
                plan.judge(&mut open[owner], &dig.draft);
            }
        }
    }
}
