//! The order in which the techniques are tried.

use super::board::Board;
use super::budget::Work;
use super::chains::{Family, Graph};
use super::position::Position;
use super::techniques::{Flow, exclusion, fish, grave, intersections, singles, subsets, unique, wings};
use crate::{Difficulty, Step, Technique};

/// A search for the first step of a technique.
type Search = fn(&Board) -> Option<Step>;

/// The rungs between hidden singles and chains. The order outranks the ratings: a unique loop of 5.3 is taken
/// although there may be a naked quad of 5.0.
const RUNGS: [(Technique, Search); 20] = [
    (Technique::DirectPointing, |board| intersections::direct_pointing(board, &mut Flow::Break).break_value()),
    (Technique::DirectHiddenPair, |board| subsets::direct_hidden(board, 2, &mut Flow::Break).break_value()),
    (Technique::NakedSingle, |board| singles::naked(&board.position)),
    (Technique::DirectHiddenTriplet, |board| subsets::direct_hidden(board, 3, &mut Flow::Break).break_value()),
    (Technique::Pointing, |board| intersections::pointing(board, &mut Flow::Break).break_value()),
    (Technique::Claiming, |board| intersections::claiming(board, &mut Flow::Break).break_value()),
    (Technique::NakedPair, |board| subsets::naked(board, 2, &mut Flow::Break).break_value()),
    (Technique::XWing, |board| fish::fish(board, 2, &mut Flow::Break).break_value()),
    (Technique::HiddenPair, |board| subsets::hidden(board, 2, &mut Flow::Break).break_value()),
    (Technique::NakedTriplet, |board| subsets::naked(board, 3, &mut Flow::Break).break_value()),
    (Technique::Swordfish, |board| fish::fish(board, 3, &mut Flow::Break).break_value()),
    (Technique::HiddenTriplet, |board| subsets::hidden(board, 3, &mut Flow::Break).break_value()),
    (Technique::XyWing, |board| wings::wing(board, 2)),
    (Technique::XyzWing, |board| wings::wing(board, 3)),
    (Technique::UniqueRectangle, unique::unique_loop),
    (Technique::NakedQuad, |board| subsets::naked(board, 4, &mut Flow::Break).break_value()),
    (Technique::Jellyfish, |board| fish::fish(board, 4, &mut Flow::Break).break_value()),
    (Technique::HiddenQuad, |board| subsets::hidden(board, 4, &mut Flow::Break).break_value()),
    (Technique::Bug, |board| grave::grave(board, &mut Flow::Break).break_value()),
    (Technique::AlignedPairExclusion, exclusion::pair),
];

/// The rung at which a search stopped, at a ceiling or for want of budget. The next step is at least this hard.
#[derive(Clone, Copy, Debug)]
pub(super) struct Halt {
    pub technique: Technique,
    pub difficulty: Difficulty,
}

/// The step from the lowest rung that has one, trying no rung that begins above `ceiling`.
pub(super) fn easiest(position: &Position, ceiling: Difficulty, work: &mut Work) -> Result<Step, Halt> {
    if let Some(step) = singles::last_value(position).or_else(|| singles::hidden(position)) {
        return Ok(step);
    }
    let board = Board::new(position);
    let figure = |technique: Technique, search: Search| match *technique.range().start() {
        difficulty if difficulty > ceiling => Err(Halt { technique, difficulty }),
        _ => Ok(search(&board)),
    };
    for (technique, search) in RUNGS {
        if let Some(step) = figure(technique, search)? {
            return Ok(step);
        }
    }
    let graph = core::cell::LazyCell::new(|| Graph::new(&board));
    let mut chain = |family: Family| {
        let (technique, difficulty) = family.floor();
        let halt = Halt { technique, difficulty };
        if difficulty > ceiling { Err(halt) } else { family.easiest(&graph, work).map_err(|_| halt) }
    };
    if let Some(step) = chain(Family::Linear)? {
        return Ok(step);
    }
    if let Some(step) = figure(Technique::AlignedTripletExclusion, exclusion::triplet)? {
        return Ok(step);
    }
    let step = Family::HARDEST.into_iter().find_map(|family| chain(family).transpose());
    step.unwrap_or(Err(Halt { technique: Technique::NestedChain, difficulty: Difficulty::MAX }))
}
