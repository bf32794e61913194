//! A request that has been checked, and what it makes of each attempt.

use super::GenerateError;
use super::dig::Dig;
use super::draft::Draft;
use super::level::Level;
use super::limit::Limit;
use super::ramp::Ramp;
use super::shape::{Depth, Shape};
use super::stencil::Stencil;
use crate::{Grid, Puzzle, Rating, Rng, Solver, rate};

/// A puzzle that meets the request, with its rating if the request made it necessary.
#[derive(Debug)]
pub(super) struct Hit {
    pub givens: Grid,
    pub solution: Grid,
    pub rating: Option<Rating>,
}

impl From<Hit> for Puzzle {
    fn from(Hit { givens, solution, rating }: Hit) -> Self {
        let rating = rating.unwrap_or_else(|| rate(&givens).expect("a hit has one solution"));
        Self { givens, solution, rating }
    }
}

/// All that decides which puzzle an index gets, and how long to look for it.
#[derive(Debug)]
pub(super) struct Plan {
    pub seed: u64,
    pub shape: Shape,
    pub pattern: Option<Stencil>,
    pub level: Option<Level>,
    pub ramp: Option<Ramp>,
    pub limit: Limit,
    pub solver: Solver,
}

/// How the search for one index stands.
#[derive(Debug, Default)]
pub(super) struct Progress {
    pub index: u64,
    pub attempts: u64,
    rated: u64,
    hit: Option<Hit>,
}

impl Progress {
    pub fn new(index: u64) -> Self {
        Self { index, ..Self::default() }
    }
}

impl Plan {
    /// The dig of one attempt.
    pub fn start(&self, index: u64, attempt: u64) -> Dig<'_> {
        let mut rng = self.rng(index, attempt);
        let floor = match (self.ramp, self.shape.depth) {
            (Some(ramp), Depth::Towards(_)) => ramp.clues(index, attempt, &mut rng),
            (_, depth) => depth.floor(),
        };
        self.shape.start(floor, &mut rng)
    }

    /// The randomness of one attempt. The request is part of its key, so that the groups of a corpus share no grids.
    pub fn rng(&self, index: u64, attempt: u64) -> Rng {
        let depth = match self.shape.depth {
            Depth::Exactly(_) => 0,
            Depth::Towards(_) => 1,
            Depth::Minimal => 2,
        };
        let [lowest, highest] = self.level.map_or([0; 2], |level| level.key());
        let request = [depth, self.shape.depth.floor() as u8, self.shape.symmetry as u8, lowest, highest, 0, 0, 0];
        let order = self.ramp.map_or(0, Ramp::key) << 1 | u64::from(self.pattern.is_some());
        Rng::keyed(self.seed, [u64::from_le_bytes(request) | order << 40, index, attempt])
    }

    /// Takes a draft of the right shape as the search's hit, if it has none yet and is as hard as was asked.
    pub fn judge(&self, search: &mut Progress, draft: &Draft) {
        if search.hit.is_none() && search.rated < self.limit.rated {
            let accept = |level: Level| {
                let takes = |rating: &Rating| {
                    self.ramp.is_none_or(|ramp| ramp.accepts(search.index, search.rated, &draft.givens, rating))
                };
                level.accept(&draft.givens).filter(takes).map(Some)
            };
            let rating = self.level.map_or(Some(None), accept);
            search.hit = rating.map(|rating| Hit { givens: draft.givens, solution: draft.solution, rating });
            search.rated += 1;
        }
    }

    pub fn goes_on(&self, search: &Progress) -> bool {
        search.hit.is_none() && search.attempts < self.limit.attempts && search.rated < self.limit.rated
    }

    /// How the search ended, if it has.
    pub fn outcome(&self, search: &mut Progress) -> Option<Result<Hit, GenerateError>> {
        let (attempts, rated) = (search.attempts.min(self.limit.attempts), search.rated);
        (!self.goes_on(search)).then(|| search.hit.take().ok_or(GenerateError::Exhausted { attempts, rated }))
    }
}
