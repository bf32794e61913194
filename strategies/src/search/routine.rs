//! The one search routine, and what it asks of its parts.

use sudoku_engine::{Cell, Digit, DigitSet, Grid};

use crate::Attempt;
use crate::constraint::Constraint;
use crate::tree::{Flow, Tree};

/// The state of a search.
pub(super) trait Board: Sized {
    /// The board of a puzzle, unless its givens clash.
    fn new(puzzle: &Grid) -> Option<Self>;

    /// Calls `explore` on this board with `digit` in `cell`, and leaves the board as it was.
    fn with(&mut self, cell: Cell, digit: Digit, explore: impl FnOnce(&mut Self) -> Flow) -> Flow;

    /// The solution, when no cell is blank.
    fn solution(&self) -> Grid;
}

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
    type Options: Iterator<Item = Digit>;

    fn arrange(&mut self, board: &B, constraint: Constraint, options: DigitSet) -> Self::Options;
}

/// Searches depth first for the first solution.
pub(super) fn search<B: Board, P: Propagate<B>, C: Choose<B>>(
    puzzle: &Grid,
    order: impl Arrange<B>,
    max_nodes: u64,
) -> Attempt {
    let Some(mut board) = B::new(puzzle) else { return Tree::clash() };
    let mut walk = Walk { choice: C::default(), order, tree: Tree::new(max_nodes) };
    let _ = walk.visit::<B, P>(&mut board, 0);
    walk.tree.finish()
}

struct Walk<C, O> {
    choice: C,
    order: O,
    tree: Tree,
}

impl<C, O> Walk<C, O> {
    /// One node. It is inlined into its parent's loop, so that a dead end costs no call.
    #[inline(always)]
    fn visit<B: Board, P: Propagate<B>>(&mut self, board: &mut B, depth: u64) -> Flow
    where
        C: Choose<B>,
        O: Arrange<B>,
    {
        if P::propagate(board) {
            let Some((constraint, options)) = self.choice.choose::<P>(board) else {
                return self.tree.solved(depth, board.solution());
            };
            if !options.is_empty() {
                return self.branch::<B, P>(board, constraint, options, depth);
            }
        }
        self.choice.note_dead_end(board);
        self.tree.dead_end(depth)
    }

    fn branch<B: Board, P: Propagate<B>>(
        &mut self,
        board: &mut B,
        constraint: Constraint,
        options: DigitSet,
        depth: u64,
    ) -> Flow
    where
        C: Choose<B>,
        O: Arrange<B>,
    {
        let is_guess = options.single().is_none();
        for option in self.order.arrange(board, constraint, options) {
            let (cell, digit) = constraint.placement(option);
            self.tree.descend(depth, is_guess)?;
            board.with(
                cell,
                digit,
                #[inline(always)]
                |board| self.visit::<B, P>(board, depth + 1),
            )?;
        }
        Flow::Continue(())
    }
}
