//! The one search routine, and what it asks of its parts.

use sudoku_engine::{DigitSet, Grid};

use super::board::Board;
use super::queue::Queue;
use crate::constraint::Constraint;
use crate::tree::Tree;
use crate::{Answer, Attempt};

/// A rule that deduces.
pub(super) trait Propagate<B> {
    /// Whether every constraint that it leaves unsatisfied has two options or more.
    const LEAVES_NO_SINGLE: bool = false;

    /// Deduces what it can, and returns false if it meets a contradiction.
    fn propagate(board: &mut B) -> bool;
}

/// A rule that picks where to branch.
pub(super) trait Choose<B>: Default {
    /// The constraint to branch on and its options, or `None` if no cell is blank.
    fn choose<P: Propagate<B>>(&self, board: &B) -> Option<(Constraint, DigitSet)>;

    /// Learns from a board that has failed.
    fn note_dead_end(&mut self, _board: &B) {}
}

/// A rule that orders the options of a constraint.
pub(super) trait Arrange<B> {
    fn arrange(&mut self, board: &B, constraint: Constraint, options: DigitSet) -> Queue;
}

/// A node that has options left to try.
struct Fork<Saved> {
    board: Saved,
    constraint: Constraint,
    untried: Queue,
    depth: u64,
}

/// Searches depth first for the first solution.
///
/// Only a node with options left is remembered, so a dead end jumps straight back to the last guess.
#[inline(never)]
pub(super) fn search<B: Board, P: Propagate<B>, C: Choose<B>>(
    puzzle: &Grid,
    mut order: impl Arrange<B>,
    max_nodes: u64,
) -> Attempt {
    let Some(mut board) = B::new(puzzle) else { return Tree::clash() };
    let (mut choice, mut tree, mut forks, mut depth) = (C::default(), Tree::new(max_nodes), Vec::new(), 0);
    loop {
        let mut branch = None;
        if P::propagate(&mut board) {
            branch = choice.choose::<P>(&board);
            if branch.is_none() {
                return tree.finish(Answer::Solved(board.solution()), depth);
            }
        }
        let ((cell, digit), is_guess) = match branch {
            Some((constraint, options)) if !options.is_empty() => match options.single() {
                Some(only) => (constraint.placement(only), false),
                None => {
                    let mut untried = order.arrange(&board, constraint, options);
                    let first = untried.pop();
                    forks.push(Fork { board: board.save(), constraint, untried, depth });
                    (constraint.placement(first), true)
                }
            },
            _ => {
                tree.dead_end(depth);
                choice.note_dead_end(&board);
                let Some(fork) = forks.last_mut() else { return tree.finish(Answer::NoSolution, 0) };
                board.restore(&fork.board);
                depth = fork.depth;
                let placement = fork.constraint.placement(fork.untried.pop());
                if fork.untried.is_empty() {
                    forks.pop();
                }
                (placement, true)
            }
        };
        if !tree.descend(is_guess) {
            return tree.finish(Answer::OutOfBudget, depth);
        }
        board.place(cell, digit);
        depth += 1;
    }
}
