//! What follows from every assumption at once, a hop at a time.
//!
//! This tells quickly where the shortest linear chains start, so that only those need following in order.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::graph::{Id, Mode, Statement};
use super::hops::Hops;
use super::ids::{Ids, sift};

/// The candidates that are false, by linear chains up to some length, if a paired candidate is.
pub(super) struct Reach<'a, const WORDS: usize> {
    hops: &'a Hops<'a, WORDS>,
    /// For each candidate, those that are false if it is: so far, and after the next hop.
    if_false: Vec<[Ids<WORDS>; 2]>,
    /// The candidates whose sets grew at the last hop. A set that has once stood still is complete.
    growing: Vec<Id>,
    /// The hops from one paired candidate to another.
    routes: Vec<(Id, Id)>,
    /// The candidates that make themselves false.
    victims: Ids<WORDS>,
    /// Those that did not before the last hop.
    new_victims: Ids<WORDS>,
    /// The greatest length of the chains taken into account.
    pub length: u32,
    /// The length at which some candidate first made itself false.
    shortest: Option<u32>,
}

impl<'a, const WORDS: usize> Reach<'a, WORDS> {
    /// Begins with the direct consequences.
    pub fn new(hops: &'a Hops<WORDS>) -> Self {
        let (mut growing, mut if_false) =
            (Vec::with_capacity(hops.graph.len()), vec![[Ids::NONE; 2]; hops.graph.numbered()]);
        let mut routes = Vec::with_capacity(2 * hops.graph.len());
        for id in hops.paired.iter() {
            growing.push(id);
            if_false[usize::from(id)] = [Ids::of(id), hops.landings(id)];
            ((hops.landings(id) & hops.paired) - Ids::of(id)).iter().for_each(|to| routes.push((id, to)));
        }
        Self { hops, if_false, growing, routes, victims: Ids::NONE, new_victims: Ids::NONE, length: 2, shortest: None }
    }

    /// Lets the chains grow by two links. Returns whether that has reached anything new.
    pub fn extend(&mut self) -> bool {
        let (graph, if_false) = (self.hops.graph, &mut self.if_false[..]);
        // The first hop is there from the start.
        if self.length > 2 {
            for &(from, to) in &self.routes {
                let [beyond, _] = if_false[usize::from(to)];
                if_false[usize::from(from)][1] |= beyond;
            }
        }
        let mut victims = Ids::NONE;
        sift(&mut self.growing, |&mut id| {
            let [old, new] = &mut if_false[usize::from(id)];
            // A rival of `id` makes it false, and so makes false all that follows from that.
            victims |= *new & graph.rival_set(id, Mode::Mixed);
            !(*new - mem::replace(old, *new)).is_empty()
        });
        self.length += 2;
        self.new_victims = victims - self.victims;
        self.victims |= victims;
        if self.shortest.is_none() && !victims.is_empty() {
            self.shortest = Some(self.length);
        }
        !self.growing.is_empty()
    }

    /// The assumptions that the last hop has led to their own opposites, and perhaps some that earlier ones did.
    pub fn absurd(&self) -> impl Iterator<Item = Statement> {
        let denials = self.growing.iter().take_while(|_| self.shortest.is_some());
        let denials = denials.filter(|&&id| self.makes_true(&self.if_false(id), id));
        self.new_victims.iter().map(|id| Statement::new(id, true)).chain(denials.map(|&id| Statement::new(id, false)))
    }

    /// The candidates that may be true in a cycle that removes something and has at most `longest` links. The chains
    /// must have grown two links past that, or as far as they go.
    ///
    /// What a cycle removes sees a true statement `a` and a false one `b`, so it makes itself false by the arc from `b`
    /// to `a`. That chain is no shorter than the shortest, which often leaves at most four links from `a` to `b`.
    pub fn cycle_starts(&self, longest: u32) -> Vec<Id> {
        let Some(shortest) = self.shortest else { return Vec::new() };
        let onward = |id| if longest <= shortest { self.hops.landings(id) } else { self.if_false(id) };
        let seen = |id| self.hops.graph.rival_set(id, Mode::X) & self.hops.paired;
        // Each `a` that may be on a cycle, with what it makes false.
        let mut anchors = Vec::new();
        for a in self.victims.union(seen).iter() {
            let victims = self.hops.graph.rival_set(a, Mode::X) & self.victims;
            let others = victims.union(seen);
            if (others & self.if_true(a, onward)).iter().any(|b| self.makes_true(&self.if_false(b), a)) {
                anchors.push((a, self.if_true(a, |id| self.if_false(id))));
            }
        }
        let on_a_ring = |&start: &Id| {
            let mut reaching = anchors.iter().filter(|(_, falses)| self.makes_true(falses, start)).peekable();
            let falses = reaching.peek().map(|_| self.if_true(start, |id| self.if_false(id)));
            falses.is_some_and(|falses| reaching.any(|&(anchor, _)| self.makes_true(&falses, anchor)))
        };
        self.hops.paired.iter().take_while(|_| !anchors.is_empty()).filter(on_a_ring).collect()
    }

    #[inline]
    fn if_false(&self, id: Id) -> Ids<WORDS> {
        self.if_false[usize::from(id)][0]
    }

    /// The candidates that are false if `id` is true, given those that are if each of its rivals is false.
    fn if_true(&self, id: Id, if_false: impl Fn(Id) -> Ids<WORDS>) -> Ids<WORDS> {
        let rivals = self.hops.graph.rival_set(id, self.hops.mode);
        rivals | (rivals & self.hops.paired).union(if_false)
    }

    /// Whether `id` has a partner among `falses`.
    #[inline]
    fn makes_true(&self, falses: &Ids<WORDS>, id: Id) -> bool {
        falses.meets(&self.hops.partners(id))
    }
}
