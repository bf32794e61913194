//! The players' ladder: the steps that a keen player would choose. It may change in any release.
//!
//! After singles, it tries the first band of `rungs` that has steps within the puzzle's rating, the `ceiling`. It takes
//! the first of them that gives a digit. If none does it takes them all, and the way to the next digit is afterwards
//! cut down to the steps that it needs.

mod ceiling;
mod rungs;

use alloc::vec;
use alloc::vec::Vec;

use super::board::{ChangeLog, Changes, MarkedBoard};
use super::budget::{Budget, Spent, Work};
use super::chains::{Family, Graph};
use super::position::Position;
use super::route::{self, Route};
use super::techniques::singles;
use crate::sort::sorted;
use crate::{Candidate, CandidateSet, CellSet, Difficulty, Grid, Pattern, Step, Technique};
use ceiling::Ceiling;
use rungs::{BANDS, RUNGS, View};

/// The rating of a naked single here: after the hidden singles, and before any figure.
const NAKED_SINGLE: Difficulty = Difficulty::from_tenths(16);

/// The search for hints, through the successive positions of one puzzle.
#[derive(Clone, Debug)]
pub(super) struct PlayersLadder {
    puzzle: Grid,
    solution: Grid,
    budget: Budget,
    work: Work,
    /// Made when a step first needs it.
    ceiling: Option<Ceiling>,
    /// The technique that is tried first, beside the basics.
    practised: Option<Technique>,
}

impl PlayersLadder {
    pub fn new(puzzle: Grid, solution: Grid, budget: Budget) -> Self {
        Self { puzzle, solution, budget, work: Work::new(budget), ceiling: None, practised: None }
    }

    pub fn practising(self, practised: Option<Technique>) -> Self {
        Self { practised, ..self }
    }

    /// The way to the next digit. Each step removes all that its figure can, so that no figure has to be shown twice.
    pub fn route(&mut self, mut position: Position) -> Route {
        if let Some(single) = single(&position) {
            return Ok(vec![single]);
        }
        let mut log = ChangeLog::NEW;
        let steps = route::to_next_digit(position, None, &mut |position| match single(position) {
            Some(single) => Some(vec![single]),
            None => self.next_steps(position, &mut log).ok(),
        })?;
        let replayed = steps.into_iter().map(|step| {
            let step = position.in_full(step);
            position.apply(&step);
            step
        });
        Ok(replayed.collect())
    }

    /// The next steps to take where there is no single, in order. Only the last can place a digit.
    fn next_steps(&mut self, position: &Position, log: &mut ChangeLog<RUNGS>) -> Result<Vec<Step>, Spent> {
        log.advance(position);
        let mut view = self.view(position);
        if self.practised.is_some()
            && let Some(steps) = self.lowest_band(&mut view, log, self.practised)?
        {
            return Ok(steps);
        }
        self.lowest_band(&mut view, log, None)?.map_or_else(|| Ok(vec![self.last_resort(&view.board)?]), Ok)
    }

    /// The steps to take from the first band that has any: of the basics and `practised`, or else within the rating.
    fn lowest_band(
        &mut self,
        view: &mut View,
        log: &mut ChangeLog<RUNGS>,
        practised: Option<Technique>,
    ) -> Result<Option<Vec<Step>>, Spent> {
        let (position, mut changes) = (view.board.position, log.by_rung.iter_mut());
        for band in BANDS {
            let mut others = Vec::new();
            for (rung, changes) in band.iter().zip(&mut changes) {
                let is_tried = match practised {
                    Some(practised) => is_basic(rung.technique) || rung.technique <= practised,
                    None => self.allows(rung.technique.lowest()),
                };
                if !is_tried {
                    continue;
                }
                view.board.changes = *changes;
                let mut steps = rung.steps(view, &mut self.work)?;
                if steps.is_empty() {
                    *changes = Changes::default();
                }
                steps.retain(|step| match practised {
                    Some(practised) => is_basic(step.technique) || step.technique == practised,
                    None => self.allows(step.difficulty),
                });
                let mut steps = easiest_first(steps);
                if let Some(index) = steps.iter().position(|step| gives_digit(position, step)) {
                    return Ok(Some(vec![self.spelt_out(steps.swap_remove(index), &position)]));
                }
                others.extend(steps);
            }
            if !others.is_empty() {
                return Ok(Some(in_turn(position, easiest_first(others))));
            }
        }
        Ok(None)
    }

    /// A direct step as the plain figure that it is, if the rating allows. A direct step removes nothing, so the player
    /// would be shown its figure again.
    fn spelt_out(&mut self, step: Step, position: &Position) -> Step {
        let technique = match step.technique {
            Technique::DirectPointing => Technique::Pointing,
            Technique::DirectHiddenPair => Technique::HiddenPair,
            Technique::DirectHiddenTriplet => Technique::HiddenTriplet,
            _ => return step,
        };
        let difficulty = technique.lowest();
        if !self.allows(difficulty) {
            return step;
        }
        let mut step = Step { technique, difficulty, placement: None, ..step };
        match &mut step.pattern {
            Pattern::Intersection { single, .. } => *single = None,
            Pattern::HiddenSet { single, .. } => *single = None,
            _ => {}
        }
        position.in_full(step)
    }

    /// Every step that is open, whatever the rating. See [`open_steps`](crate::open_steps).
    pub fn open_steps(&mut self, position: &Position, marked: CellSet) -> Result<Vec<Step>, Spent> {
        let view = self.view(position);
        let mut steps = singles::all_in_units(position);
        for cell in position.blanks.iter().map(CellSet::of) {
            steps.extend(marked_single(position, cell & marked).or_else(|| naked_single(position, cell)));
        }
        for rung in BANDS.iter().copied().flatten() {
            if rung.technique <= Technique::Aic || steps.is_empty() {
                for step in easiest_first(rung.steps(&view, &mut self.work)?) {
                    if !steps.iter().any(|known| repeats(&step, known)) {
                        steps.push(step);
                    }
                }
            }
        }
        if steps.is_empty() {
            steps.push(self.last_resort(&view.board)?);
        }
        Ok(steps)
    }

    /// A nested chain, or else a step from earlier in the puzzle, which is always within the rating.
    fn last_resort(&mut self, board: &MarkedBoard) -> Result<Step, Spent> {
        let graph = Graph::new(board);
        for family in Family::HARDEST.into_iter().filter(|family| matches!(family, Family::Nested(..))) {
            if self.allows(family.floor().1)
                && let Some(step) = family.easiest(&graph, Difficulty::MAX, &mut self.work)?
                && self.allows(step.difficulty)
            {
                return Ok(step);
            }
        }
        ceiling::recall(&self.puzzle, &board.position, self.budget).ok_or(Spent)
    }

    fn allows(&mut self, difficulty: Difficulty) -> bool {
        self.ceiling.get_or_insert_with(|| Ceiling::new(&self.puzzle, self.budget)).allows(difficulty)
    }

    fn view(&self, position: &Position) -> View {
        let filled = (self.puzzle.blanks() - position.blanks).iter();
        let entries = filled.filter_map(|cell| Some(Candidate { cell, digit: self.solution.get(cell)? }));
        View::new(position, entries.collect())
    }
}

/// The naked single in the first of `cells`, whose marks show just that digit. It is as plain as a step can be.
pub(super) fn marked_single(position: &Position, cells: CellSet) -> Option<Step> {
    singles::naked(position, cells).map(|step| Step { difficulty: Difficulty::MIN, ..step })
}

fn single(position: &Position) -> Option<Step> {
    singles::last_value(position).or_else(|| singles::hidden(position)).or_else(|| naked_single(position, CellSet::ALL))
}

fn naked_single(position: &Position, cells: CellSet) -> Option<Step> {
    singles::naked(position, cells).map(|step| Step { difficulty: NAKED_SINGLE, ..step })
}

/// Whether `technique` is a single, an intersection or a subset.
fn is_basic(technique: Technique) -> bool {
    match technique {
        Technique::XWing | Technique::Swordfish => false,
        Technique::NakedQuad | Technique::HiddenQuad => true,
        _ => technique <= Technique::HiddenTriplet,
    }
}

/// Whether `step` places a digit or leaves a single.
fn gives_digit(mut position: Position, step: &Step) -> bool {
    position.apply(step);
    step.placement.is_some() || single(&position).is_some()
}

/// `steps` by their difficulty, then their technique, and then the number of their cells.
pub(super) fn easiest_first(steps: Vec<Step>) -> Vec<Step> {
    let keys = steps.iter().enumerate().map(|(at, step)| (step.difficulty, step.technique, step.cells().len(), at));
    sorted(keys.collect()).into_iter().map(|(.., at)| steps[at].clone()).collect()
}

/// Whether `step` is not worth listing beside `known`: it does no more, and is a chain of the same kind, or lies on the
/// same cells. A figure with a name of its own is listed under each of its names.
fn repeats(step: &Step, known: &Step) -> bool {
    let (alike, is_chain) = (step.technique == known.technique, step.technique >= Technique::XCycle);
    step.placement == known.placement
        && (step.removals - known.removals).is_empty()
        && (alike && is_chain || (alike || is_chain) && step.cells() == known.cells())
}

/// Those of `steps` that can be taken one after another: each still removes something, and its figure is still whole.
fn in_turn(mut position: Position, steps: Vec<Step>) -> Vec<Step> {
    let start = position.candidates;
    let taken = steps.into_iter().filter_map(|step| {
        let figure = CandidateSet::product(step.cells(), step.digits());
        let removals = step.removals & position.candidates;
        let whole = ((start - position.candidates) & figure).is_empty();
        (whole && !removals.is_empty()).then(|| {
            position.candidates = position.candidates - removals;
            Step { removals, ..step }
        })
    });
    taken.collect()
}
