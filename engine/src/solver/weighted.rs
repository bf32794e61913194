//! The search that learns where a grid's contradiction lies.
//!
//! A sparse grid can hide a contradiction in a few cells that all have three or more candidates. Guessing in cells
//! with two then meets it again under every filling of the rest of the grid. This search may branch on any of the 324
//! constraints (a cell needs a digit; a unit needs a place for a digit), and takes the one with the fewest options for
//! its weight. The weight grows each time the constraint runs out of options, which draws the search to the trouble.
//!
//! It propagates singles alone, one at a time, because a sweep cannot tell which constraint failed first.

use alloc::vec;
use alloc::vec::Vec;

use super::board::PackedBoard;
use super::pending::Pending;
use crate::board::Constraint;
use crate::{Candidate, Cell, Digit, DigitSet, Rng, Unit};

/// What a constraint weighs at first, and gains by each failure. It is large so that a little noise can break ties.
const WEIGHT: u64 = 1000;

/// Now and then the weights settle on a long proof where there is a short one. So after this many nodes, and then
/// after half as many again each time, the search starts afresh with other ties.
const FIRST_SPAN: u64 = 200;

/// Searches the boards of `pending` until the last of them is a solution, or none is left. Returns the nodes spent.
pub fn advance(pending: &mut Pending) -> u64 {
    let mut learner = Learner { weights: [WEIGHT; Constraint::COUNT], singles: Vec::new(), nodes: 0 };
    while let Some(&board) = pending.pop() {
        if let Some(path) = learner.root(&board).and_then(|root| learner.search(root)) {
            for node in path {
                *pending.push() = PackedBoard::from_candidates(&node.candidates);
            }
            break;
        }
    }
    learner.nodes
}

struct Learner {
    weights: [u64; Constraint::COUNT],
    /// The constraints that are down to one option, which is still to be placed.
    singles: Vec<Constraint>,
    nodes: u64,
}

impl Learner {
    /// The node of `board`, unless singles refute it.
    fn root(&mut self, board: &PackedBoard) -> Option<Node> {
        self.child(Node::BLANK, |node, singles| {
            Cell::all().try_for_each(|cell| {
                (!board.candidates(cell.into()))
                    .iter()
                    .try_for_each(|digit| node.remove(Candidate { cell, digit }, singles))
            })
        })
    }

    /// The nodes left to try below `root` once a solution is found, and last that solution.
    fn search(&mut self, root: Node) -> Option<Vec<Node>> {
        let mut stack = vec![root];
        let (mut span, mut restart) = (FIRST_SPAN, self.nodes + FIRST_SPAN);
        loop {
            let node = stack.pop()?;
            let Some(constraint) = self.tightest(&node) else {
                stack.push(node);
                return Some(stack);
            };
            if self.nodes > restart {
                span += span / 2;
                (stack, restart) = (vec![root], self.nodes + span);
                let mut rng = Rng::new(span);
                self.weights.fill_with(|| WEIGHT + rng.below(WEIGHT as usize / 3) as u64);
                continue;
            }
            let choice = node.first_choice(constraint);
            stack.extend(self.child(node, |node, singles| node.remove(choice, singles)));
            stack.extend(self.child(node, |node, singles| node.place(choice, singles)));
        }
    }

    /// `node` after `change` and all the singles that follow, unless a constraint fails.
    fn child(
        &mut self,
        mut node: Node,
        change: impl FnOnce(&mut Node, &mut Vec<Constraint>) -> Checked,
    ) -> Option<Node> {
        self.nodes += 1;
        self.singles.clear();
        let mut outcome = change(&mut node, &mut self.singles);
        let mut placed = 0;
        while let (Ok(()), Some(&single)) = (outcome, self.singles.get(placed)) {
            outcome = node.place(node.first_choice(single), &mut self.singles);
            placed += 1;
        }
        outcome.map_err(|failed| self.weights[failed.index()] += WEIGHT).ok().map(|()| node)
    }

    /// The open constraint with the fewest options for its weight.
    fn tightest(&self, node: &Node) -> Option<Constraint> {
        let (mut best, mut fewest, mut heaviest) = (None, 1, 0);
        for (constraint, (&options, &weight)) in Constraint::all().zip(node.options.iter().zip(&self.weights)) {
            let options = u64::from(options);
            if (options > 1) & (options * heaviest < fewest * weight) {
                (best, fewest, heaviest) = (Some(constraint), options, weight);
            }
        }
        best
    }
}

/// The error is the constraint that ran out of options.
type Checked = Result<(), Constraint>;

#[derive(Clone, Copy)]
struct Node {
    candidates: [DigitSet; 81],
    /// The choices left to each constraint.
    options: [u8; Constraint::COUNT],
}

impl Node {
    const BLANK: Self = Self { candidates: [DigitSet::ALL; 81], options: [9; Constraint::COUNT] };

    fn first_choice(&self, constraint: Constraint) -> Candidate {
        let in_cell = |cell: Cell| Some((cell, self.candidates[cell.index()].first()?));
        let in_unit = |(unit, digit): (Unit, Digit)| {
            Some((unit.cells().iter().find(|cell| self.candidates[cell.index()].contains(digit))?, digit))
        };
        let choice = constraint.cell().and_then(in_cell).or_else(|| constraint.unit().and_then(in_unit));
        let (cell, digit) = choice.expect("the constraint has an option");
        Candidate { cell, digit }
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate, singles: &mut Vec<Constraint>) -> Checked {
        if Constraint::of(cell, digit).iter().all(|&constraint| self.options[constraint.index()] == 1) {
            return Ok(());
        }
        for other in self.candidates[cell.index()] - DigitSet::of(digit) {
            self.remove(Candidate { cell, digit: other }, singles)?;
        }
        for peer in cell.peers() {
            if self.candidates[peer.index()].contains(digit) {
                self.remove(Candidate { cell: peer, digit }, singles)?;
            }
        }
        Ok(())
    }

    /// Removes a choice that the node still has.
    fn remove(&mut self, Candidate { cell, digit }: Candidate, singles: &mut Vec<Constraint>) -> Checked {
        self.candidates[cell.index()].remove(digit);
        for constraint in Constraint::of(cell, digit) {
            self.options[constraint.index()] -= 1;
            match self.options[constraint.index()] {
                0 => return Err(constraint),
                1 => singles.push(constraint),
                _ => {}
            }
        }
        Ok(())
    }
}
