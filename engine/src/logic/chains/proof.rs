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
    let (mut inner, mut length) = (Vec::<&Chain>::new(), 0);
    // The statements whose premises are yet to be counted. Those that a rival makes false never wait: the rival does.
    let mut waiting = Vec::with_capacity(32);
    for &(trail, end) in ends {
        let (nodes, mut seen) = (trails.nodes(trail), Seen::NONE);
        waiting.push(end.cause().map_or(end, |cause| nodes[cause]));
        length += 1 + u32::from(end.cause().is_some());
        while let Some(node) = waiting.pop() {
            if let Why::Lemma(index) = node.why
                && let Pattern::Chain(chain) = &trails.lemma(trail, index).step.pattern
                && !inner.iter().any(|known| same_statements(known, chain))
            {
                length += chain.length;
                inner.push(chain);
            }
            for place in trails.premises(trail, node) {
                let root = nodes[place].cause().unwrap_or(place);
                let is_new = seen.insert(root);
                length += u32::from(is_new) + u32::from(seen.insert(place));
                waiting.push(nodes[root]);
                waiting.truncate(waiting.len() - usize::from(!is_new));
            }
            if length > longest {
                return None;
            }
        }
    }
    Some(length)
}

fn same_statements(a: &Chain, b: &Chain) -> bool {
    let statement = |link: &Link| (link.candidate, link.holds);
    a.length == b.length && a.links().map(statement).eq(b.links().map(statement))
}

/// The links that lead to `end`, so ordered that the false links which a true one needs come right before it.
pub(super) fn branch(trails: &Trails, (trail, last): End) -> Vec<Link> {
    let mut writer = Writer { trails, trail, seen: Seen::NONE, links: Vec::with_capacity(2 * usize::from(last.depth)) };
    writer.write(last);
    writer.links
}

struct Writer<'a> {
    trails: &'a Trails<'a>,
    trail: Trail,
    seen: Seen,
    links: Vec<Link>,
}

impl Writer<'_> {
    fn write(&mut self, node: Node) {
        let (trails, trail) = (self.trails, self.trail);
        let (nodes, premises) = (trails.nodes(trail), trails.premises(trail, node));
        for cause in node.cause().into_iter().chain(premises.clone().filter_map(|place| nodes[place].cause())) {
            if self.seen.insert(cause) {
                self.write(nodes[cause]);
            }
        }
        for place in premises {
            match nodes[place].why {
                _ if !self.seen.insert(place) => {}
                Why::Rival(_) => self.links.push(link(trails, (trail, nodes[place]))),
                _ => self.write(nodes[place]),
            }
        }
        self.links.push(link(trails, (trail, node)));
    }
}

/// The link that a node of a trail stands for.
#[inline]
pub(super) fn link(trails: &Trails, (trail, node): End) -> Link {
    let graph = trails.graph;
    let candidate = graph.candidate(node.statement.id());
    let reason = match node.why {
        Why::Assumed => Reason::Assumed,
        Why::Lemma(index) => Reason::Lemma(Box::new(trails.lemma(trail, index).clone())),
        Why::Rival(place) => Reason::Excluded(graph.candidate(trails.nodes(trail)[usize::from(place)].statement.id())),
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
