//! Exact cover by dancing links.

use std::ops::ControlFlow;

use sudoku_engine::{Cell, Digit, Grid};

use crate::candidates::Candidates;
use crate::constraint::Constraint;
use crate::tree::Tree;
use crate::{Answer, Attempt, Strategy};

/// Knuth's Algorithm X on dancing links: a row for each candidate, a column for each of the 324 constraints.
///
/// It branches on the first column with the fewest rows, and so walks the same tree as `none+constraint`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dlx;

impl Strategy for Dlx {
    fn name(&self) -> String {
        "dlx".into()
    }

    fn description(&self) -> String {
        "exact cover by dancing links".into()
    }

    fn solve(&self, puzzle: &Grid, max_nodes: u64) -> Attempt {
        let Some(board) = Candidates::new(puzzle) else { return Tree::clash() };
        let mut matrix = Matrix::new(puzzle, &board);
        let mut tree = Tree::new(max_nodes);
        let (answer, depth) = matrix.visit(&mut tree, 0).break_value().unwrap_or((Answer::NoSolution, 0));
        tree.finish(answer, depth)
    }
}

/// Added to the size of a column while it is covered, which puts it behind every open one.
const COVERED: u8 = 64;

/// A one of the matrix, or the head of a column.
#[derive(Clone, Copy)]
struct Node {
    up: u16,
    down: u16,
    column: u16,
    /// The candidate of its row.
    candidate: Option<(Cell, Digit)>,
}

struct Matrix {
    /// The heads, then four nodes for each row. A row starts at a multiple of four, so it needs no links of its own.
    nodes: Vec<Node>,
    sizes: [u8; Constraint::COUNT.next_multiple_of(16)],
    grid: Grid,
}

impl Matrix {
    /// The matrix that is left when the givens have been chosen.
    fn new(puzzle: &Grid, board: &Candidates) -> Self {
        let mut nodes = Vec::with_capacity(Constraint::COUNT + 4 * 729);
        nodes.extend((0..Constraint::COUNT as u16).map(|head| Node {
            up: head,
            down: head,
            column: head,
            candidate: None,
        }));
        let mut sizes = [COVERED; _];
        sizes[..Constraint::COUNT].fill(0);
        for digit in Digit::all() {
            for cell in board.places(digit) - board.blanks() {
                Constraint::satisfied_by(cell, digit).into_iter().for_each(|column| sizes[column.index()] = COVERED);
            }
            for cell in board.places(digit) & board.blanks() {
                for column in Constraint::satisfied_by(cell, digit).map(Constraint::index) {
                    let (node, last) = (nodes.len() as u16, nodes[column].up);
                    nodes.push(Node {
                        up: last,
                        down: column as u16,
                        column: column as u16,
                        candidate: Some((cell, digit)),
                    });
                    nodes[usize::from(last)].down = node;
                    nodes[column].up = node;
                    sizes[column] += 1;
                }
            }
        }
        Self { nodes, sizes, grid: *puzzle }
    }

    /// One node. It breaks with the answer and its depth if the search ends below it.
    fn visit(&mut self, tree: &mut Tree, depth: u64) -> ControlFlow<(Answer, u64)> {
        let fewest = self.sizes.iter().fold(COVERED, |fewest, &size| fewest.min(size));
        let head = match fewest {
            0 => {
                tree.dead_end(depth);
                return ControlFlow::Continue(());
            }
            COVERED => return ControlFlow::Break((Answer::Solved(self.grid), depth)),
            _ => memchr::memchr(fewest, &self.sizes).expect("a column has the least size") as u16,
        };
        self.cover(head);
        let mut row = self.node(head).down;
        while let Node { candidate: Some((cell, digit)), down, .. } = *self.node(row) {
            if !tree.descend(fewest > 1) {
                return ControlFlow::Break((Answer::OutOfBudget, depth));
            }
            self.grid.set(cell, digit);
            let columns = rest_of_row(row).map(|node| self.node(node).column);
            columns.into_iter().for_each(|column| self.cover(column));
            self.visit(tree, depth + 1)?;
            columns.into_iter().rev().for_each(|column| self.uncover(column));
            row = down;
        }
        self.uncover(head);
        ControlFlow::Continue(())
    }

    /// Takes each row of a column out of its other columns.
    #[inline(always)]
    fn cover(&mut self, head: u16) {
        self.sizes[usize::from(head)] += COVERED;
        let mut row = self.node(head).down;
        while row != head {
            for node in rest_of_row(row) {
                let Node { up, down, column, .. } = *self.node(node);
                self.node(up).down = down;
                self.node(down).up = up;
                self.sizes[usize::from(column)] -= 1;
            }
            row = self.node(row).down;
        }
    }

    /// Undoes [`cover`](Self::cover): a node that was taken out still knows its neighbours.
    #[inline(always)]
    fn uncover(&mut self, head: u16) {
        let mut row = self.node(head).up;
        while row != head {
            for node in rest_of_row(row) {
                let Node { up, down, column, .. } = *self.node(node);
                self.node(up).down = node;
                self.node(down).up = node;
                self.sizes[usize::from(column)] += 1;
            }
            row = self.node(row).up;
        }
        self.sizes[usize::from(head)] -= COVERED;
    }

    #[inline(always)]
    fn node(&mut self, index: u16) -> &mut Node {
        &mut self.nodes[usize::from(index)]
    }
}

#[inline(always)]
fn rest_of_row(node: u16) -> [u16; 3] {
    [node ^ 1, node ^ 2, node ^ 3]
}
