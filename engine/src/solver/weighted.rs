//! The search that learns where a grid's contradiction lies.
//!
//! A sparse grid can hide a contradiction in a few cells that all have three or more candidates. Guessing in cells
//! with two then meets it again under every filling of the rest of the grid. This search may branch on any of the 324
//! constraints (a cell needs a digit; a unit needs a place for a digit), and takes the one with the fewest options for
//! its weight. The weight grows each time the constraint runs out of options, which draws the search to the trouble.
//!
//! It propagates singles alone, one at a time, because a sweep cannot tell which constraint failed first.

use alloc::vec::Vec;

use super::board::Board;
use crate::{Cell, Digit, DigitSet, Unit};

const CONSTRAINTS: usize = 81 + 27 * 9;

/// A digit in a cell.
type Choice = (Cell, Digit);

/// Searches the boards of `pending` until the last of them is a solution, or none is left. Returns the nodes spent.
pub fn advance(pending: &mut Vec<Board>) -> u64 {
    let mut learner = Learner { weights: [1; CONSTRAINTS], singles: Vec::new(), nodes: 0 };
    let mut stack = Vec::new();
    while let Some(node) = stack.pop().or_else(|| learner.first_alive(pending)) {
        let Some(constraint) = learner.tightest(&node) else {
            pending.extend(stack.iter().chain([&node]).map(|node| Board::from_candidates(&node.candidates)));
            break;
        };
        let choice = node.first_choice(constraint);
        stack.extend(learner.child(node, |node, singles| node.remove(choice, singles)));
        stack.extend(learner.child(node, |node, singles| node.place(choice, singles)));
    }
    learner.nodes
}

struct Learner {
    weights: [u64; CONSTRAINTS],
    /// The constraints that are down to one option, which is still to be placed.
    singles: Vec<usize>,
    nodes: u64,
}

impl Learner {
    /// Takes boards from `pending` until singles leave one alive.
    fn first_alive(&mut self, pending: &mut Vec<Board>) -> Option<Node> {
        core::iter::from_fn(|| pending.pop()).find_map(|board| {
            self.child(Node::BLANK, |node, singles| {
                Cell::all().try_for_each(|cell| {
                    (!board.candidates(cell.into())).iter().try_for_each(|digit| node.remove((cell, digit), singles))
                })
            })
        })
    }

    /// `node` after `change` and all the singles that follow, unless a constraint fails.
    fn child(&mut self, mut node: Node, change: impl FnOnce(&mut Node, &mut Vec<usize>) -> Checked) -> Option<Node> {
        self.nodes += 1;
        self.singles.clear();
        let mut outcome = change(&mut node, &mut self.singles);
        let mut placed = 0;
        while let (Ok(()), Some(&single)) = (outcome, self.singles.get(placed)) {
            outcome = node.place(node.first_choice(single), &mut self.singles);
            placed += 1;
        }
        outcome.map_err(|failed| self.weights[failed] += 1).ok().map(|()| node)
    }

    /// The open constraint with the fewest options for its weight.
    fn tightest(&self, node: &Node) -> Option<usize> {
        let (mut best, mut fewest, mut heaviest) = (None, 1, 0);
        for (constraint, (&options, &weight)) in node.options.iter().zip(&self.weights).enumerate() {
            let options = u64::from(options);
            if (options > 1) & (options * heaviest < fewest * weight) {
                (best, fewest, heaviest) = (Some(constraint), options, weight);
            }
        }
        best
    }
}

/// The error is the constraint that ran out of options.
type Checked = Result<(), usize>;

#[derive(Clone, Copy)]
struct Node {
    candidates: [DigitSet; 81],
    /// The choices left to each constraint: first the cells, then the digits of each unit.
    options: [u8; CONSTRAINTS],
}

impl Node {
    const BLANK: Self = Self { candidates: [DigitSet::ALL; 81], options: [9; CONSTRAINTS] };

    fn first_choice(&self, constraint: usize) -> Choice {
        let choice = match Cell::from_index(constraint) {
            Some(cell) => Some(cell).zip(self.candidates[constraint].first()),
            None => Digit::from_index(constraint % 9).and_then(|digit| {
                let mut cells = Unit::ALL[constraint / 9 - 9].cells().iter();
                cells.find(|cell| self.candidates[cell.index()].contains(digit)).zip(Some(digit))
            }),
        };
        choice.expect("the constraint has an option")
    }

    fn place(&mut self, (cell, digit): Choice, singles: &mut Vec<usize>) -> Checked {
        if constraints((cell, digit)).iter().all(|&constraint| self.options[constraint] == 1) {
            return Ok(());
        }
        for other in self.candidates[cell.index()] - DigitSet::of(digit) {
            self.remove((cell, other), singles)?;
        }
        for peer in cell.peers() {
            if self.candidates[peer.index()].contains(digit) {
                self.remove((peer, digit), singles)?;
            }
        }
        Ok(())
    }

    /// Removes a choice that the node still has.
    fn remove(&mut self, (cell, digit): Choice, singles: &mut Vec<usize>) -> Checked {
        self.candidates[cell.index()].remove(digit);
        for constraint in constraints((cell, digit)) {
            self.options[constraint] -= 1;
            match self.options[constraint] {
                0 => return Err(constraint),
                1 => singles.push(constraint),
                _ => {}
            }
        }
        Ok(())
    }
}

/// The four constraints that a choice meets.
fn constraints((cell, digit): Choice) -> [usize; 4] {
    let [a, b, c] = cell.units().map(|unit| 81 + 9 * unit.index() + digit.index());
    [cell.index(), a, b, c]
}
