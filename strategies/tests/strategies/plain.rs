//! The search as its definition reads, with no thought for speed.

use std::cmp::Reverse;

use sudoku_engine::{Cell, Digit, DigitSet, Grid, Unit};
use sudoku_strategies::{Answer, Attempt, Choice, Counts, Order, Propagation, Search};

type Placement = (Cell, Digit);

#[derive(Clone)]
struct Board {
    grid: Grid,
    candidates: [DigitSet; 81],
}

impl Board {
    fn has(&self, (cell, digit): Placement) -> bool {
        self.candidates[cell.index()].contains(digit)
    }

    fn place(&mut self, (cell, digit): Placement) {
        self.grid.set(cell, digit);
        self.candidates[cell.index()] = DigitSet::EMPTY;
        cell.peers().iter().for_each(|peer| self.candidates[peer.index()].remove(digit));
    }

    fn of_cell(&self, cell: Cell) -> Vec<Placement> {
        self.candidates[cell.index()].iter().map(|digit| (cell, digit)).collect()
    }

    /// The options of each constraint that is not yet satisfied.
    fn constraints(&self) -> Vec<Vec<Placement>> {
        let mut all: Vec<_> = self.grid.blanks().iter().map(|cell| self.of_cell(cell)).collect();
        for digit in Digit::all() {
            for cells in Unit::ALL.map(Unit::cells) {
                if cells.iter().all(|cell| self.grid.get(cell) != Some(digit)) {
                    all.push(cells.iter().map(|cell| (cell, digit)).filter(|&option| self.has(option)).collect());
                }
            }
        }
        all
    }

    /// Where all of a constraint's places lie in another unit, the rest of that unit loses the digit.
    fn remove_locked_candidates(&mut self) {
        for options in self.constraints() {
            let Some(&(first, digit)) = options.first() else { continue };
            for cells in first.units().map(Unit::cells) {
                if options.iter().all(|&(cell, other)| other == digit && cells.contains(cell)) {
                    let rest = cells.iter().filter(|&cell| !options.contains(&(cell, digit)));
                    rest.for_each(|cell| self.candidates[cell.index()].remove(digit));
                }
            }
        }
    }

    fn propagate(&mut self, propagation: Propagation) -> bool {
        loop {
            let before = self.candidates;
            match propagation {
                Propagation::None => {}
                Propagation::Naked => Cell::all().for_each(|cell| {
                    if let Some(digit) = self.candidates[cell.index()].single() {
                        self.place((cell, digit));
                    }
                }),
                Propagation::Singles | Propagation::Locked => {
                    for options in self.constraints() {
                        match options[..] {
                            [] => return false,
                            [single] if self.has(single) => self.place(single),
                            _ => {}
                        }
                    }
                    if propagation == Propagation::Locked {
                        self.remove_locked_candidates();
                    }
                }
            }
            if self.candidates == before {
                return true;
            }
        }
    }

    fn options(&self, search: Search) -> Option<Vec<Placement>> {
        let blanks = self.grid.blanks();
        let count = |cell: &Cell| self.candidates[cell.index()].len();
        let count_then_degree = |cell: &Cell| (count(cell), Reverse((cell.peers() & blanks).len()));
        let taken = |&(cell, digit): &Placement| cell.peers().iter().filter(|&peer| self.has((peer, digit))).count();
        let mut options = match search.choice {
            Choice::First => self.of_cell(blanks.first()?),
            Choice::Fewest => self.of_cell(blanks.iter().min_by_key(count)?),
            Choice::Degree => self.of_cell(blanks.iter().min_by_key(count_then_degree)?),
            Choice::Constraint => self.constraints().into_iter().min_by_key(Vec::len)?,
            Choice::Weighted => unreachable!("weights depend on the order in which singles are placed"),
        };
        match search.order {
            Order::Ascending => {}
            Order::Descending => options.reverse(),
            Order::LeastConstraining => options.sort_by_key(taken),
            Order::PythonSet | Order::Random => unreachable!("these orders have tests of their own"),
        }
        Some(options)
    }
}

#[derive(Default)]
struct Work {
    nodes: u64,
    guesses: u64,
    backtracks: u64,
    dead_ends: u64,
    max_depth: u64,
}

impl Work {
    fn visit(&mut self, search: Search, mut board: Board, depth: u64, max_nodes: u64) -> Answer {
        self.nodes += 1;
        self.max_depth = self.max_depth.max(depth);
        let is_alive = board.grid.clashes().is_empty() && board.propagate(search.propagation);
        let Some(options) = (if is_alive { board.options(search) } else { Some(Vec::new()) }) else {
            return Answer::Solved(board.grid);
        };
        self.dead_ends += u64::from(options.is_empty());
        for &option in &options {
            if self.nodes == max_nodes {
                return Answer::OutOfBudget;
            }
            self.guesses += u64::from(options.len() > 1);
            let mut child = board.clone();
            child.place(option);
            match self.visit(search, child, depth + 1, max_nodes) {
                Answer::NoSolution => self.backtracks += 1,
                end => return end,
            }
        }
        Answer::NoSolution
    }
}

pub fn solve(search: Search, puzzle: &Grid, max_nodes: u64) -> Attempt {
    let mut board = Board { grid: *puzzle, candidates: [DigitSet::ALL; 81] };
    puzzle.filled().for_each(|given| board.place(given));
    let mut work = Work::default();
    let answer = work.visit(search, board, 0, max_nodes);
    let [nodes, guesses, backtracks, dead_ends, max_depth] =
        [work.nodes, work.guesses, work.backtracks, work.dead_ends, work.max_depth].map(Some);
    Attempt { answer, counts: Counts { nodes, guesses, backtracks, dead_ends, max_depth } }
}
