//! What makes a puzzle good for practising a technique that only the players' ladder has.
//!
//! Singles, intersections, subsets and that technique solve it, and without that technique they do not, even with some
//! easier ones to help. Each round makes the removals of all the figures at once. So the answer depends on what counts
//! as such a figure, and on no ladder or order of steps. Seeds keep their puzzles, so all of this is frozen.

use super::board::MarkedBoard;
use super::budget::{Budget, Work};
use super::chains::alternating::{self, Links};
use super::position::Position;
use super::techniques::almost_locked::Restrictions;
use super::techniques::{
    Flow, GO_ON, Sink, colouring, fish, intersections, rectangles, singles, subsets, sue_de_coq, turbots,
};
use crate::{CandidateSet, Difficulty, Grid, Step, Technique};

/// A technique that can be practised.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Practice {
    technique: Technique,
    /// The lowest rating of its puzzles. Below that a hint could not show it.
    pub lowest: Difficulty,
    /// How many of the first in [`Self::ALL`] must together be no help.
    easier: usize,
}

/// The most cells of an almost locked set, and of the three in a wing together.
const LARGEST_SET: usize = 4;
const LARGEST_WING: usize = 6;

impl Practice {
    /// A new one goes at the end.
    const ALL: [Self; 16] = [
        Self::new(Technique::Skyscraper, 42, 0),
        Self::new(Technique::TwoStringKite, 42, 1),
        Self::new(Technique::TurbotFish, 44, 2),
        Self::new(Technique::EmptyRectangle, 44, 3),
        Self::new(Technique::FinnedXWing, 44, 4),
        Self::new(Technique::WWing, 44, 5),
        Self::new(Technique::FinnedSwordfish, 51, 6),
        Self::new(Technique::AlsXz, 60, 7),
        Self::new(Technique::AlsXyWing, 65, 8),
        Self::new(Technique::RemotePair, 42, 0),
        Self::new(Technique::HiddenRectangle, 47, 0),
        Self::new(Technique::SimpleColouring, 50, 5),
        Self::new(Technique::FinnedJellyfish, 57, 7),
        Self::new(Technique::SueDeCoq, 58, 6),
        Self::new(Technique::XyChain, 66, 9),
        Self::new(Technique::Aic, 70, 9),
    ];

    const fn new(technique: Technique, tenths: u8, easier: usize) -> Self {
        Self { technique, lowest: Difficulty::from_tenths(tenths), easier }
    }

    /// The practice of `technique`, unless it is on Explainer's ladder or is the avoidable rectangle.
    pub fn of(technique: Technique) -> Option<Self> {
        Self::ALL.into_iter().find(|practice| practice.technique == technique)
    }

    /// A small number that no other practice has.
    pub fn number(&self) -> u8 {
        Self::ALL.iter().take_while(|other| other.technique != self.technique).count() as u8
    }

    /// Whether `puzzle` needs the technique, and nothing else past subsets.
    pub fn suits(&self, puzzle: &Grid) -> bool {
        let mut stuck = Position::new(puzzle);
        take_basics(&mut stuck);
        let solve = |practices: &[Self]| {
            let (mut position, mut before) = (stuck, CandidateSet::EMPTY);
            while position.candidates != before && !position.blanks.is_empty() {
                let board = MarkedBoard::new(&position);
                before = position.candidates;
                practices.iter().for_each(|practice| take(&mut position, |sink| practice.figures(&board, sink)));
                if position.candidates != before {
                    take_basics(&mut position);
                }
            }
            position.blanks.is_empty()
        };
        solve(&[*self]) && !solve(&Self::ALL[..self.easier])
    }

    /// A chain's short forms count as that chain, whatever else they are called.
    fn figures(&self, board: &MarkedBoard, sink: Sink) -> Flow {
        let chains = |links| alternating::search(board, links, &mut Work::new(Budget::UNLIMITED)).into_iter().flatten();
        let named = &mut |step: Step| if step.technique == self.technique { sink(step) } else { GO_ON };
        match self.technique {
            Technique::XyChain => chains(Links::Cells).try_for_each(sink),
            Technique::Aic => chains(Links::Plain).try_for_each(sink),
            Technique::WWing => turbots::w_wings(board, named),
            Technique::RemotePair => colouring::remote_pairs(board, named),
            Technique::SimpleColouring => colouring::simple(board, named),
            Technique::FinnedXWing => fish::finned(board, 2, named),
            Technique::FinnedSwordfish => fish::finned(board, 3, named),
            Technique::FinnedJellyfish => fish::finned(board, 4, named),
            Technique::HiddenRectangle => rectangles::rectangles(board, &CandidateSet::EMPTY, named),
            Technique::SueDeCoq => sue_de_coq::sue_de_coq(board, named),
            Technique::AlsXz => Restrictions::new(board, LARGEST_SET).xz(board, named),
            Technique::AlsXyWing => Restrictions::new(board, LARGEST_SET).xy_wings(board, LARGEST_WING, named),
            _ => turbots::turbots(board, named),
        }
    }
}

/// Takes singles, intersections and subsets until there are none. Their order makes no difference.
fn take_basics(position: &mut Position) {
    singles::fill(position, Difficulty::MAX);
    let (mut size, mut board) = (1, MarkedBoard::new(position));
    while size <= 4 && !position.blanks.is_empty() {
        if size == 1 {
            take(position, |sink| intersections::pointing(&board, sink));
            take(position, |sink| intersections::claiming(&board, sink));
        } else {
            take(position, |sink| subsets::naked(&board, size, sink));
            take(position, |sink| subsets::hidden(&board, size, sink));
        }
        size += 1;
        if position.candidates != board.position.candidates {
            singles::fill(position, Difficulty::MAX);
            (size, board) = (1, MarkedBoard::new(position));
        }
    }
}

/// Takes every step of a search.
fn take(position: &mut Position, search: impl FnOnce(Sink) -> Flow) {
    let _ = search(&mut |step| {
        position.apply(&position.in_full(step));
        GO_ON
    });
}
