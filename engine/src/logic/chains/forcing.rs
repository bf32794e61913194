//! Chains with several branches: Nishio, cell and region chains, and the dynamic and nested ones.
//!
//! An assumption that leads to a statement and to its opposite is wrong. A statement that follows from each of some
//! assumptions is so, if one of them must be: a candidate true and false, or each candidate of a group.

use alloc::vec::Vec;

use super::graph::{Graph, Id, Mode, Statement};
use super::picks::{Picks, Wanted};
use super::trails::{End, Trail, Trails};
use super::{Family, lemmas, proof};
use crate::logic::budget::{Spent, Work};
use crate::{Chain, ChainKind, Step, Technique};

/// A chain, known by its assumptions and its conclusion. The fields are in the order that decides between chains.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Find {
    length: u32,
    source: Source,
    /// Whether the conclusion is a false statement, and its place in the first branch's trail.
    rank: (bool, usize),
    conclusion: Statement,
}

/// The assumptions of a chain.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Double(Id),
    /// The candidates of a cell, by its first.
    Cell(Id),
    /// The places of a digit, by the first of them and the index among its groups.
    Region(Id, usize),
    /// One candidate, and whether it is assumed false.
    Contradiction(Id, bool),
}

/// Finds the chains of any family but the linear one.
pub(super) fn search(graph: &Graph, family: Family, wanted: Wanted, work: &mut Work) -> Result<Vec<Step>, Spent> {
    let trail_of = alloc::vec![None; 2 * graph.len()];
    let mut search =
        Search { trails: Trails::new(graph), trail_of, picks: Picks::new(graph, wanted), ends: Vec::new() };
    let starts = graph.ids().filter(|&id| graph.cell_size(id) > 1);
    for id in starts.clone() {
        search.follow(Statement::new(id, true), family, work)?;
        if family != Family::Branching {
            search.follow(Statement::new(id, false), family, work)?;
        }
    }
    for id in starts.filter(|_| family != Family::Nishio) {
        let crowded = graph.cell_size(id) > 2;
        if family == Family::Branching && !crowded {
            continue;
        }
        if family != Family::Branching && crowded {
            search.offer_common(Source::Double(id));
        }
        for (index, group) in graph.groups(id).into_iter().enumerate() {
            if matches!(graph.members(group), &[first, _, ..] if first == id) {
                search.offer_common(if index == 0 { Source::Cell(id) } else { Source::Region(id, index) });
            }
        }
    }
    let finds = core::mem::replace(&mut search.picks, Picks::new(graph, Wanted::Easiest)).into_sorted();
    Ok(finds.into_iter().filter_map(|find| search.step(find, family)).collect())
}

struct Search<'a> {
    trails: Trails<'a>,
    trail_of: Vec<Option<Trail>>,
    picks: Picks<Find>,
    /// Room for the ends of one chain.
    ends: Vec<End>,
}

impl Search<'_> {
    /// Makes the trail of an assumption, and offers its contradiction if it ends in one.
    fn follow(&mut self, assumption: Statement, family: Family, work: &mut Work) -> Result<(), Spent> {
        let trail = match family {
            Family::Linear | Family::Branching => self.trails.follow_linear(assumption, Mode::Mixed, self.longest()),
            Family::Nishio => self.trails.follow_dynamic(assumption, Mode::X),
            Family::Dynamic => self.trails.follow_dynamic(assumption, Mode::Mixed),
            Family::Nested(_, inner) => lemmas::follow(&mut self.trails, assumption, inner, work)?,
        };
        work.spend(self.trails.nodes(trail).len())?;
        self.trail_of[assumption.index()] = Some(trail);
        match self.trails.clash(trail) {
            Some(ends) => {
                self.ends.clear();
                self.ends.extend(ends);
                self.offer(Source::Contradiction(assumption.id(), !assumption.holds()), !assumption, 0);
            }
            None if family == Family::Nishio => self.trails.pop(),
            None => {}
        }
        Ok(())
    }

    fn longest(&self) -> u32 {
        self.picks.leader().map_or(u32::MAX, |leader| leader.length)
    }

    /// The trails of the assumptions of `source`, and how many there are.
    fn trails_of(&self, source: Source) -> Option<Vec<Trail>> {
        let graph = self.trails.graph;
        let trail = |id, holds| self.trail_of[Statement::new(id, holds).index()];
        let group =
            |id, index: usize| graph.members(graph.groups(id)[index]).iter().map(|&id| trail(id, true)).collect();
        match source {
            Source::Double(id) => [trail(id, true), trail(id, false)].into_iter().collect(),
            Source::Cell(id) => group(id, 0),
            Source::Region(id, index) => group(id, index),
            Source::Contradiction(id, denied) => [trail(id, !denied)].into_iter().collect(),
        }
    }

    /// Offers each statement that follows from all the assumptions of `source`.
    fn offer_common(&mut self, source: Source) {
        let Some(branches) = self.trails_of(source) else { return };
        let Some(&shortest) = branches.iter().min_by_key(|&&trail| self.trails.nodes(trail).len()) else { return };
        for index in 0..self.trails.nodes(shortest).len() {
            let statement = self.trails.nodes(shortest)[index].statement;
            if branches.iter().fold(true, |all, &trail| all & self.trails.place(trail, statement).is_some()) {
                self.gather(&branches, statement);
                self.offer(source, statement, self.trails.place(branches[0], statement).unwrap_or(0));
            }
        }
    }

    /// Makes `statement` in each of `branches` the ends.
    fn gather(&mut self, branches: &[Trail], statement: Statement) {
        self.ends.clear();
        self.ends.extend(branches.iter().filter_map(|&trail| Some((trail, self.trails.find(trail, statement)?))));
    }

    /// Offers the chain with the present ends.
    fn offer(&mut self, source: Source, conclusion: Statement, place: usize) {
        let longest = self.picks.rival(conclusion).map_or(u32::MAX, |rival| rival.length);
        if self.ends.iter().map(|(_, node)| u32::from(node.depth)).sum::<u32>() <= longest
            && let Some(length) = proof::length(&self.trails, &self.ends, longest)
        {
            self.picks.offer(conclusion, Find { length, source, rank: (!conclusion.holds(), place), conclusion });
        }
    }

    fn step(&mut self, Find { length, source, conclusion, .. }: Find, family: Family) -> Option<Step> {
        let (graph, branches) = (self.trails.graph, self.trails_of(source)?);
        self.gather(&branches, conclusion);
        let kind = match source {
            Source::Double(_) => ChainKind::Double,
            Source::Cell(id) => ChainKind::Cell(graph.candidate(id).cell),
            Source::Region(id, index) => {
                ChainKind::Region { unit: graph.groups(id)[index].unit()?, digit: graph.candidate(id).digit }
            }
            Source::Contradiction(..) => {
                self.ends = self.trails.clash(branches[0])?.into();
                ChainKind::Contradiction
            }
        };
        let (mut technique, base) = family.floor();
        if let (Family::Branching, ChainKind::Region { .. }) = (family, kind) {
            technique = Technique::RegionForcingChain;
        }
        let branches = self.ends.iter().map(|&end| proof::branch(&self.trails, end)).collect();
        Some(proof::step(graph, (technique, base), Chain { kind, branches, length }, conclusion))
    }
}
