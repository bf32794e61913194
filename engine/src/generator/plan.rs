//! A request that has been checked, and the attempts that meet it.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::draft::Draft;
use super::level::Level;
use super::limit::Limit;
use super::shape::{Depth, Shape};
use super::walk::Walk;
use super::{GenerateError, dig};
use crate::{Grid, Rating, Rng, Solver};

/// The most digs that share the solver's lanes in one round.
const ROUND: u64 = 256;

/// A puzzle that meets the request, with its rating if the request made it necessary.
pub(super) struct Hit {
    pub givens: Grid,
    pub solution: Grid,
    pub rating: Option<Rating>,
}

/// All that decides which puzzle an index gets, and how long to look for it.
pub(super) struct Plan {
    pub seed: u64,
    pub shape: Shape,
    pub level: Option<Level>,
    pub limit: Limit,
    pub solver: Solver,
}

/// How the search for one index stands.
#[derive(Default)]
struct Progress {
    index: u64,
    attempts: u64,
    rated: u64,
    hit: Option<Hit>,
}

impl Plan {
    /// The puzzle of each index: the first of its attempts that meets the request.
    pub fn run(&self, indices: impl Iterator<Item = u64>) -> Result<Vec<Hit>, GenerateError> {
        let searches = indices.map(|index| Progress { index, ..Progress::default() });
        if Walk::suits(&self.shape) { searches.map(|search| self.walk(search)).collect() } else { self.dig(searches) }
    }

    fn walk(&self, mut search: Progress) -> Result<Hit, GenerateError> {
        let mut walk = Walk::new(&self.shape, self.solver, self.rng(search.index, 0));
        loop {
            search.attempts += Walk::ATTEMPTS_A_STEP;
            walk.step().for_each(|draft| self.judge(&mut search, &draft));
            if let Some(outcome) = self.outcome(&mut search) {
                return outcome;
            }
        }
    }

    /// Digs in rounds. The longer a search has failed, the more attempts it gets in each, and earlier searches are
    /// served first. So few digs are wasted after a hit, and a hopeless request fails after little more than one budget.
    fn dig(&self, mut waiting: impl Iterator<Item = Progress>) -> Result<Vec<Hit>, GenerateError> {
        let (mut open, mut hits) = (VecDeque::new(), Vec::new());
        let (mut digs, mut owners) = (Vec::new(), Vec::new());
        loop {
            for owner in 0.. {
                let room = ROUND - digs.len() as u64;
                if room > 0 && owner == open.len() {
                    open.extend(waiting.next());
                }
                let Some(search) = open.get_mut(owner).filter(|_| room > 0) else { break };
                if self.goes_on(search) {
                    let share = (search.attempts / 4).clamp(1, room).min(self.limit.attempts - search.attempts);
                    for attempt in search.attempts..search.attempts + share {
                        digs.push(self.shape.start(&mut self.rng(search.index, attempt)));
                        owners.push(owner);
                    }
                    search.attempts += share;
                }
            }
            if open.is_empty() {
                return Ok(hits);
            }
            dig::run(self.solver, &mut digs);
            for ((dig, &owner), fits) in digs.iter().zip(&owners).zip(self.shape.fits(self.solver, &digs)) {
                if fits {
                    self.judge(&mut open[owner], &dig.draft);
                }
            }
            digs.clear();
            owners.clear();
            while let Some(outcome) = open.front_mut().and_then(|search| self.outcome(search)) {
                hits.push(outcome?);
                open.pop_front();
            }
        }
    }

    /// The randomness of one attempt. The request is part of its key, so that the groups of a corpus share no grids.
    fn rng(&self, index: u64, attempt: u64) -> Rng {
        let depth = match self.shape.depth {
            Depth::Exactly(_) => 0,
            Depth::Towards(_) => 1,
            Depth::Minimal => 2,
        };
        let [lowest, highest] = self.level.map_or([0; 2], |level| level.key());
        let request = [depth, self.shape.depth.floor() as u8, self.shape.symmetry as u8, lowest, highest, 0, 0, 0];
        Rng::keyed(self.seed, [u64::from_le_bytes(request), index, attempt])
    }

    /// Takes a draft of the right shape as the search's hit, if it has none yet and the rating is right too.
    fn judge(&self, search: &mut Progress, draft: &Draft) {
        if search.hit.is_none() && search.rated < self.limit.rated {
            search.rated += 1;
            let rating = self.level.map_or(Some(None), |level| level.accept(draft).map(Some));
            search.hit = rating.map(|rating| Hit { givens: draft.givens, solution: draft.solution, rating });
        }
    }

    fn goes_on(&self, search: &Progress) -> bool {
        search.hit.is_none() && search.attempts < self.limit.attempts && search.rated < self.limit.rated
    }

    /// How the search ended, if it has.
    fn outcome(&self, search: &mut Progress) -> Option<Result<Hit, GenerateError>> {
        let (attempts, rated) = (search.attempts.min(self.limit.attempts), search.rated);
        (!self.goes_on(search)).then(|| search.hit.take().ok_or(GenerateError::Exhausted { attempts, rated }))
    }
}
