//! Two links at a time: from a false candidate to its partners, which are true, and on to their rivals.

use alloc::vec;
use alloc::vec::Vec;

use super::graph::{Graph, Id, Mode, Statement};
use super::ids::Ids;

/// Where a linear chain can go from each false candidate.
pub(super) struct Hops<'a, const WORDS: usize> {
    pub graph: &'a Graph<'a>,
    pub mode: Mode,
    /// The candidates that have a partner. A chain that makes any other false ends there.
    pub paired: Ids<WORDS>,
    hops: Vec<Consequences<WORDS>>,
}

/// Some candidates that are true, and some that are false.
#[derive(Clone, Copy)]
pub(super) struct Consequences<const WORDS: usize> {
    pub truths: Ids<WORDS>,
    pub falses: Ids<WORDS>,
}

impl<const WORDS: usize> Consequences<WORDS> {
    #[inline]
    pub fn is_empty(&self) -> bool {
        (self.truths | self.falses).is_empty()
    }

    #[inline]
    pub fn statements(self) -> impl Iterator<Item = Statement> {
        let statements = |ids: Ids<WORDS>, holds| ids.iter().map(move |id| Statement::new(id, holds));
        statements(self.truths, true).chain(statements(self.falses, false))
    }
}

impl<'a, const WORDS: usize> Hops<'a, WORDS> {
    pub fn new(graph: &'a Graph, mode: Mode) -> Self {
        let mut hops = vec![Consequences { truths: Ids::NONE, falses: Ids::NONE }; graph.numbered()];
        let mut paired = Ids::NONE;
        for [a, b] in graph.pairs(mode) {
            for (id, partner) in [(a, b), (b, a)] {
                let hop = &mut hops[usize::from(id)];
                hop.truths.insert(partner);
                hop.falses |= graph.rival_set(partner, mode);
                paired.insert(id);
            }
        }
        Self { graph, mode, paired, hops }
    }

    /// The candidates that are true if `id` is false.
    #[inline]
    pub fn partners(&self, id: Id) -> Ids<WORDS> {
        self.hops[usize::from(id)].truths
    }

    /// The rivals of the partners of `id`. It is one of them, if it has a partner.
    #[inline]
    pub fn landings(&self, id: Id) -> Ids<WORDS> {
        self.hops[usize::from(id)].falses
    }
}
