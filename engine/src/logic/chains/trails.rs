//! Following assumptions to their consequences.

use alloc::vec::Vec;
use core::ops::Range;

use super::graph::{Graph, Id, Mode, Statement, Tally};
use crate::Lemma;
use crate::board::Constraint;

/// A statement, with the first derivation found for it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub statement: Statement,
    /// The number of statements on one path back to the assumption: its size in a linear chain, and never more.
    pub depth: u16,
    pub why: Why,
}

#[derive(Clone, Copy)]
pub(super) enum Why {
    Assumed,
    /// This rival is true.
    Rival(Id),
    /// The rest of this constraint is false.
    Last(Constraint),
    /// This lemma of the trail removes it.
    Lemma(u16),
}

/// What one assumption led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Trail(usize);

/// The last statement of a branch of a proof.
pub(super) type End = (Trail, Node);

struct Span {
    nodes: Range<usize>,
    /// Each lemma with its premises.
    lemmas: Vec<(Lemma, Vec<Id>)>,
    /// The consequence that was the opposite of a statement already derived, and ended the trail.
    clash: Option<Node>,
}

/// The trails of some assumptions on one graph. Only the newest can grow.
pub(super) struct Trails<'a> {
    pub graph: &'a Graph<'a>,
    spans: Vec<Span>,
    nodes: Vec<Node>,
    /// For each trail and statement, its place among the trail's nodes counting from 1, or 0.
    places: Vec<u16>,
    /// The newest trail's first node whose consequences are yet to be drawn.
    waiting: usize,
    /// The constraints without the false statements whose consequences the newest trail has drawn.
    tallies: [Tally; Constraint::COUNT],
}

impl<'a> Trails<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self { graph, spans: Vec::new(), nodes: Vec::new(), places: Vec::new(), waiting: 0, tallies: graph.tallies }
    }

    /// Forgets every trail.
    pub fn clear(&mut self) {
        self.spans.clear();
        self.places.clear();
    }

    /// Forgets the newest trail.
    pub fn pop(&mut self) {
        self.spans.pop();
        self.places.truncate(self.spans.len() * self.width());
    }

    /// Follows `assumption` breadth first, each link resting on one other, to chains of at most `longest` links.
    pub fn follow_linear(&mut self, assumption: Statement, mode: Mode, longest: u32) -> Trail {
        let trail = self.assume(assumption);
        self.draw::<false>(mode, longest);
        trail
    }

    /// Follows `assumption` up to a clash, striking out each false statement once its consequences are drawn.
    pub fn follow_dynamic(&mut self, assumption: Statement, mode: Mode) -> Trail {
        let trail = self.assume(assumption);
        self.tallies = self.graph.tallies;
        self.draw::<true>(mode, u32::MAX);
        trail
    }

    /// Adds what the lemmas remove to the newest trail, a dynamic one, and follows that.
    pub fn follow_lemmas(&mut self, lemmas: Vec<Lemma>) {
        let (graph, trail) = (self.graph, Trail(self.spans.len() - 1));
        for lemma in lemmas {
            let why = Why::Lemma(self.spans[trail.0].lemmas.len() as u16);
            let premises: Vec<Id> = lemma.premises.iter().map(|premise| graph.id(premise)).collect();
            let depths = premises.iter().filter_map(|&id| self.find(trail, Statement::new(id, false)));
            let depth = 1 + depths.map(|node| node.depth).max().unwrap_or(0);
            for candidate in graph.board.removals(&lemma.step).iter() {
                let statement = Statement::new(graph.id(candidate), false);
                if self.find(trail, statement).is_none() {
                    let place = trail.0 * self.width() + statement.index();
                    let span = &mut self.spans[trail.0];
                    self.nodes[span.nodes.end] = Node { statement, depth, why };
                    span.nodes.end += 1;
                    self.places[place] = span.nodes.len() as u16;
                }
            }
            self.spans[trail.0].lemmas.push((lemma, premises));
        }
        self.draw::<true>(Mode::Mixed, u32::MAX);
    }

    /// The statements of a trail, in the order in which they were derived.
    #[inline]
    pub fn nodes(&self, trail: Trail) -> &[Node] {
        &self.nodes[self.spans[trail.0].nodes.clone()]
    }

    /// The place of `statement` among the trail's [nodes](Self::nodes).
    #[inline]
    pub fn place(&self, trail: Trail, statement: Statement) -> Option<usize> {
        usize::from(self.places[trail.0 * self.width() + statement.index()]).checked_sub(1)
    }

    #[inline]
    pub fn find(&self, trail: Trail, statement: Statement) -> Option<Node> {
        Some(self.nodes(trail)[self.place(trail, statement)?])
    }

    /// The two opposite statements that ended a trail: the true one, then the false one.
    pub fn clash(&self, trail: Trail) -> Option<[End; 2]> {
        let last = self.spans[trail.0].clash?;
        let first = self.find(trail, !last.statement)?;
        Some(if first.statement.holds() { [first, last] } else { [last, first] }.map(|node| (trail, node)))
    }

    /// The places of the nodes that `node` rests on directly.
    #[inline]
    pub fn premises<'n>(&'n self, trail: Trail, node: &'n Node) -> impl Iterator<Item = usize> + Clone {
        let (ids, holds) = match &node.why {
            Why::Assumed => (&[][..], true),
            Why::Rival(id) => (core::slice::from_ref(id), true),
            Why::Last(constraint) => (self.graph.members(*constraint), false),
            Why::Lemma(index) => (&self.spans[trail.0].lemmas[usize::from(*index)].1[..], false),
        };
        let others = ids.iter().filter(|&&id| id != node.statement.id());
        others.filter_map(move |&id| self.place(trail, Statement::new(id, holds)))
    }

    /// The lemma that a [`Why::Lemma`] of the trail names.
    #[inline]
    pub fn lemma(&self, trail: Trail, index: u16) -> &Lemma {
        &self.spans[trail.0].lemmas[usize::from(index)].0
    }

    #[inline]
    fn width(&self) -> usize {
        2 * self.graph.numbered()
    }

    fn assume(&mut self, statement: Statement) -> Trail {
        let (start, row) = (self.spans.last().map_or(0, |span| span.nodes.end), self.places.len());
        let node = Node { statement, depth: 1, why: Why::Assumed };
        // Room for every statement, and for one more so that `draw` can write before it knows whether to keep.
        self.nodes.resize(self.nodes.len().max(start + self.width() + 1), node);
        self.nodes[start] = node;
        self.places.resize(row + self.width(), 0);
        self.places[row + statement.index()] = 1;
        self.spans.push(Span { nodes: start..start + 1, lemmas: Vec::new(), clash: None });
        self.waiting = 0;
        Trail(self.spans.len() - 1)
    }

    /// Draws consequences in the newest trail: oldest first, but those of a true statement before any of a false one.
    fn draw<const DYNAMIC: bool>(&mut self, mode: Mode, longest: u32) {
        let (graph, row) = (self.graph, self.places.len() - self.width());
        let Some(span) = self.spans.last_mut() else { return };
        let (nodes, places) = (&mut self.nodes[span.nodes.start..], &mut self.places[row..]);
        let (mut end, mut room) = (span.nodes.len(), [0; _]);
        // The true statements that are waiting are always the newest nodes.
        let mut truths = 0..usize::from(self.waiting == 0 && nodes[0].statement.holds());
        span.clash = 'trail: loop {
            for truth in truths {
                let Node { statement, depth, .. } = nodes[truth];
                for &rival in graph.neighbours(statement.id(), mode, &mut room) {
                    let follows = rival != statement.id();
                    let why = Why::Rival(statement.id());
                    let node = Node { statement: Statement::new(rival, false), depth: depth + 1, why };
                    if DYNAMIC && follows & (places[(!node.statement).index()] != 0) {
                        break 'trail Some(node);
                    }
                    end = add(nodes, places, end, node, follows);
                }
            }
            let batch = end;
            if self.waiting == batch || !DYNAMIC && u32::from(nodes[batch - 1].depth) >= longest {
                break None;
            }
            // In a linear trail it comes to the same if all the waiting false statements go first.
            while self.waiting < batch && (!DYNAMIC || end == batch) {
                let Node { statement, depth, .. } = nodes[self.waiting];
                self.waiting += 1;
                if statement.holds() {
                    continue;
                }
                for &constraint in &graph.constraints(statement.id())[mode.constraints()] {
                    let tallies = if DYNAMIC { &self.tallies } else { &graph.tallies };
                    let partner = tallies[constraint.index()].partner(statement.id());
                    let truth = Statement::new(partner.unwrap_or(statement.id()), true);
                    let node = Node { statement: truth, depth: depth + 1, why: Why::Last(constraint) };
                    if DYNAMIC {
                        self.tallies[constraint.index()].remove(statement.id());
                        if partner.is_some() & (places[(!truth).index()] != 0) {
                            break 'trail Some(node);
                        }
                    }
                    end = add(nodes, places, end, node, partner.is_some());
                }
            }
            truths = batch..end;
        };
        span.nodes.end = span.nodes.start + end;
    }
}

/// Puts `node` at `end` if it follows and its statement is new, and returns the new end. It does so without a branch.
#[inline(always)]
fn add(nodes: &mut [Node], places: &mut [u16], end: usize, node: Node, follows: bool) -> usize {
    let place = &mut places[node.statement.index()];
    let new = follows & (*place == 0);
    nodes[end] = node;
    *place |= (end as u16 + 1) * u16::from(new);
    end + usize::from(new)
}
