//! The rungs of the players' ladder, in bands of like difficulty.

use alloc::vec::Vec;
use core::cell::OnceCell;

use crate::logic::board::MarkedBoard;
use crate::logic::budget::{Spent, Work};
use crate::logic::chains::alternating::{self, Links};
use crate::logic::chains::{Family, Graph};
use crate::logic::position::Position;
use crate::logic::techniques::almost_locked::Restrictions;
use crate::logic::techniques::{
    Flow, GO_ON, Sink, colouring, exclusion, fish, grave, intersections, rectangles, subsets, sue_de_coq, turbots,
    unique, wings,
};
use crate::{Candidate, CandidateSet, Pattern, Step, Technique};

/// The most cells of an almost locked set that a player is asked to see, and of the three in a wing together.
const LARGEST_SET: usize = 4;
const LARGEST_WING: usize = 6;

/// A position with all that the rungs read.
pub struct View {
    pub board: MarkedBoard,
    /// The digits placed since the puzzle was set.
    entries: CandidateSet,
    restrictions: OnceCell<Restrictions>,
}

impl View {
    pub fn new(position: &Position, entries: CandidateSet) -> Self {
        Self { board: MarkedBoard::new(position), entries, restrictions: OnceCell::new() }
    }

    fn restrictions(&self) -> &Restrictions {
        self.restrictions.get_or_init(|| Restrictions::new(&self.board, LARGEST_SET))
    }
}

/// A search for all the steps of a technique, or of a few that differ only in shape.
#[derive(Clone, Copy)]
pub struct Rung {
    /// The easiest technique that it finds.
    pub technique: Technique,
    finder: Finder,
}

#[derive(Clone, Copy)]
enum Finder {
    Figures(fn(&View, Sink) -> Flow),
    Alternating(Links),
    Forcing(Family),
}

const fn figures(technique: Technique, finder: fn(&View, Sink) -> Flow) -> Rung {
    Rung { technique, finder: Finder::Figures(finder) }
}

const fn chains(technique: Technique, links: Links) -> Rung {
    Rung { technique, finder: Finder::Alternating(links) }
}

const fn forcing(technique: Technique, family: Family) -> Rung {
    Rung { technique, finder: Finder::Forcing(family) }
}

/// The bands, from the easiest up. Singles come before them, and nested chains after.
pub const BANDS: &[&[Rung]] = &[
    &[figures(Technique::DirectPointing, |view, sink| intersections::direct_pointing(&view.board, sink))],
    &[figures(Technique::DirectHiddenPair, |view, sink| subsets::direct_hidden(&view.board, 2, sink))],
    &[
        figures(Technique::Pointing, |view, sink| intersections::pointing(&view.board, sink)),
        figures(Technique::Claiming, |view, sink| intersections::claiming(&view.board, sink)),
    ],
    &[
        figures(Technique::NakedPair, |view, sink| subsets::naked(&view.board, 2, sink)),
        figures(Technique::HiddenPair, |view, sink| subsets::hidden(&view.board, 2, sink)),
        figures(Technique::XWing, |view, sink| fish::fish(&view.board, 2, sink)),
    ],
    &[
        figures(Technique::NakedTriplet, |view, sink| subsets::naked(&view.board, 3, sink)),
        figures(Technique::DirectHiddenTriplet, |view, sink| subsets::direct_hidden(&view.board, 3, sink)),
        figures(Technique::HiddenTriplet, |view, sink| subsets::hidden(&view.board, 3, sink)),
        figures(Technique::Swordfish, |view, sink| fish::fish(&view.board, 3, sink)),
    ],
    &[
        figures(Technique::Bug, plain_grave),
        figures(Technique::RemotePair, |view, sink| colouring::remote_pairs(&view.board, sink)),
        figures(Technique::Skyscraper, |view, sink| turbots::turbots(&view.board, sink)),
        figures(Technique::XyWing, |view, sink| wings::wing(&view.board, 2, sink)),
        figures(Technique::FinnedXWing, |view, sink| fish::finned(&view.board, 2, sink)),
        figures(Technique::WWing, |view, sink| turbots::w_wings(&view.board, sink)),
        figures(Technique::XyzWing, |view, sink| wings::wing(&view.board, 3, sink)),
        figures(Technique::UniqueRectangle, |view, sink| rectangles::rectangles(&view.board, &view.entries, sink)),
    ],
    &[
        figures(Technique::UniqueLoop, |view, sink| unique::unique_loops(&view.board, 6, sink)),
        figures(Technique::NakedQuad, |view, sink| subsets::naked(&view.board, 4, sink)),
        figures(Technique::SimpleColouring, |view, sink| colouring::simple(&view.board, sink)),
        figures(Technique::FinnedSwordfish, |view, sink| fish::finned(&view.board, 3, sink)),
        figures(Technique::Jellyfish, |view, sink| fish::fish(&view.board, 4, sink)),
        figures(Technique::HiddenQuad, |view, sink| subsets::hidden(&view.board, 4, sink)),
        figures(Technique::Bug, other_graves),
    ],
    &[
        figures(Technique::FinnedJellyfish, |view, sink| fish::finned(&view.board, 4, sink)),
        figures(Technique::SueDeCoq, |view, sink| sue_de_coq::sue_de_coq(&view.board, sink)),
        figures(Technique::AlsXz, |view, sink| view.restrictions().xz(&view.board, sink)),
        figures(Technique::AlignedPairExclusion, |view, sink| exclusion::pair(&view.board, sink)),
        figures(Technique::AlsXyWing, |view, sink| view.restrictions().xy_wings(&view.board, LARGEST_WING, sink)),
    ],
    &[
        chains(Technique::XCycle, Links::OneDigit),
        chains(Technique::YCycle, Links::Cells),
        chains(Technique::MixedCycle, Links::Plain),
        chains(Technique::Aic, Links::All),
    ],
    &[
        figures(Technique::AlignedTripletExclusion, |view, sink| exclusion::triplet(&view.board).map_or(GO_ON, sink)),
        forcing(Technique::Nishio, Family::Nishio),
        forcing(Technique::CellForcingChain, Family::Branching),
        forcing(Technique::DynamicChain, Family::Dynamic),
    ],
];

/// The number of rungs in all the bands.
pub const RUNGS: usize = {
    let (mut band, mut rungs) = (0, 0);
    while band < BANDS.len() {
        (band, rungs) = (band + 1, rungs + BANDS[band].len());
    }
    rungs
};

impl Rung {
    /// The rung's steps, each with all that its figure removes.
    pub fn steps(&self, view: &View, work: &mut Work) -> Result<Vec<Step>, Spent> {
        match self.finder {
            Finder::Figures(finder) => {
                let mut steps = Vec::new();
                let _ = finder(view, &mut |step| {
                    steps.push(view.board.position.in_full(step));
                    GO_ON
                });
                Ok(steps)
            }
            Finder::Alternating(links) => alternating::search(&view.board, links, work),
            Finder::Forcing(family) => family.all(&Graph::new(&view.board), work),
        }
    }
}

/// A grave with a single extra, which is placed. Players see it at a glance, so it comes before the wings.
fn plain_grave(view: &View, sink: Sink) -> Flow {
    grave::grave(&view.board, &mut |step| match only_extra(&step) {
        None => GO_ON,
        placement => sink(Step { placement, removals: CandidateSet::EMPTY, ..step }),
    })
}

fn other_graves(view: &View, sink: Sink) -> Flow {
    grave::grave(&view.board, &mut |step| if only_extra(&step).is_some() { GO_ON } else { sink(step) })
}

fn only_extra(step: &Step) -> Option<Candidate> {
    let Pattern::Grave { extras, .. } = step.pattern else { return None };
    extras.iter().next().filter(|_| extras.len() == 1)
}
