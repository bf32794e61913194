//! The candidates of a board, numbered, and the links between them.

use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::ops::{Not, Range};

use super::ids::{Ids, NARROW, WIDE};
use crate::board::Constraint;
use crate::logic::board::MarkedBoard;
use crate::logic::geometry::count;
use crate::{Candidate, CandidateSet};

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

/// How many candidates a constraint has, and the sum of their numbers, which names the last one left.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally(u16);

/// A tally for each constraint.
pub(super) type Tallies = [Tally; Constraint::COUNT];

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

    /// Takes the constraint out of play: no removals will leave it with just one.
    #[inline]
    pub fn close(&mut self) {
        self.0 = 15;
    }

    /// The candidate that is left, if there is just one.
    #[inline]
    pub fn last(self) -> Option<Id> {
        (self.len() == 1).then_some(self.0 >> 4)
    }

    /// The other candidate, if there is just one besides `id`.
    #[inline]
    pub fn partner(self, id: Id) -> Option<Id> {
        select_unpredictable(self.len() == 2, Some((self.0 >> 4).wrapping_sub(id)), None)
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

/// The number of constraints of each kind: of cells, boxes, rows and columns.
pub(super) const PER_KIND: usize = Constraint::COUNT / 4;

/// A constraint from which a chain branches, by its first member and its index among that one's constraints.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fork {
    pub first: Id,
    pub kind: u8,
}

/// The links of a board, in the order in which consequences are drawn.
#[derive(Clone)]
pub(in crate::logic) struct Graph<'a> {
    pub(super) board: &'a MarkedBoard,
    pub(super) tallies: Tallies,
    members: [[Id; 9]; Constraint::COUNT],
    /// The indices of the constraints that have two members, and how many of them come before each kind.
    twos: [u16; Constraint::COUNT],
    twos_before: [usize; 5],
    /// The numbered candidates that are on the board, and how many they are.
    present: Ids<WIDE>,
    len: usize,
    numbering: Rc<Numbering>,
}

/// What a graph shares with those that are narrowed from it.
struct Numbering {
    vertices: Vec<Vertex>,
    /// The words of each candidate's set of rivals: [`NARROW`] of them if that is enough, or else [`WIDE`].
    rivals: Vec<u64>,
    by_digit: [Ids<WIDE>; 9],
}

struct Vertex {
    candidate: Candidate,
    constraints: [Constraint; 4],
}

impl<'a> Graph<'a> {
    pub fn new(board: &'a MarkedBoard) -> Self {
        let (mut tallies, mut members) = ([Tally::default(); Constraint::COUNT], [[0; 9]; Constraint::COUNT]);
        let (mut vertices, mut by_digit) = (Vec::with_capacity(64 * NARROW), [Ids::NONE; 9]);
        for cell in board.position.blanks {
            for digit in board.digits(cell) {
                let (id, constraints) = (vertices.len() as Id, Constraint::of(cell, digit));
                for index in constraints.iter().map(|constraint| constraint.index()) {
                    members[index][tallies[index].len()] = id;
                    tallies[index].add(id);
                }
                by_digit[digit.index()].insert(id);
                vertices.push(Vertex { candidate: Candidate { cell, digit }, constraints });
            }
        }
        let (present, len) = (by_digit.iter().fold(Ids::NONE, |all, &ids| all | ids), vertices.len());
        let numbering = Rc::new(Numbering { rivals: rival_words(&vertices), vertices, by_digit });
        let mut graph = Self { board, tallies, members, twos: [0; _], twos_before: [0; _], present, len, numbering };
        graph.list_twos();
        graph
    }

    /// The graph of `board`, which is this one's without the candidates `struck`. The rest keep their numbers.
    pub(super) fn narrowed(&self, board: &'a MarkedBoard, struck: impl Iterator<Item = Id>) -> Self {
        let mut graph = Self { board, ..self.clone() };
        for id in struck {
            graph.present.remove(id);
            graph.len -= 1;
            for constraint in self.constraints(id) {
                graph.tallies[constraint.index()].remove(id);
                let members = &mut graph.members[constraint.index()];
                for slot in 0..8 {
                    members[slot] = select_unpredictable(members[slot] < id, members[slot], members[slot + 1]);
                }
            }
        }
        graph.list_twos();
        graph
    }

    /// The number of candidates.
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// A bound on the candidates' numbers.
    #[inline]
    pub(super) fn numbered(&self) -> usize {
        self.numbering.vertices.len()
    }

    /// Whether the sets of this graph are [`NARROW`], and not [`WIDE`].
    pub(super) fn is_narrow(&self) -> bool {
        self.numbered() <= 64 * NARROW
    }

    /// The candidates that are not alone in their cells.
    pub(super) fn undecided(&self) -> impl Iterator<Item = Id> {
        self.present.iter().filter(|&id| self.cell_size(id) > 1)
    }

    #[inline]
    pub(super) fn candidate(&self, id: Id) -> Candidate {
        self.numbering.vertices[usize::from(id)].candidate
    }

    /// The numbers of some candidates that are on the board.
    pub(super) fn ids(&self, candidates: &CandidateSet) -> Vec<Id> {
        let id = |Candidate { cell, digit }| {
            let lower = self.board.digits(cell).bits() & ((1 << digit.index()) - 1);
            self.members[cell.index()][count(lower)]
        };
        candidates.iter().map(id).collect()
    }

    /// A candidate's constraints: of its cell, its box, its row and its column.
    #[inline]
    pub(super) fn constraints(&self, id: Id) -> &[Constraint; 4] {
        &self.numbering.vertices[usize::from(id)].constraints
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

    /// The members of the constraints through which `id` makes others false, in order, written in `room`. These are its
    /// rivals, some of them twice, and itself.
    #[inline(always)]
    pub(super) fn neighbours<'r>(&self, id: Id, mode: Mode, room: &'r mut [Id; 36]) -> &'r [Id] {
        let mut end = 0;
        for (index, constraint) in self.constraints(id).iter().enumerate() {
            room[end..end + 9].copy_from_slice(&self.members[constraint.index()]);
            end += if index == 0 && mode == Mode::X { 0 } else { self.tallies[constraint.index()].len() };
        }
        &room[..end]
    }

    /// The candidates that are false if `id` is true. `WORDS` must be as [`Self::is_narrow`] says.
    #[inline]
    pub(super) fn rival_set<const WORDS: usize>(&self, id: Id, mode: Mode) -> Ids<WORDS> {
        let rivals = Ids::at(&self.numbering.rivals, id.into()) & Ids::at(&self.present.0, 0);
        match mode {
            Mode::X => rivals & Ids::at(&self.numbering.by_digit[self.candidate(id).digit.index()].0, 0),
            _ => rivals,
        }
    }

    /// The candidates that are true if `id` is false, each with the constraint that the two make up.
    #[inline]
    pub(super) fn partners(&self, id: Id, mode: Mode) -> impl Iterator<Item = (Id, Constraint)> {
        let constraints = self.constraints(id)[mode.constraints()].iter();
        constraints.filter_map(move |&constraint| Some((self.tallies[constraint.index()].partner(id)?, constraint)))
    }

    /// Each two candidates that are partners.
    #[inline]
    pub(super) fn pairs(&self, mode: Mode) -> impl Iterator<Item = [Id; 2]> {
        let Range { start, end } = mode.constraints();
        let twos = &self.twos[self.twos_before[start]..self.twos_before[end]];
        twos.iter().map(|&index| &self.members[usize::from(index)]).map(|members| [members[0], members[1]])
    }

    /// The constraints with several members, the first of them in a cell of `fewest` or more, in order of that one.
    pub(super) fn forks(&self, fewest: usize) -> impl Iterator<Item = Fork> + use<> {
        let mut forks = Ids::<{ 4 * WIDE }>::NONE;
        for (index, (members, tally)) in (0..).zip(self.members.iter().zip(&self.tallies)) {
            if tally.len() > 1 && self.cell_size(members[0]) >= fewest {
                forks.insert(4 * members[0] + index / PER_KIND as Id);
            }
        }
        forks.iter().map(|fork| Fork { first: fork / 4, kind: (fork % 4) as u8 })
    }

    /// The candidates of which one is true at a fork.
    #[inline]
    pub(super) fn prongs(&self, fork: Fork) -> &[Id] {
        self.members(self.constraints(fork.first)[usize::from(fork.kind)])
    }

    /// Lists the constraints that have two members.
    fn list_twos(&mut self) {
        let mut end = 0;
        for (kind, tallies) in self.tallies.chunks_exact(PER_KIND).enumerate() {
            for (index, tally) in (kind * PER_KIND..).zip(tallies) {
                self.twos[end] = index as u16;
                end += usize::from(tally.len() == 2);
            }
            self.twos_before[kind + 1] = end;
        }
    }
}

/// The words of each candidate's set of rivals, found a word at a time.
fn rival_words(vertices: &[Vertex]) -> Vec<u64> {
    let words = if vertices.len() <= 64 * NARROW { NARROW } else { WIDE };
    let mut rivals = vec![0; words * vertices.len()];
    for (word, owners) in vertices.chunks(64).enumerate() {
        let mut members = [0; Constraint::COUNT];
        for (bit, vertex) in owners.iter().enumerate() {
            vertex.constraints.iter().for_each(|constraint| members[constraint.index()] |= 1 << bit);
        }
        for (vertex, set) in vertices.iter().zip(rivals.chunks_exact_mut(words)) {
            set[word] = vertex.constraints.iter().fold(0, |all, constraint| all | members[constraint.index()]);
        }
    }
    for (id, set) in rivals.chunks_exact_mut(words).enumerate() {
        set[id / 64] ^= 1 << (id % 64);
    }
    rivals
}
