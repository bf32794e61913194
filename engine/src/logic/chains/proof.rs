//! Reading a proof back from trails: its length, and its links.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::bonus::rated;
use super::graph::{Graph, Statement};
use super::trails::{End, Node, Trail, Trails, Why};
use crate::{CandidateSet, Chain, Difficulty, Link, Pattern, Reason, Step, Technique};

/// A set of places among the nodes of a trail.
struct Seen([u64; (2 * 729usize).div_ceil(64)]);

impl Seen {
    const NONE: Self = Self([0; _]);

    /// Adds `place`, and returns whether it is new.
    #[inline]
    fn insert(&mut self, place: usize) -> bool {
        let (word, bit) = (&mut self.0[place / 64], 1 << (place % 64));
        let new = *word & bit == 0;
        *word |= bit;
        new
    }
}

/// The length of the proof with these branches, unless it is over `longest`.
///
/// Each branch counts the statements that its end rests on. Each different nested chain adds its own length, once.
pub(super) fn length(trails: &Trails, ends: &[End], longest: u32) -> Option<u32> {
    fn count<'a>(
        trails: &'a Trails,
        end: End,
        seen: &mut Seen,
        inner: &mut Vec<&'a Chain>,
        left: &mut u32,
    ) -> Option<()> {
        *left = left.checked_sub(1)?;
        if let Why::Lemma(index) = end.1.why
            && let Pattern::Chain(chain) = &trails.lemma(end.0, index).step.pattern
            && !inner.iter().any(|known| same_statements(known, chain))
        {
            *left = left.checked_sub(chain.length)?;
            inner.push(chain);
        }
        for place in trails.premises(end.0, &end.1) {
            if seen.insert(place) {
                count(trails, (end.0, trails.nodes(end.0)[place]), seen, inner, left)?;
            }
        }
        Some(())
    }
    let (mut inner, mut left) = (Vec::new(), longest);
    for &end in ends {
        count(trails, end, &mut { Seen::NONE }, &mut inner, &mut left)?;
    }
    Some(longest - left)
}

fn same_statements(a: &Chain, b: &Chain) -> bool {
    let statement = |link: &Link| (link.candidate, link.holds);
    a.length == b.length && a.links().map(statement).eq(b.links().map(statement))
}

/// The links that lead to `end`, so ordered that the false links which a true one needs come right before it.
pub(super) fn branch(trails: &Trails, (trail, last): End) -> Vec<Link> {
    let mut writer = Writer { trails, trail, seen: Seen::NONE, links: Vec::with_capacity(last.depth.into()) };
    writer.write(&last);
    writer.links
}

struct Writer<'a> {
    trails: &'a Trails<'a>,
    trail: Trail,
    seen: Seen,
    links: Vec<Link>,
}

impl Writer<'_> {
    fn write(&mut self, node: &Node) {
        let (trails, trail) = (self.trails, self.trail);
        let (nodes, premises) = (trails.nodes(trail), trails.premises(trail, node));
        let causes = premises.clone().filter(|&place| matches!(nodes[place].why, Why::Rival(_)));
        for place in causes.flat_map(|place| trails.premises(trail, &nodes[place])).chain(premises) {
            if self.seen.insert(place) {
                self.write(&nodes[place]);
            }
        }
        self.links.push(link(trails, (trail, *node)));
    }
}

/// The link that a node of a trail stands for.
pub(super) fn link(trails: &Trails, (trail, node): End) -> Link {
    let graph = trails.graph;
    let candidate = graph.candidate(node.statement.id());
    let reason = match node.why {
        Why::Assumed => Reason::Assumed,
        Why::Lemma(index) => Reason::Lemma(Box::new(trails.lemma(trail, index).clone())),
        Why::Rival(id) => Reason::Excluded(graph.candidate(id)),
        Why::Last(constraint) => {
            let others =
                graph.members(constraint).iter().map(|&id| graph.candidate(id)).filter(|&other| other != candidate);
            match constraint.unit() {
                None => Reason::LastDigit(others.map(|other| other.digit).collect()),
                Some((unit, _)) => Reason::LastPlace { unit, others: others.map(|other| other.cell).collect() },
            }
        }
    };
    Link { candidate, holds: node.statement.holds(), reason }
}

/// The step of a chain that proves one statement.
pub(super) fn step(graph: &Graph, (technique, base): (Technique, Difficulty), chain: Chain, proved: Statement) -> Step {
    let candidate = graph.candidate(proved.id());
    Step {
        technique,
        difficulty: rated(base, chain.length),
        placement: proved.holds().then_some(candidate),
        removals: if proved.holds() { CandidateSet::EMPTY } else { CandidateSet::from_iter([candidate]) },
        pattern: Pattern::Chain(chain),
    }
}
