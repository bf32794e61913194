//! Keeping the best of the chains that a search meets.

use alloc::vec::Vec;

use super::graph::Statement;
use crate::Difficulty;
use crate::sort::sorted;

/// Which chains a search is to return.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    /// The first in order. Any chain, or none, will do in place of one that rates above the ceiling.
    Easiest { ceiling: Difficulty },
    /// For each conclusion, the first that proves it.
    All,
}

/// The least finds so far.
pub(super) struct Picks<Find> {
    wanted: Wanted,
    /// One slot for each conclusion up to the last that has been offered, or one for them all.
    slots: Vec<Option<Find>>,
}

impl<Find: Copy + Ord> Picks<Find> {
    pub fn new(wanted: Wanted) -> Self {
        Self { wanted, slots: Vec::new() }
    }

    /// The find that any other must beat, whatever it proves.
    #[inline]
    pub fn leader(&self) -> Option<&Find> {
        self.slots.first().filter(|_| self.wanted != Wanted::All)?.as_ref()
    }

    /// The find that a proof of `conclusion` must beat.
    #[inline]
    pub fn rival(&self, conclusion: Statement) -> Option<&Find> {
        self.slots.get(self.slot(conclusion))?.as_ref()
    }

    #[inline]
    pub fn offer(&mut self, conclusion: Statement, find: Find) {
        if self.rival(conclusion).is_none_or(|rival| find < *rival) {
            let slot = self.slot(conclusion);
            self.slots.resize(self.slots.len().max(slot + 1), None);
            self.slots[slot] = Some(find);
        }
    }

    /// The finds that were kept, in order.
    pub fn sorted(&self) -> Vec<Find> {
        let mut finds = sorted(self.slots.iter().flatten().copied().collect());
        finds.dedup();
        finds
    }

    #[inline]
    fn slot(&self, conclusion: Statement) -> usize {
        if self.wanted == Wanted::All { conclusion.index() } else { 0 }
    }
}
