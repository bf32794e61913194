//! Chains with several branches: Nishio, cell and region chains, and the dynamic and nested ones.
//!
//! An assumption that leads to a statement and to its opposite is wrong. A statement that follows from each of some
//! assumptions is so, if one of them must be: a candidate true and false, or each candidate of a constraint.

use alloc::vec;
use alloc::vec::Vec;

use super::graph::{Fork, Graph, Id, Mode, Statement};
use super::hops::Hops;
use super::ids::{NARROW, WIDE, sift};
use super::picks::{Picks, Wanted};
use super::ripples::Ripples;
use super::trails::{End, Trail, Trails};
use super::{Family, lemmas, proof};
use crate::logic::budget::{Spent, Work};
use crate::{Candidate, Chain, ChainKind, Step, Technique};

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
    Cell(Fork),
    Region(Fork),
    /// One candidate, and whether it is assumed false.
    Contradiction(Id, bool),
}

impl From<Fork> for Source {
    fn from(fork: Fork) -> Self {
        if fork.kind == 0 { Self::Cell(fork) } else { Self::Region(fork) }
    }
}

/// Finds the chains of any family but the linear one.
pub(super) fn search(graph: &Graph, family: Family, wanted: Wanted, work: &mut Work) -> Result<Vec<Step>, Spent> {
    let (trails, trail_of) = (Trails::new(graph), vec![None; 2 * graph.numbered()]);
    let picks = Picks::new(wanted);
    let mut finder = ChainFinder {
        family,
        work,
        trails,
        trail_of,
        picks,
        branches: Vec::new(),
        ends: Vec::new(),
        common: Vec::new(),
    };
    match family {
        Family::Branching if graph.is_narrow() => finder.offer_branching::<NARROW>()?,
        Family::Branching => finder.offer_branching::<WIDE>()?,
        _ => finder.offer_dynamic()?,
    }
    finder.picks.sorted().into_iter().map(|find| finder.step(find)).collect()
}

/// A trail that ended in no clash, and the work that it took.
#[derive(Clone, Copy)]
struct SoundTrail {
    trail: Trail,
    cost: u64,
}

struct ChainFinder<'a> {
    family: Family,
    work: &'a mut Work,
    trails: Trails<'a>,
    trail_of: Vec<Option<Trail>>,
    picks: Picks<Find>,
    /// The trails of the chain at hand.
    branches: Vec<Trail>,
    /// The last statements of its branches.
    ends: Vec<End>,
    /// The statements that are in all its branches.
    common: Vec<Statement>,
}

impl ChainFinder<'_> {
    /// Offers the cell and region chains whose branches are linear.
    fn offer_branching<const WORDS: usize>(&mut self) -> Result<(), Spent> {
        let graph = self.trails.graph;
        let hops = Hops::<WORDS>::new(graph, Mode::Mixed);
        let mut ripples = Ripples::new(&hops);
        for fork in graph.forks(3) {
            let (ids, longest) = (graph.prongs(fork), self.longest_branch());
            let common = ripples.assume(ids, longest, self.work)?;
            if common.is_empty() {
                continue;
            }
            for conclusion in common.statements() {
                let (length, source) = (ids.iter().map(|&id| ripples.distance(id, conclusion)).sum(), fork.into());
                if self.picks.rival(conclusion).is_none_or(|rival| (length, source) <= (rival.length, rival.source)) {
                    let first = self.trail(Statement::new(ids[0], true))?;
                    let rank = (!conclusion.holds(), self.trails.place(first, conclusion).unwrap_or(0));
                    self.picks.offer(conclusion, Find { length, source, rank, conclusion });
                }
            }
        }
        Ok(())
    }

    /// Offers the chains that remember what they have made false.
    fn offer_dynamic(&mut self) -> Result<(), Spent> {
        let graph = self.trails.graph;
        self.trails.reserve();
        let mut sound = vec![None; graph.numbered()];
        for id in graph.undecided() {
            let left = self.work.left();
            let trail = self.offer_contradiction(id, false)?;
            let cost = left - self.work.left();
            sound[usize::from(id)] = self.trails.clash(trail).is_none().then_some(SoundTrail { trail, cost });
        }
        for id in graph.undecided() {
            let has_double = self.family != Family::Nishio && graph.cell_size(id) > 2;
            if let Some(cost) = self.fruitless_denial(id, has_double, &sound) {
                self.work.charge(cost)?;
                continue;
            }
            self.offer_contradiction(id, true)?;
            if has_double {
                self.offer_common(Source::Double(id))?;
            }
        }
        if self.family != Family::Nishio {
            graph.forks(2).try_for_each(|fork| self.offer_common(fork.into()))?;
        }
        Ok(())
    }

    /// What it would cost to follow `id` being false, if the true candidates' trails show that this gives no chain.
    fn fruitless_denial(&self, id: Id, has_double: bool, sound: &[Option<SoundTrail>]) -> Option<u64> {
        let mut partners = self.trails.graph.partners(id, self.mode()).peekable();
        if partners.peek().is_none() {
            // Only a lemma can lead on from here.
            return (!matches!(self.family, Family::Nested(..))).then_some(1);
        }
        // It and its partner being true imply each other. So short of a clash, their trails differ only in order.
        let twin = partners.find_map(|(partner, _)| sound[usize::from(partner)])?;
        let opposite = self.trail_of[Statement::new(id, true).index()]?;
        let mut statements = self.trails.nodes(twin.trail).iter().map(|node| node.statement);
        let agree = has_double && statements.any(|statement| self.trails.place(opposite, statement).is_some());
        (!agree).then_some(twin.cost)
    }

    fn mode(&self) -> Mode {
        if self.family == Family::Nishio { Mode::X } else { Mode::Mixed }
    }

    /// The greatest length of a branch of a chain that could still be picked.
    fn longest_branch(&self) -> u32 {
        self.picks.leader().map_or(u32::MAX, |leader| leader.length - 1)
    }

    /// The trail of an assumption, which is followed when it is first asked for.
    #[inline]
    fn trail(&mut self, assumption: Statement) -> Result<Trail, Spent> {
        self.trail_of[assumption.index()].map_or_else(|| self.new_trail(assumption), Ok)
    }

    #[inline(never)]
    fn new_trail(&mut self, assumption: Statement) -> Result<Trail, Spent> {
        let trail = match self.family {
            Family::Linear | Family::Branching => {
                self.trails.follow_linear(assumption, Mode::Mixed, self.longest_branch())
            }
            Family::Nishio | Family::Dynamic => self.trails.follow_dynamic(assumption, self.mode()),
            Family::Nested(_, inner) => lemmas::follow(&mut self.trails, assumption, inner, self.work)?,
        };
        // A linear trail has been paid for as ripples.
        if self.family != Family::Branching {
            self.work.spend(self.trails.nodes(trail).len())?;
        }
        self.trail_of[assumption.index()] = Some(trail);
        Ok(trail)
    }

    /// Makes the trails of the assumptions of `source` the branches.
    fn follow(&mut self, source: Source) -> Result<(), Spent> {
        let (ids, truths): (&[Id], &[bool]) = match source {
            Source::Double(id) => (&[id], &[true, false]),
            Source::Cell(fork) | Source::Region(fork) => (self.trails.graph.prongs(fork), &[true]),
            Source::Contradiction(id, denied) => (&[id], &[!denied]),
        };
        self.branches.clear();
        for &id in ids {
            for &holds in truths {
                let trail = self.trail(Statement::new(id, holds))?;
                self.branches.push(trail);
            }
        }
        Ok(())
    }

    /// Offers the contradiction that an assumption ends in, if it does.
    fn offer_contradiction(&mut self, id: Id, denied: bool) -> Result<Trail, Spent> {
        let trail = self.trail(Statement::new(id, !denied))?;
        if let Some(ends) = self.trails.clash(trail) {
            self.ends.clear();
            self.ends.extend(ends);
            self.offer(Source::Contradiction(id, denied), Statement::new(id, denied), 0);
        }
        Ok(trail)
    }

    /// Offers each statement that follows from all the assumptions of `source`.
    fn offer_common(&mut self, source: Source) -> Result<(), Spent> {
        self.follow(source)?;
        let size = |&trail: &Trail| self.trails.nodes(trail).len();
        let Some(shortest) = self.branches.iter().copied().min_by_key(size) else { return Ok(()) };
        self.common.clear();
        self.common.extend(self.trails.nodes(shortest).iter().map(|node| node.statement));
        for &trail in self.branches.iter().filter(|&&trail| trail != shortest) {
            sift(&mut self.common, |&mut statement| self.trails.place(trail, statement).is_some());
        }
        for index in 0..self.common.len() {
            let statement = self.common[index];
            self.gather(statement);
            self.offer(source, statement, self.trails.place(self.branches[0], statement).unwrap_or(0));
        }
        Ok(())
    }

    /// Makes `statement` in each branch the ends.
    fn gather(&mut self, statement: Statement) {
        self.ends.clear();
        self.ends.extend(self.branches.iter().filter_map(|&trail| Some((trail, self.trails.find(trail, statement)?))));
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

    fn step(&mut self, Find { length, source, conclusion, .. }: Find) -> Result<Step, Spent> {
        let graph = self.trails.graph;
        let (mut technique, base) = self.family.floor();
        self.follow(source)?;
        self.gather(conclusion);
        let kind = match source {
            Source::Double(_) => ChainKind::Double,
            Source::Cell(fork) => ChainKind::Cell(graph.candidate(fork.first).cell),
            Source::Region(Fork { first, kind }) => {
                if self.family == Family::Branching {
                    technique = Technique::RegionForcingChain;
                }
                let Candidate { cell, digit } = graph.candidate(first);
                ChainKind::Region { unit: cell.units()[usize::from(kind) - 1], digit }
            }
            Source::Contradiction(..) => {
                self.ends = self.trails.clash(self.branches[0]).into_iter().flatten().collect();
                ChainKind::Contradiction
            }
        };
        let branches = self.ends.iter().map(|&end| proof::branch(&self.trails, end)).collect();
        Ok(proof::step(graph, (technique, base), Chain { kind, branches, length }, conclusion))
    }
}
