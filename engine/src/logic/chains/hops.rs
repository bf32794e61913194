//! Two links at a time: from a false candidate to its partners, which are true, and on to their rivals.

use alloc::vec;
use alloc::vec::Vec;

use super::graph::{Graph, Id, Mode};
use super::ids::Ids;

/// Where a linear chain can go from each false candidate.
pub(super) struct Hops<'a, const WORDS: usize> {
    pub graph: &'a Graph<'a>,
    pub mode: Mode,
    /// The candidates that have a partner. A chain that makes any other false ends there.
    pub paired: Ids<WORDS>,
    /// For each candidate, those that are true if it is false.
    pub partners: Vec<Ids<WORDS>>,
    /// For each candidate, the rivals of its partners. It is one of them, if it has a partner.
    pub landings: Vec<Ids<WORDS>>,
}

impl<'a, const WORDS: usize> Hops<'a, WORDS> {
    pub fn new(graph: &'a Graph, mode: Mode) -> Self {
        let none = || vec![Ids::NONE; graph.numbered()];
        let mut hops = Self { graph, mode, paired: Ids::NONE, partners: none(), landings: none() };
        for [a, b] in graph.pairs(mode) {
            hops.join(a, b, graph.rival_set(b, mode));
            hops.join(b, a, graph.rival_set(a, mode));
        }
        hops
    }

    #[inline]
    fn join(&mut self, id: Id, partner: Id, rivals: Ids<WORDS>) {
        self.paired.insert(id);
        self.partners[usize::from(id)].insert(partner);
        self.landings[usize::from(id)] |= rivals;
    }
}
