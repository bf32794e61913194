//! Drawing consequences, in the order that decides which of several proofs a statement gets.

use core::hint::select_unpredictable;
use core::mem;

use super::graph::{Graph, Id, Mode, Statement, Tallies};
use super::trails::{Node, Why};

/// A trail that is growing.
pub(super) struct Tip<'a> {
    pub graph: &'a Graph<'a>,
    /// Room for every statement, and for one more so that [`Self::add`] can write before it knows whether to keep.
    pub nodes: &'a mut [Node],
    pub len: usize,
    /// For each statement, its place among the nodes counting from 1, or 0.
    pub places: &'a mut [u16],
}

impl Tip<'_> {
    /// Follows the assumption breadth first, each link resting on one other, to chains of at most `longest` links.
    #[inline]
    pub fn draw_linear(&mut self, mode: Mode, longest: u32) {
        let (graph, mut level) = (self.graph, 0..1);
        while !level.is_empty() && u32::from(self.nodes[level.start].depth) < longest {
            for place in level.clone() {
                let Node { statement, depth, .. } = self.nodes[place];
                if statement.holds() {
                    self.deny(graph.neighbours(statement.id(), mode, &mut [0; _]), place);
                    continue;
                }
                for &constraint in &graph.constraints(statement.id())[mode.constraints()] {
                    let partner = graph.tallies[constraint.index()].partner(statement.id());
                    let statement = Statement::new(partner.unwrap_or(statement.id()), true);
                    if partner.is_some() & !self.has(statement) {
                        self.add(Node { statement, depth: depth + 1, why: Why::Last(constraint) });
                    }
                }
            }
            level = level.end..self.len;
        }
    }

    /// Draws the consequences of the nodes from `waiting` on: oldest first, but those of a true statement before any of
    /// a false one. A false statement leaves the `tallies` as its consequences are drawn.
    ///
    /// Returns the consequence that is the opposite of a statement already derived, if one ends the trail.
    #[inline]
    pub fn draw_dynamic(&mut self, mode: Mode, tallies: &mut Tallies, mut waiting: usize) -> Option<Node> {
        let (graph, mut room) = (self.graph, [0; _]);
        // The true statements that are waiting are always the newest nodes.
        let mut truths = waiting..waiting + usize::from(waiting == 0 && self.nodes[0].statement.holds());
        loop {
            while let Some(place) = truths.next() {
                let id = self.nodes[place].statement.id();
                graph.constraints(id).iter().for_each(|constraint| tallies[constraint.index()].close());
                let neighbours = graph.neighbours(id, mode, &mut room);
                // An older truth has made its rivals false, so only one that came along with this can be a rival.
                let is_true = |&other: &Id| other != id && self.has(Statement::new(other, true));
                if let Some(stop) = if truths.is_empty() { None } else { neighbours.iter().position(is_true) } {
                    self.deny(&neighbours[..stop], place);
                    return Some(self.denial(neighbours[stop], place));
                }
                self.deny(neighbours, place);
            }
            let batch = self.len;
            while self.len == batch {
                let Node { statement, depth, .. } = *self.nodes[..batch].get(waiting)?;
                waiting += 1;
                if statement.holds() {
                    continue;
                }
                for &constraint in graph.constraints(statement.id()) {
                    let tally = &mut tallies[constraint.index()];
                    tally.remove(statement.id());
                    if let Some(last) = tally.last() {
                        let node = Node {
                            statement: Statement::new(last, true),
                            depth: depth + 1,
                            why: Why::Last(constraint),
                        };
                        if self.has(!node.statement) {
                            return Some(node);
                        }
                        self.add(node);
                    }
                }
            }
            truths = batch..self.len;
        }
    }

    /// Adds `node` if its statement is new. It does so without a branch.
    #[inline(always)]
    pub fn add(&mut self, node: Node) {
        let place = &mut self.places[node.statement.index()];
        let old = *place;
        let new = old == 0;
        self.nodes[self.len] = node;
        self.len += usize::from(new);
        *place = select_unpredictable(new, self.len as u16, old);
    }

    #[inline(always)]
    fn has(&self, statement: Statement) -> bool {
        self.places[statement.index()] != 0
    }

    /// Adds that the neighbours of the true statement at `place` are false, but for itself.
    #[inline(always)]
    fn deny(&mut self, neighbours: &[Id], place: usize) {
        let (own, denial) = (!self.nodes[place].statement, self.denial(0, place));
        let kept = mem::replace(&mut self.places[own.index()], u16::MAX);
        for &rival in neighbours {
            self.add(Node { statement: Statement::new(rival, false), ..denial });
        }
        self.places[own.index()] = kept;
    }

    /// That `rival` is false, because of the true statement at `place`.
    #[inline(always)]
    fn denial(&self, rival: Id, place: usize) -> Node {
        Node {
            statement: Statement::new(rival, false),
            depth: self.nodes[place].depth + 1,
            why: Why::Rival(place as u16),
        }
    }
}
