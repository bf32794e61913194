//! The candidates of a board, numbered, and the links between them.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::{Not, Range};

use crate::Candidate;
use crate::board::Constraint;
use crate::logic::board::MarkedBoard;
use crate::logic::geometry::count;

/// The number of a candidate. Candidates are numbered by cell, then by digit.
pub(super) type Id = u16;

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Statement(u16);

impl Statement {
    #[inline]
    pub fn new(id: Id, holds: bool) -> Self {
        Self(id << 1 | u16::from(holds))
    }

    #[inline]
    pub fn id(self) -> Id {
        self.0 >> 1
    }

    #[inline]
    pub fn holds(self) -> bool {
        self.0 & 1 == 1
    }

    /// A number below twice the number of candidates.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Not for Statement {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// How many candidates a constraint has, and the sum of their numbers, which names the other once two are left.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally(u16);

impl Tally {
    #[inline]
    fn len(self) -> usize {
        usize::from(self.0 % 16)
    }

    #[inline]
    fn add(&mut self, id: Id) {
        self.0 = self.0.wrapping_add(id << 4 | 1);
    }

    #[inline]
    pub fn remove(&mut self, id: Id) {
        self.0 = self.0.wrapping_sub(id << 4 | 1);
    }

    /// The other candidate, if there is just one besides `id`.
    #[inline]
    pub fn partner(self, id: Id) -> Option<Id> {
        core::hint::select_unpredictable(self.len() == 2, Some((self.0 >> 4).wrapping_sub(id)), None)
    }
}

/// The links that a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mode {
    /// Only those within units, so that the chain keeps to one digit.
    X,
    /// All from true to false, but from false to true only those within cells.
    Y,
    /// All of them.
    Mixed,
}

impl Mode {
    /// Which of a candidate's [constraints](Graph::constraints) lead from false to true.
    #[inline]
    pub fn constraints(self) -> Range<usize> {
        match self {
            Self::X => 1..4,
            Self::Y => 0..1,
            Self::Mixed => 0..4,
        }
    }
}

/// The links of a board, in the order in which consequences are drawn.
pub(in crate::logic) struct Graph<'a> {
    pub(super) board: &'a MarkedBoard,
    pub(super) tallies: [Tally; Constraint::COUNT],
    members: [[Id; 9]; Constraint::COUNT],
    vertices: Vec<Vertex>,
    rivals: Vec<Id>,
}

struct Vertex {
    candidate: Candidate,
    constraints: [Constraint; 4],
    /// Where in `rivals` those of the cell begin, where those of other cells begin, and where they end.
    rivals: [u16; 3],
}

impl<'a> Graph<'a> {
    pub fn new(board: &'a MarkedBoard) -> Self {
        let mut graph = Self {
            board,
            tallies: [Tally::default(); Constraint::COUNT],
            members: [[0; 9]; Constraint::COUNT],
            vertices: Vec::with_capacity(256),
            rivals: Vec::new(),
        };
        for cell in board.position.blanks {
            for digit in board.digits(cell) {
                let id = graph.vertices.len() as Id;
                let constraints = Constraint::of(cell, digit);
                for constraint in constraints {
                    graph.members[constraint.index()][graph.tallies[constraint.index()].len()] = id;
                    graph.tallies[constraint.index()].add(id);
                }
                graph.vertices.push(Vertex { candidate: Candidate { cell, digit }, constraints, rivals: [0; 3] });
            }
        }
        // A rival in a line counts only outside the box, where it has not been listed already.
        let most = graph.tallies.iter().map(|tally| tally.len() * tally.len()).sum();
        let (mut rivals, mut end) = (vec![0; most], 0);
        for id in graph.ids() {
            let constraints = graph.constraints(id);
            let mut bounds = [end as u16; 3];
            for (index, constraint) in constraints.into_iter().enumerate() {
                for &other in graph.members(constraint) {
                    rivals[end] = other;
                    end += usize::from(if index < 2 {
                        other != id
                    } else {
                        graph.constraints(other)[1] != constraints[1]
                    });
                }
                bounds[index.min(1) + 1] = end as u16;
            }
            graph.vertices[usize::from(id)].rivals = bounds;
        }
        Self { rivals, ..graph }
    }

    /// The number of candidates.
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.vertices.len()
    }

    #[inline]
    pub(super) fn ids(&self) -> Range<Id> {
        0..self.len() as Id
    }

    #[inline]
    pub(super) fn candidate(&self, id: Id) -> Candidate {
        self.vertices[usize::from(id)].candidate
    }

    /// The number of a candidate that is on the board.
    #[inline]
    pub(super) fn id(&self, Candidate { cell, digit }: Candidate) -> Id {
        let lower = self.board.digits(cell).bits() & ((1 << digit.index()) - 1);
        self.members[cell.index()][count(lower)]
    }

    /// A candidate's constraints: of its cell, its box, its row and its column.
    #[inline]
    pub(super) fn constraints(&self, id: Id) -> [Constraint; 4] {
        self.vertices[usize::from(id)].constraints
    }

    #[inline]
    pub(super) fn members(&self, constraint: Constraint) -> &[Id] {
        &self.members[constraint.index()][..self.tallies[constraint.index()].len()]
    }

    /// The number of candidates in the cell of `id`.
    #[inline]
    pub(super) fn cell_size(&self, id: Id) -> usize {
        self.tallies[self.constraints(id)[0].index()].len()
    }

    /// The candidates that are false if `id` is true.
    #[inline]
    pub(super) fn rivals(&self, id: Id, mode: Mode) -> &[Id] {
        let bounds = self.vertices[usize::from(id)].rivals.map(usize::from);
        &self.rivals[bounds[usize::from(mode == Mode::X)]..bounds[2]]
    }

    /// The candidates that are true if `id` is false, each with the constraint that the two make up.
    #[inline]
    pub(super) fn partners(&self, id: Id, mode: Mode) -> impl Iterator<Item = (Id, Constraint)> {
        let constraints = self.vertices[usize::from(id)].constraints[mode.constraints()].iter();
        constraints.filter_map(move |&constraint| Some((self.tallies[constraint.index()].partner(id)?, constraint)))
    }
}
