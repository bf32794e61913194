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

/// The rung at which a search stopped, at a ceiling or for want of budget. The next step is at least this hard.
#[derive(Clone, Copy, Debug)]
pub(super) struct Halt {
    pub technique: Technique,
    pub difficulty: Difficulty,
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
    log: ChangeLog<{ RUNGS.len() }>,
}

impl ExplainerLadder {
    pub fn new(ceiling: Difficulty, budget: Budget) -> Self {
        Self { ceiling, work: Work::new(budget), log: ChangeLog::NEW }
    }

    /// The step from the lowest rung that has one.
    pub fn easiest(&mut self, position: &Position) -> Result<Step, Halt> {
        if let Some(step) = singles::last_value(position).or_else(|| singles::hidden(position)) {
            return Ok(step);
        }
        self.log.advance(position);
        let mut board = MarkedBoard::new(position);
        for (rung, &(technique, search)) in RUNGS.iter().enumerate() {
            self.admit(technique.into())?;
            board.changes = self.log.by_rung[rung];
            if let Flow::Break(step) = search(&board, &mut Flow::Break) {
                return Ok(step);
            }
            self.log.by_rung[rung] = Changes::default();
        }
        self.beyond_figures(&board)
    }

    /// The steps of every rung below the chains, or else the easiest chain.
    pub fn open_steps(&mut self, position: &Position) -> Result<Vec<Step>, Halt> {
        let (board, mut steps) = (MarkedBoard::new(position), singles::all_in_units(position));
        steps.extend(position.blanks.iter().filter_map(|cell| singles::naked(position, CellSet::of(cell))));
        for (_, search) in RUNGS.iter().filter(|(technique, _)| *technique != Technique::NakedSingle) {
            let _ = search(&board, &mut |step| {
                steps.push(step);
                GO_ON
            });
        }
        if steps.is_empty() {
            steps.push(self.beyond_figures(&board)?);
        }
        Ok(steps)
    }

    /// The rungs of chains, and aligned triplet exclusion, which stands among them.
    fn beyond_figures(&mut self, board: &MarkedBoard) -> Result<Step, Halt> {
        self.admit(Technique::XCycle.into())?;
        let graph = Graph::new(board);
        if let Some(step) = self.chain(Family::Linear, &graph)? {
            return Ok(step);
        }
        self.admit(Technique::AlignedTripletExclusion.into())?;
        if let Some(step) = exclusion::triplet(board) {
            return Ok(step);
        }
        let step = Family::HARDEST.into_iter().find_map(|family| self.chain(family, &graph).transpose());
        step.unwrap_or(Err(Halt { technique: Technique::NestedChain, difficulty: Difficulty::MAX }))
    }

    fn chain(&mut self, family: Family, graph: &Graph) -> Result<Option<Step>, Halt> {
        let (technique, difficulty) = family.floor();
        let rung = Halt { technique, difficulty };
        self.admit(rung)?;
        family.easiest(graph, self.ceiling, &mut self.work).map_err(|_| rung)
    }

    fn admit(&self, rung: Halt) -> Result<(), Halt> {
        if rung.difficulty > self.ceiling { Err(rung) } else { Ok(()) }
    }
}
