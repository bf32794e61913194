//! What follows from every assumption at once, a link at a time.
//!
//! This tells quickly where the shortest linear chains start, so that only those need following in order.

use alloc::vec;
use alloc::vec::Vec;

use super::graph::{Graph, Id, Mode, Statement};

/// The candidates that each assumption makes false by linear chains up to some length.
pub(super) struct Reach<'a> {
    graph: &'a Graph<'a>,
    mode: Mode,
    /// Each candidate with each of its partners.
    pairs: Vec<(Id, Id)>,
    if_true: Matrix,
    if_false: Matrix,
    /// The candidates whose row of `if_false` has grown since their rivals last took it in.
    grown: Vec<Id>,
    /// The greatest length of the chains taken into account.
    pub length: u32,
}

impl<'a> Reach<'a> {
    pub fn new(graph: &'a Graph, mode: Mode) -> Self {
        let mut pairs = Vec::with_capacity(2 * graph.len());
        let mut if_false = Matrix::new(graph.len());
        for id in graph.ids() {
            if_false.insert(id, id);
            pairs.extend(graph.partners(id, mode).map(|(partner, _)| (id, partner)));
        }
        let if_true = Matrix::new(graph.len());
        Self { graph, mode, pairs, if_true, if_false, grown: graph.ids().collect(), length: 0 }
    }

    /// Lets the chains grow by two links. Returns whether that can have reached anything new.
    pub fn extend(&mut self) -> bool {
        if self.length > 0 {
            self.grown.clear();
            for &(id, partner) in &self.pairs {
                if self.if_false.absorb(id, &self.if_true, partner) && self.grown.last() != Some(&id) {
                    self.grown.push(id);
                }
            }
        }
        for (to, from) in self.if_true.blocks.iter_mut().zip(&self.if_false.blocks) {
            for &id in &self.grown {
                let row = from[usize::from(id)];
                for &rival in self.graph.rivals(id, self.mode) {
                    let to = &mut to[usize::from(rival)];
                    *to = core::array::from_fn(|word| to[word] | row[word]);
                }
            }
        }
        self.length += 2;
        !self.grown.is_empty()
    }

    /// The assumptions that lead to their own opposites. One may come several times.
    pub fn absurd(&self) -> impl Iterator<Item = Statement> {
        let denials = self.pairs.iter().filter(|&&(id, partner)| self.if_false.contains(id, partner));
        let claims = self.false_candidates().map(|id| Statement::new(id, true));
        claims.chain(denials.map(|&(id, _)| Statement::new(id, false)))
    }

    /// The candidates that may be true in a cycle that removes something and is two links shorter than `self.length`.
    ///
    /// What a cycle removes sees a true and a false statement of it, so it makes itself false by way of the cycle.
    pub fn cycle_starts(&self) -> Vec<Id> {
        let mut anchors = Vec::new();
        for victim in self.false_candidates() {
            let seen = self.graph.rivals(victim, Mode::X);
            for &a in seen {
                let on_ring = |&b: &Id| {
                    self.if_true.contains(a, b) && self.partners(a).any(|partner| self.if_false.contains(b, partner))
                };
                if !anchors.contains(&a) && seen.iter().any(on_ring) {
                    anchors.push(a);
                }
            }
        }
        let implies = |from: Id, to: Id| self.partners(to).any(|partner| self.if_true.contains(from, partner));
        let mut starts: Vec<Id> = self.pairs.iter().map(|pair| pair.0).take_while(|_| !anchors.is_empty()).collect();
        starts.dedup();
        starts.retain(|&start| anchors.iter().any(|&anchor| implies(anchor, start) && implies(start, anchor)));
        starts
    }

    fn false_candidates(&self) -> impl Iterator<Item = Id> {
        self.graph.ids().filter(|&id| self.if_true.contains(id, id))
    }

    fn partners(&self, id: Id) -> impl Iterator<Item = Id> {
        self.graph.partners(id, self.mode).map(|(partner, _)| partner)
    }
}

/// A set of candidates for each candidate, in blocks of 256 columns. One block is nearly always enough.
struct Matrix {
    blocks: Vec<Vec<[u64; 4]>>,
}

impl Matrix {
    fn new(size: usize) -> Self {
        Self { blocks: (0..size.div_ceil(256)).map(|_| vec![[0; 4]; size]).collect() }
    }

    #[inline]
    fn contains(&self, row: Id, column: Id) -> bool {
        let column = usize::from(column);
        self.blocks[column / 256][usize::from(row)][column / 64 % 4] >> (column % 64) & 1 == 1
    }

    #[inline]
    fn insert(&mut self, row: Id, column: Id) {
        let column = usize::from(column);
        self.blocks[column / 256][usize::from(row)][column / 64 % 4] |= 1 << (column % 64);
    }

    /// Adds a row of `other` to one of this matrix, and returns whether that grew.
    #[inline]
    fn absorb(&mut self, row: Id, other: &Self, other_row: Id) -> bool {
        let mut new = 0;
        for (to, from) in self.blocks.iter_mut().zip(&other.blocks) {
            for (to, from) in to[usize::from(row)].iter_mut().zip(from[usize::from(other_row)]) {
                new |= from & !*to;
                *to |= from;
            }
        }
        new != 0
    }
}
