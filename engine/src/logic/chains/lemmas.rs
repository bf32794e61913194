//! Steps inside a chain: when an assumption runs dry, other techniques go on from the candidates that it has left.

use alloc::vec::Vec;

use super::Family;
use super::graph::{Mode, Statement};
use super::picks::Wanted;
use super::trails::{Trail, Trails};
use crate::logic::board::{Changes, MarkedBoard};
use crate::logic::budget::{Spent, Work};
use crate::logic::geometry::shared_units;
use crate::logic::techniques::{Flow, GO_ON, Sink, fish, intersections, subsets};
use crate::{CandidateSet, CellSet, ChainKind, DigitSet, Lemma, Pattern, Reason, Step};

/// The figures that a chain may use, in the order in which they are tried.
const FIGURES: [fn(&MarkedBoard, Sink) -> Flow; 4] = [
    |board, sink| {
        intersections::pointing(board, sink)?;
        intersections::claiming(board, sink)
    },
    |board, sink| subsets::hidden(board, 2, sink),
    |board, sink| subsets::naked(board, 2, sink),
    |board, sink| fish::fish(board, 2, sink),
];

/// The work of one search for figures.
const FIGURES_WORK: usize = 200;

/// Follows `assumption` dynamically, with the figures and then the `inner` families to call on.
pub(super) fn follow(
    trails: &mut Trails,
    assumption: Statement,
    inner: &[Family],
    work: &mut Work,
) -> Result<Trail, Spent> {
    let graph = trails.graph;
    let trail = trails.follow_dynamic(assumption, Mode::Mixed);
    let (mut working, mut struck) = (graph.board.clone(), 0);
    // The real board has no figures, or no chain would be sought.
    working.changes = Changes::default();
    while trails.clash(trail).is_none() {
        for node in trails.nodes(trail)[struck..].iter().filter(|node| !node.statement.holds()) {
            working.strike(graph.candidate(node.statement.id()));
        }
        struck = trails.nodes(trail).len();
        let lemmas = find(trails, trail, &working, inner, work)?;
        if lemmas.is_empty() {
            break;
        }
        trails.follow_lemmas(lemmas);
    }
    Ok(trail)
}

/// All the lemmas of the first figure or family that has any.
fn find(
    trails: &Trails,
    trail: Trail,
    working: &MarkedBoard,
    inner: &[Family],
    work: &mut Work,
) -> Result<Vec<Lemma>, Spent> {
    let struck = trails.graph.board.position.candidates - working.position.candidates;
    let mut left = working.position.candidates;
    let mut keep = |lemmas: &mut Vec<Lemma>, step: Step| {
        let removals = working.removals(&step) & left;
        if !removals.is_empty() {
            let premises = grounds(&step) & struck;
            if !premises.is_empty() {
                left = left - removals;
                lemmas.push(Lemma { premises, step });
            }
        }
    };
    let mut lemmas = Vec::new();
    work.spend(FIGURES_WORK)?;
    for figure in FIGURES {
        let _ = figure(working, &mut |step| {
            keep(&mut lemmas, step);
            GO_ON
        });
        if !lemmas.is_empty() {
            return Ok(lemmas);
        }
    }
    if !inner.is_empty() {
        let falses = trails.nodes(trail).iter().map(|node| node.statement).filter(|statement| !statement.holds());
        let graph = trails.graph.narrowed(working, falses.map(Statement::id));
        for family in inner {
            family.search(&graph, Wanted::All, work)?.into_iter().for_each(|step| keep(&mut lemmas, step));
            if !lemmas.is_empty() {
                break;
            }
        }
    }
    Ok(lemmas)
}

/// The grounds of a step as the scale counts them. A cycle is also read backwards, so its false links count too.
fn grounds(step: &Step) -> CandidateSet {
    let mut grounds = step.pattern.grounds();
    if let Pattern::Chain(chain) = &step.pattern
        && chain.kind == ChainKind::Cycle
    {
        for link in chain.links() {
            let Reason::Excluded(by) = link.reason else { continue };
            let cells = CellSet::from_iter([by.cell, link.candidate.cell]);
            grounds |= match shared_units(cells).next() {
                Some(unit) if by.digit == link.candidate.digit => CandidateSet::of_digit(by.digit, unit.cells()),
                _ => CandidateSet::product(cells, DigitSet::ALL),
            };
        }
    }
    grounds
}
