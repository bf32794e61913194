//! How far each consequence of a true candidate lies from it, by linear chains.
//!
//! That is enough to measure a cell or region chain and to rule out most cycles, so that few need following in order.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::graph::{Id, Mode, Statement};
use super::hops::{Consequences, Hops};
use super::ids::Ids;
use crate::logic::budget::{Spent, Work};

/// What each candidate that has been assumed true leads to: at once, within one hop, within two, and so on.
pub(super) struct Ripples<'a, const WORDS: usize> {
    hops: &'a Hops<'a, WORDS>,
    ripples: Vec<Consequences<WORDS>>,
    /// Where the ripples of each candidate are. One that has not been assumed has none.
    spans: Vec<Range<u32>>,
}

impl<'a, const WORDS: usize> Ripples<'a, WORDS> {
    pub fn new(hops: &'a Hops<WORDS>) -> Self {
        Self { hops, ripples: Vec::with_capacity(4 * hops.graph.len()), spans: vec![0..0; hops.graph.numbered()] }
    }

    /// Follows each of `ids` that is new to chains of at most `longest` links, at a unit of work for each statement.
    /// Returns what follows from them all.
    #[inline]
    pub fn assume(&mut self, ids: &[Id], longest: u32, work: &mut Work) -> Result<Consequences<WORDS>, Spent> {
        let [mut truths, mut falses] = [Ids([u64::MAX; WORDS]); 2];
        for &id in ids {
            if self.spans[usize::from(id)].end == 0 {
                work.spend(self.spread(id, longest))?;
            }
            let widest = &self.ripples[self.spans[usize::from(id)].end as usize - 1];
            (truths, falses) = (truths & widest.truths, falses & widest.falses);
        }
        Ok(Consequences { truths, falses })
    }

    /// The length of the shortest chain from an assumed candidate to one of its consequences.
    #[inline]
    pub fn distance(&self, id: Id, to: Statement) -> u32 {
        let side = |ripple: &&Consequences<WORDS>| if to.holds() { ripple.truths } else { ripple.falses };
        let hops = self.of(id).iter().filter(|ripple| !side(ripple).contains(to.id())).count();
        2 * hops as u32 + 1 + u32::from(!to.holds())
    }

    /// Whether the trail of the assumed candidate `start` may close in a cycle that removes something.
    ///
    /// The cycle goes by a shortest chain to some true `last`, and on through a partner of the start. So its statements
    /// are among those of all such chains, which are traced back from `last` a ripple at a time.
    pub fn may_cycle(&self, start: Id) -> bool {
        let (hops @ Hops { graph, mode, .. }, ripples) = (self.hops, self.of(start));
        let seeing = |ids: Ids<WORDS>| ids.union(|id| graph.rival_set(id, Mode::X));
        let Some(widest) = ripples.last() else { return false };
        hops.partners(start).iter().any(|partner| {
            let lasts = (graph.rival_set(partner, *mode) & widest.truths) - Ids::of(start);
            lasts.iter().any(|last| {
                let (mut truths, mut seeing_true, mut seeing_false) =
                    (Ids::of(last), graph.rival_set(last, Mode::X), graph.rival_set(partner, Mode::X));
                for nearer in ripples.iter().rev().filter(|ripple| !ripple.truths.contains(last)) {
                    let falses = (truths.union(|id| hops.partners(id)) & nearer.falses) - Ids::of(partner);
                    truths = falses.union(|id| graph.rival_set(id, *mode)) & nearer.truths;
                    seeing_true |= seeing(truths);
                    seeing_false |= seeing(falses);
                }
                !truths.is_empty() && seeing_true.meets(&seeing_false)
            })
        })
    }

    #[inline]
    fn of(&self, id: Id) -> &[Consequences<WORDS>] {
        let Range { start, end } = self.spans[usize::from(id)];
        &self.ripples[start as usize..end as usize]
    }

    /// Works out the ripples of `id`, and returns the number of statements in the widest.
    fn spread(&mut self, id: Id, longest: u32) -> usize {
        let (hops, start) = (self.hops, self.ripples.len() as u32);
        let (mut truths, mut falses) = (Ids::of(id), hops.graph.rival_set(id, hops.mode));
        let (mut followed, mut length) = (Ids::NONE, 2);
        loop {
            self.ripples.push(Consequences { truths, falses });
            let waiting = (falses & hops.paired) - followed;
            if length >= longest || waiting.is_empty() {
                break;
            }
            (followed, length) = (falses, length + 2);
            for id in waiting.iter() {
                truths |= hops.partners(id);
                falses |= hops.landings(id);
            }
        }
        self.spans[usize::from(id)] = start..self.ripples.len() as u32;
        truths.len() + falses.len()
    }
}
