//! Following assumptions to their consequences.

use alloc::vec::Vec;

use super::graph::{Graph, Id, Mode, PER_KIND, Statement, Tallies, Tally};
use super::tip::Tip;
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

impl Node {
    /// The place of the true rival that makes this false, if one does.
    #[inline]
    pub fn cause(self) -> Option<usize> {
        if let Why::Rival(place) = self.why { Some(place.into()) } else { None }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Why {
    Assumed,
    /// The rival at this place of the trail is true.
    Rival(u16),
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
    /// Where its nodes begin, and how many they are.
    start: usize,
    len: usize,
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
    /// The constraints without the false statements whose consequences the newest trail has drawn.
    tallies: Tallies,
}

impl<'a> Trails<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self { graph, spans: Vec::new(), nodes: Vec::new(), places: Vec::new(), tallies: graph.tallies }
    }

    /// Makes room for a trail from every statement.
    pub fn reserve(&mut self) {
        self.spans.reserve(self.width());
        self.nodes.reserve(32 * self.width());
        self.places.reserve(self.width() * self.width());
    }

    /// Forgets every trail.
    pub fn clear(&mut self) {
        self.spans.clear();
        self.places.clear();
    }

    /// Follows `assumption` breadth first, each link resting on one other, to chains of at most `longest` links.
    pub fn follow_linear(&mut self, assumption: Statement, mode: Mode, longest: u32) -> Trail {
        let trail = self.assume(assumption);
        self.grow(|tip, _| tip.draw_linear(mode, longest));
        trail
    }

    /// Follows `assumption` up to a clash, striking out each false statement once its consequences are drawn.
    pub fn follow_dynamic(&mut self, assumption: Statement, mode: Mode) -> Trail {
        let trail = self.assume(assumption);
        self.tallies = self.graph.tallies;
        if mode == Mode::X {
            self.tallies[..PER_KIND].iter_mut().for_each(Tally::close);
        }
        self.draw(mode, 0);
        trail
    }

    /// Adds what the lemmas remove to the newest trail, a dynamic one, and follows that.
    pub fn follow_lemmas(&mut self, lemmas: Vec<Lemma>) {
        let (graph, trail) = (self.graph, Trail(self.spans.len() - 1));
        let waiting = self.spans[trail.0].len;
        for lemma in lemmas {
            let why = Why::Lemma(self.spans[trail.0].lemmas.len() as u16);
            let premises = graph.ids(&lemma.premises);
            let depths = premises.iter().filter_map(|&id| self.find(trail, Statement::new(id, false)));
            let depth = 1 + depths.map(|node| node.depth).max().unwrap_or(0);
            for id in graph.ids(&graph.board.removals(&lemma.step)) {
                self.grow(|tip, _| tip.add(Node { statement: Statement::new(id, false), depth, why }));
            }
            self.spans[trail.0].lemmas.push((lemma, premises));
        }
        self.draw(Mode::Mixed, waiting);
    }

    /// The statements of a trail, in the order in which they were derived.
    #[inline]
    pub fn nodes(&self, trail: Trail) -> &[Node] {
        let Span { start, len, .. } = self.spans[trail.0];
        &self.nodes[start..start + len]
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

    /// The places of the false statements that `node` rests on directly.
    #[inline(always)]
    pub fn premises(&self, trail: Trail, node: Node) -> impl Iterator<Item = usize> + Clone {
        let ids = match node.why {
            Why::Assumed | Why::Rival(_) => &[],
            Why::Last(constraint) => self.graph.members(constraint),
            Why::Lemma(index) => &self.spans[trail.0].lemmas[usize::from(index)].1[..],
        };
        let places = &self.places[trail.0 * self.width()..];
        let others = ids.iter().filter(move |&&id| id != node.statement.id());
        others.map(|&id| usize::from(places[Statement::new(id, false).index()]) - 1)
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
        let (start, row) = (self.spans.last().map_or(0, |span| span.start + span.len), self.places.len());
        let node = Node { statement, depth: 1, why: Why::Assumed };
        if self.nodes.len() <= start + self.width() {
            self.nodes.resize(start + 2 * self.width(), node);
        }
        self.nodes[start] = node;
        self.spans.push(Span { start, len: 1, lemmas: Vec::new(), clash: None });
        self.places.resize(row + self.width(), 0);
        self.places[row + statement.index()] = 1;
        Trail(self.spans.len() - 1)
    }

    fn draw(&mut self, mode: Mode, waiting: usize) {
        let newest = self.spans.len() - 1;
        self.spans[newest].clash = self.grow(|tip, tallies| tip.draw_dynamic(mode, tallies, waiting));
    }

    /// Lets `add` add to the newest trail.
    #[inline(always)]
    fn grow<T>(&mut self, add: impl FnOnce(&mut Tip, &mut Tallies) -> T) -> T {
        let (newest, width) = (self.spans.len() - 1, self.width());
        let span = &mut self.spans[newest];
        let (nodes, places) = (&mut self.nodes[span.start..], &mut self.places[newest * width..]);
        let mut tip = Tip { graph: self.graph, nodes, len: span.len, places };
        let result = add(&mut tip, &mut self.tallies);
        span.len = tip.len;
        result
    }
}
