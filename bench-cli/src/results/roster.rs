//! Gives a number to each strategy, group and puzzle that rows name.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use indexmap::IndexSet;
use sudoku_engine::Difficulty;

use super::Row;

/// What is known of a puzzle besides the work on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle {
    group: u32,
    id: u32,
    /// A hash of the grid as given, once its shuffle 0 has come.
    grid: Option<u32>,
    clues: u8,
    rating: Option<Difficulty>,
}

impl Puzzle {
    /// The place of its group.
    pub fn group(&self) -> usize {
        self.group as usize
    }

    /// Its number of givens.
    pub fn clues(&self) -> usize {
        self.clues.into()
    }

    /// Its rating, where a row gave one.
    pub fn rating(&self) -> Option<Difficulty> {
        self.rating
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Roster {
    /// Strategies' names and orders.
    words: Names,
    strategies: IndexSet<[u32; 2]>,
    groups: Names,
    ids: Names,
    puzzles: Vec<Puzzle>,
    /// For each group and id, the puzzle that they last meant.
    current: HashMap<[u32; 2], u32>,
    /// By group, id and grid, the puzzles whose name another has taken.
    namesakes: HashMap<[u32; 3], u32>,
}

impl Roster {
    pub fn strategy(&mut self, row: &Row) -> usize {
        self.strategies.insert_full([self.words.number(row.strategy), self.words.number(row.order)]).0
    }

    /// A puzzle is its group, id and grid: two seeds, or two lines of a file, may give one name to different grids.
    /// A shuffle's grid is its own, so it goes with the puzzle that last had its name.
    pub fn puzzle(&mut self, row: &Row) -> usize {
        let [group, id] = [self.groups.number(row.group), self.ids.number(row.id)];
        let grid = (row.shuffle == 0).then(|| BuildHasherDefault::<DefaultHasher>::new().hash_one(row.puzzle) as u32);
        let next = self.puzzles.len() as u32;
        let current = self.current.entry([group, id]).or_insert(next);
        if let (Some(known), Some(grid)) = (self.puzzles.get(*current as usize).and_then(|puzzle| puzzle.grid), grid)
            && known != grid
        {
            self.namesakes.insert([group, id, known], *current);
            *current = self.namesakes.get(&[group, id, grid]).copied().unwrap_or(next);
        }
        if *current == next {
            self.puzzles.push(Puzzle { group, id, grid, clues: row.puzzle.clues() as u8, rating: None });
        }
        let puzzle = &mut self.puzzles[*current as usize];
        (puzzle.grid, puzzle.rating) = (puzzle.grid.or(grid), puzzle.rating.or(row.rating));
        *current as usize
    }

    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    pub fn id(&self, puzzle: usize) -> &str {
        self.ids.name(self.puzzles[puzzle].id)
    }

    pub fn groups(&self) -> impl ExactSizeIterator<Item = &str> {
        self.groups.0.iter().map(AsRef::as_ref)
    }

    pub fn group(&self, group: usize) -> &str {
        self.groups.name(group as u32)
    }

    pub fn name_and_order(&self, strategy: usize) -> (&str, &str) {
        self.strategies[strategy].map(|word| self.words.name(word)).into()
    }

    pub fn labels(&self) -> Vec<String> {
        let mut orders = vec![0; self.words.0.len()];
        self.strategies.iter().for_each(|&[name, _]| orders[name as usize] += 1);
        let label = |&[name, order]: &[u32; 2]| match orders[name as usize] {
            1 => self.words.name(name).into(),
            _ => format!("{} ({})", self.words.name(name), self.words.name(order)),
        };
        self.strategies.iter().map(label).collect()
    }
}

/// Texts, numbered in the order in which they first came.
#[derive(Clone, Debug, Default)]
struct Names(IndexSet<Box<str>>);

impl Names {
    fn number(&mut self, name: &str) -> u32 {
        self.0.get_index_of(name).unwrap_or_else(|| self.0.insert_full(name.into()).0) as u32
    }

    fn name(&self, number: u32) -> &str {
        &self.0[number as usize]
    }
}
