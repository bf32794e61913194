//! Cycles and forcing chains, in which each link rests on the one before.
//!
//! A forcing chain leads from an assumption to its opposite, so the opposite is so. A cycle leads from an assumption
//! back to itself. Read backwards, it leads from the opposite to the opposite of every link. So either all its true
//! candidates hold or all its false ones do, and a candidate that sees its digit among both is false.

use alloc::vec;
use alloc::vec::Vec;

use super::bonus::{longest_with_bonus, rated};
use super::graph::{Graph, Id, Mode, Statement};
use super::hops::Hops;
use super::ids::{NARROW, WIDE};
use super::picks::{Picks, Wanted};
use super::proof;
use super::reach::Reach;
use super::ripples::Ripples;
use super::trails::{Node, Trail, Trails, Why};
use crate::board::Constraint;
use crate::logic::budget::{Spent, Work};
use crate::{CandidateSet, CellSet, Chain, ChainKind, Difficulty, DigitSet, Pattern, Step, Technique};

/// A chain, known by where it starts. The fields are in the order that decides between chains.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Find {
    difficulty: Difficulty,
    length: u32,
    mode: Mode,
    start: Id,
    shape: Shape,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    Cycle(Closing),
    FromTrue,
    FromFalse,
}

/// How a cycle returns to its start: from a true statement of the trail, through one of its rivals.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Closing {
    place: usize,
    rival_place: usize,
    rival: Id,
    /// What the rival and the start make up.
    constraint: Constraint,
}

/// Finds cycles and forcing chains.
pub(super) fn search(graph: &Graph, wanted: Wanted, work: &mut Work) -> Result<Vec<Step>, Spent> {
    let offer_chains = if graph.is_narrow() { offer_chains::<NARROW> } else { offer_chains::<WIDE> };
    let mut picks = Picks::new(wanted);
    let mut trails = Trails::new(graph);
    for mode in [Mode::X, Mode::Y, Mode::Mixed] {
        let too_hard = matches!(wanted, Wanted::Easiest { ceiling } if cycle_technique(mode).lowest() > ceiling);
        if !too_hard && longest_cycle(&picks, mode) > 0 {
            offer_chains(&mut trails, mode, &mut picks, work)?;
        }
    }
    Ok(picks.sorted().into_iter().filter_map(|find| step(&mut trails, find)).collect())
}

/// Offers the forcing chains of a mode, and then its cycles.
fn offer_chains<const WORDS: usize>(
    trails: &mut Trails,
    mode: Mode,
    picks: &mut Picks<Find>,
    work: &mut Work,
) -> Result<(), Spent> {
    let graph = trails.graph;
    work.spend(2 * graph.len())?;
    let hops = Hops::<WORDS>::new(graph, mode);
    let mut reach = Reach::new(&hops);
    while reach.length <= longest_cycle(picks, mode) && reach.extend() {
        work.spend(graph.len())?;
        let Some(technique) = chain_technique(mode) else { continue };
        let length = reach.length;
        for assumption in reach.absurd().filter(|assumption| graph.cell_size(assumption.id()) > 1) {
            let difficulty = rated(technique.lowest(), length);
            let shape = if assumption.holds() { Shape::FromTrue } else { Shape::FromFalse };
            picks.offer(!assumption, Find { difficulty, length, mode, start: assumption.id(), shape });
        }
    }
    let mut ripples = None;
    for start in reach.cycle_starts(longest_cycle(picks, mode)).into_iter().filter(|&id| graph.cell_size(id) > 1) {
        let (ripples, longest) = (ripples.get_or_insert_with(|| Ripples::new(&hops)), longest_cycle(picks, mode));
        ripples.assume(&[start], longest, work)?;
        if ripples.may_cycle(start) {
            trails.clear();
            let trail = trails.follow_linear(Statement::new(start, true), mode, longest);
            offer_cycles(trails, trail, mode, picks);
        }
    }
    Ok(())
}

fn cycle_technique(mode: Mode) -> Technique {
    match mode {
        Mode::X => Technique::XCycle,
        Mode::Y => Technique::YCycle,
        Mode::Mixed => Technique::MixedCycle,
    }
}

fn chain_technique(mode: Mode) -> Option<Technique> {
    match mode {
        Mode::X => Some(Technique::XChain),
        Mode::Y => None,
        Mode::Mixed => Some(Technique::ForcingChain),
    }
}

/// The greatest length at which a cycle could still be picked. No forcing chain of its mode is easier than it.
fn longest_cycle(picks: &Picks<Find>, mode: Mode) -> u32 {
    let Some(leader) = picks.leader() else { return u32::MAX };
    let Some(bonus) = leader.difficulty.tenths().checked_sub(cycle_technique(mode).lowest().tenths()) else { return 0 };
    let easier = bonus.checked_sub(1).map_or(0, longest_with_bonus);
    longest_with_bonus(bonus).min(leader.length).max(easier)
}

/// Offers the cycles that close a trail: each true statement with each of its rivals that is a partner of the start.
fn offer_cycles(trails: &Trails, trail: Trail, mode: Mode, picks: &mut Picks<Find>) {
    let (graph, start) = (trails.graph, trails.nodes(trail)[0].statement.id());
    for (rival, constraint) in graph.partners(start, mode) {
        for &last in graph.neighbours(rival, mode, &mut [0; _]).iter().filter(|&&last| last != start && last != rival) {
            let Some(place) = trails.place(trail, Statement::new(last, true)) else { continue };
            let rival_place = graph.neighbours(last, mode, &mut [0; _]).iter().take_while(|&&id| id != rival).count();
            let closing = Closing { place, rival_place, rival, constraint };
            let length = u32::from(trails.nodes(trail)[place].depth) + 1;
            let difficulty = rated(cycle_technique(mode).lowest(), length);
            let find = Find { difficulty, length, mode, start, shape: Shape::Cycle(closing) };
            for victim in cycle_removals(trails, trail, closing).map_or(Vec::new(), |removals| graph.ids(&removals)) {
                picks.offer(Statement::new(victim, false), find);
            }
        }
    }
}

/// What a cycle removes, unless it crosses itself.
fn cycle_removals(trails: &Trails, trail: Trail, closing: Closing) -> Option<CandidateSet> {
    let (graph, nodes) = (trails.graph, trails.nodes(trail));
    let back = |&place: &usize| nodes[place].cause().or_else(|| trails.premises(trail, nodes[place]).next());
    let path = core::iter::successors(Some(closing.place), back).map(|place| nodes[place].statement);
    let last = Statement::new(closing.rival, false);
    if path.clone().any(|statement| statement == last) {
        return None;
    }
    let (mut cells, mut seeing) = (CellSet::EMPTY, [CandidateSet::EMPTY; 2]);
    for statement in path.chain([last]) {
        let candidate = graph.candidate(statement.id());
        cells.insert(candidate.cell);
        *seeing[usize::from(statement.holds())].places_mut(candidate.digit) |= candidate.cell.peers();
    }
    Some(seeing[0] & seeing[1] & graph.board.among(!cells, DigitSet::ALL))
}

/// Follows the chain of a find, to write it down.
fn step(trails: &mut Trails, Find { difficulty, length, mode, start, shape }: Find) -> Option<Step> {
    let graph = trails.graph;
    let assumption = Statement::new(start, shape != Shape::FromFalse);
    trails.clear();
    let trail = trails.follow_linear(assumption, mode, length);
    let Shape::Cycle(closing) = shape else {
        let branches = vec![proof::branch(trails, (trail, trails.find(trail, !assumption)?))];
        let technique = chain_technique(mode)?;
        let chain = Chain { kind: ChainKind::Reversal, branches, length };
        return Some(proof::step(graph, (technique, technique.lowest()), chain, !assumption));
    };
    let last = trails.nodes(trail)[closing.place];
    let mut links = proof::branch(trails, (trail, last));
    let denial = (Statement::new(closing.rival, false), Why::Rival(closing.place as u16));
    for (statement, why) in [denial, (assumption, Why::Last(closing.constraint))] {
        links.push(proof::link(trails, (trail, Node { statement, why, ..last })));
    }
    let pattern = Pattern::Chain(Chain { kind: ChainKind::Cycle, branches: vec![links], length });
    Some(Step { difficulty, ..Step::removing(cycle_technique(mode), cycle_removals(trails, trail, closing)?, pattern) })
}
