//! How far each consequence of a true candidate lies from it, by linear chains.
//!
//! That is enough to measure a cell or region chain, so only the best need following in order.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::graph::{Graph, Id, Mode, Statement};
use super::hops::Hops;
use super::ids::Ids;
use crate::logic::budget::{Spent, Work};

/// The false candidates and the true ones that an assumption leads to within some number of hops.
type Ripple<const WORDS: usize> = [Ids<WORDS>; 2];

/// The widening ripples of the candidates that have been assumed true.
pub(super) struct Ripples<'a, const WORDS: usize> {
    graph: &'a Graph<'a>,
    hops: Hops<WORDS>,
    ripples: Vec<Ripple<WORDS>>,
    /// Where the ripples of each candidate are. One that has not been assumed has none.
    spans: Vec<Range<usize>>,
}

impl<'a, const WORDS: usize> Ripples<'a, WORDS> {
    pub fn new(graph: &'a Graph) -> Self {
        let (ripples, spans) = (Vec::with_capacity(4 * graph.len()), vec![0..0; graph.numbered()]);
        Self { graph, hops: Hops::new(graph, Mode::Mixed), ripples, spans }
    }

    /// The statements that follow from each of `ids`. Those new to it are followed to chains of `longest` links.
    pub fn common(
        &mut self,
        ids: &[Id],
        longest: u32,
        work: &mut Work,
    ) -> Result<impl Iterator<Item = Statement> + use<WORDS>, Spent> {
        let [mut falses, mut truths] = [Ids([u64::MAX; WORDS]); 2];
        for &id in ids {
            if self.spans[usize::from(id)].is_empty() {
                work.spend(self.spread(id, longest))?;
            }
            let widest = &self.ripples[self.spans[usize::from(id)].end - 1];
            (falses, truths) = (falses & widest[0], truths & widest[1]);
        }
        Ok(truths.iter().map(|id| Statement::new(id, true)).chain(falses.iter().map(|id| Statement::new(id, false))))
    }

    /// The length of the shortest chain from `id` to one of its consequences.
    #[inline]
    pub fn distance(&self, id: Id, to: Statement) -> u32 {
        let ripples = &self.ripples[self.spans[usize::from(id)].clone()];
        let hops = ripples.iter().filter(|ripple| !ripple[usize::from(to.holds())].contains(to.id())).count();
        2 * hops as u32 + 1 + u32::from(!to.holds())
    }

    /// Works out the ripples of `id`, and returns the number of statements in the widest.
    fn spread(&mut self, id: Id, longest: u32) -> usize {
        let start = self.ripples.len();
        let (mut falses, mut truths) = (self.graph.rival_set(id, Mode::Mixed), Ids::NONE);
        truths.insert(id);
        let (mut followed, mut length) = (Ids::NONE, 2);
        loop {
            self.ripples.push([falses, truths]);
            let waiting = (falses & self.hops.paired) - followed;
            if length >= longest || waiting.is_empty() {
                break;
            }
            (followed, length) = (falses, length + 2);
            for id in waiting.iter().map(usize::from) {
                falses |= self.hops.landings[id];
                truths |= self.hops.partners[id];
            }
        }
        self.spans[usize::from(id)] = start..self.ripples.len();
        falses.len() + truths.len()
    }
}
