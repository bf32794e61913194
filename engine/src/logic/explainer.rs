//! Sudoku Explainer's ladder: the order of techniques that gives the ratings. It is frozen.

use alloc::vec::Vec;

use super::board::{ChangeLog, Changes, MarkedBoard};
use super::budget::{Budget, Work};
use super::chains::{Family, Graph};
use super::position::Position;
use super::techniques::{Flow, GO_ON, Sink, exclusion, fish, grave, intersections, singles, subsets, unique, wings};
use crate::{CellSet, Difficulty, Step, Technique};

/// A search for the steps of a technique.
type Finder = fn(&MarkedBoard, Sink) -> Flow;

/// The rungs between hidden singles and chains. The order outranks the ratings: a unique loop of 5.3 is taken
/// although there may be a naked quad of 5.0.
const RUNGS: [(Technique, Finder); 20] = [
    (Technique::DirectPointing, intersections::direct_pointing),
    (Technique::DirectHiddenPair, |board, sink| subsets::direct_hidden(board, 2, sink)),
    (Technique::NakedSingle, |board, sink| singles::naked(&board.position, CellSet::ALL).map_or(GO_ON, sink)),
    (Technique::DirectHiddenTriplet, |board, sink| subsets::direct_hidden(board, 3, sink)),
    (Technique::Pointing, intersections::pointing),
    (Technique::Claiming, intersections::claiming),
    (Technique::NakedPair, |board, sink| subsets::naked(board, 2, sink)),
    (Technique::XWing, |board, sink| fish::fish(board, 2, sink)),
    (Technique::HiddenPair, |board, sink| subsets::hidden(board, 2, sink)),
    (Technique::NakedTriplet, |board, sink| subsets::naked(board, 3, sink)),
    (Technique::Swordfish, |board, sink| fish::fish(board, 3, sink)),
    (Technique::HiddenTriplet, |board, sink| subsets::hidden(board, 3, sink)),
    (Technique::XyWing, |board, sink| wings::wing(board, 2, sink)),
    (Technique::XyzWing, |board, sink| wings::wing(board, 3, sink)),
    (Technique::UniqueRectangle, |board, sink| unique::unique_loops(board, 4, sink)),
    (Technique::NakedQuad, |board, sink| subsets::naked(board, 4, sink)),
    (Technique::Jellyfish, |board, sink| fish::fish(board, 4, sink)),
    (Technique::HiddenQuad, |board, sink| subsets::hidden(board, 4, sink)),
    (Technique::Bug, grave::grave),
    (Technique::AlignedPairExclusion, exclusion::pair),
];

/// So many of the first rungs reach the same position in whatever order their steps are taken: when other steps spoil
/// one of their figures, what is left of it is an easier figure that does as much. That holds up to each of them, too.
const ORDERLESS: usize = 14;
/// So many of those, at the start, place a digit.
const DIRECT: usize = 4;

/// The technique that, with singles, does all that a direct one does.
fn plain_form(technique: Technique) -> Option<Technique> {
    match technique {
        Technique::DirectPointing => Some(Technique::Pointing),
        Technique::DirectHiddenPair => Some(Technique::HiddenPair),
        Technique::DirectHiddenTriplet => Some(Technique::HiddenTriplet),
        _ => None,
    }
}

/// The rung at which a search stopped, at a ceiling or for want of budget. The next step is at least this hard.
#[derive(Clone, Copy, Debug)]
pub(super) struct Halt {
    pub technique: Technique,
    pub difficulty: Difficulty,
}

impl Halt {
    fn unless_within(self, ceiling: Difficulty) -> Result<(), Self> {
        if self.difficulty > ceiling { Err(self) } else { Ok(()) }
    }
}

impl From<Technique> for Halt {
    fn from(technique: Technique) -> Self {
        Self { technique, difficulty: technique.lowest() }
    }
}

/// The search for the easiest step, through the successive positions of one puzzle.
#[derive(Clone, Debug)]
pub(super) struct ExplainerLadder {
    /// No rung that begins above this is tried.
    pub ceiling: Difficulty,
    work: Work,
    /// The last position that had no hidden single.
    board: MarkedBoard,
    /// The last entry is for aligned triplet exclusion.
    log: ChangeLog<{ RUNGS.len() + 1 }>,
}

impl ExplainerLadder {
    pub fn new(ceiling: Difficulty, budget: Budget) -> Self {
        Self { ceiling, work: Work::new(budget), board: MarkedBoard::FULL, log: ChangeLog::NEW }
    }

    /// The step from the lowest rung that has one.
    pub fn easiest(&mut self, position: &Position) -> Result<Step, Halt> {
        if position.candidates != self.board.position.candidates {
            if let Some(step) = singles::last_value(position).or_else(|| singles::hidden(position)) {
                return Ok(step);
            }
            self.move_to(position);
        }
        for (rung, &(technique, _)) in RUNGS.iter().enumerate() {
            Halt::from(technique).unless_within(self.ceiling)?;
            if let Flow::Break(step) = self.try_rung(rung, &mut Flow::Break) {
                return Ok(step);
            }
        }
        self.beyond_figures()
    }

    /// Goes straight to where the easiest steps would lead, as far as they are no harder than `limit` and their order
    /// makes no difference. It takes them many at a time, and the cheapest to find first.
    pub fn skip(&mut self, position: &mut Position, limit: Difficulty) {
        let within = |technique: Technique| technique.lowest() <= limit;
        loop {
            singles::fill(position, limit);
            if position.blanks.is_empty() || !within(RUNGS[0].0) {
                return;
            }
            self.move_to(position);
            let mut rungs = (DIRECT..ORDERLESS).chain(0..DIRECT).filter(|&rung| within(RUNGS[rung].0));
            let moved = rungs.any(|rung| {
                if plain_form(RUNGS[rung].0).is_some_and(within) {
                    self.log.by_rung[rung] = Changes::default();
                }
                let mut moved = false;
                let _ = self.try_rung(rung, &mut |step| {
                    position.apply(&step);
                    moved = true;
                    GO_ON
                });
                moved
            });
            if !moved {
                return;
            }
        }
    }

    /// Whether [skipping](Self::skip) shows that the steps up to `ceiling` cannot finish `position`. That is quicker to
    /// learn than how far up the ladder they get.
    pub fn falls_short(mut position: Position, ceiling: Difficulty) -> bool {
        (RUNGS[DIRECT].0.lowest()..RUNGS[ORDERLESS].0.lowest()).contains(&ceiling) && {
            Self::new(ceiling, Budget::UNLIMITED).skip(&mut position, ceiling);
            !position.blanks.is_empty()
        }
    }

    fn move_to(&mut self, position: &Position) {
        self.log.advance(position);
        self.board.move_to(position);
    }

    /// Gives `sink` the steps of a rung. Unless that stops the search, they are not looked for again.
    #[inline]
    fn try_rung(&mut self, rung: usize, sink: Sink) -> Flow {
        self.board.changes = self.log.by_rung[rung];
        if !self.board.changes.digits.is_empty() {
            RUNGS[rung].1(&self.board, sink)?;
            self.log.by_rung[rung] = Changes::default();
        }
        GO_ON
    }

    /// The steps of every rung below the chains, or else the easiest chain.
    pub fn open_steps(&mut self, position: &Position) -> Result<Vec<Step>, Halt> {
        self.move_to(position);
        self.board.changes = Changes::ALL;
        let mut steps = singles::all_in_units(position);
        steps.extend(position.blanks.iter().filter_map(|cell| singles::naked(position, CellSet::of(cell))));
        for (_, search) in RUNGS.iter().filter(|(technique, _)| *technique != Technique::NakedSingle) {
            let _ = search(&self.board, &mut |step| {
                steps.push(step);
                GO_ON
            });
        }
        if steps.is_empty() {
            steps.push(self.beyond_figures()?);
        }
        Ok(steps)
    }

    /// The rungs of chains, and aligned triplet exclusion, which stands among them.
    fn beyond_figures(&mut self) -> Result<Step, Halt> {
        let Self { ceiling, ref mut work, ref mut board, ref mut log } = *self;
        board.changes = log.by_rung[RUNGS.len()];
        Halt::from(Technique::XCycle).unless_within(ceiling)?;
        let graph = Graph::new(board);
        let mut chain = |family: Family| {
            let (technique, difficulty) = family.floor();
            let rung = Halt { technique, difficulty };
            rung.unless_within(ceiling)?;
            family.easiest(&graph, ceiling, work).map_err(|_| rung)
        };
        if let Some(step) = chain(Family::Linear)? {
            return Ok(step);
        }
        Halt::from(Technique::AlignedTripletExclusion).unless_within(ceiling)?;
        if let Some(step) = exclusion::triplet(board) {
            return Ok(step);
        }
        log.by_rung[RUNGS.len()] = Changes::default();
        let step = Family::HARDEST.into_iter().find_map(|family| chain(family).transpose());
        step.unwrap_or(Err(Halt { technique: Technique::NestedChain, difficulty: Difficulty::MAX }))
    }
}
