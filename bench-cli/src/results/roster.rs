//! Gives a number to each strategy, group and puzzle that rows name.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use sudoku_engine::Difficulty;

use super::Row;
use super::names::Names;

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
    orders: Names,
    /// Each within its order of digits.
    strategies: Names,
    groups: Names,
    /// For each group, the number of clues that it is named for.
    clues: Vec<Option<u8>>,
    /// Each within its group.
    ids: Names,
    puzzles: Vec<Puzzle>,
    /// For each id, the puzzle that it last meant.
    current: Vec<u32>,
    /// By id and grid, the puzzles whose id another has taken.
    namesakes: HashMap<(usize, u32), u32>,
}

impl Roster {
    pub fn strategy(&mut self, row: &Row) -> usize {
        self.strategies.number(self.orders.number(0, row.order), row.strategy)
    }

    /// A puzzle is its group, id and grid: two seeds, or two lines of a file, may give one id to different grids.
    /// A shuffle's grid is its own, so it goes with the puzzle that last had its id.
    pub fn puzzle(&mut self, row: &Row) -> usize {
        let group = self.groups.number(0, row.group);
        let id = self.ids.number(group, row.id);
        let grid = (row.shuffle == 0).then(|| BuildHasherDefault::<DefaultHasher>::new().hash_one(row.puzzle) as u32);
        let next = self.puzzles.len() as u32;
        self.current.resize(self.current.len().max(id + 1), next);
        let current = &mut self.current[id];
        if let (Some(known), Some(grid)) = (self.puzzles.get(*current as usize).and_then(|puzzle| puzzle.grid), grid)
            && known != grid
        {
            self.namesakes.insert((id, known), *current);
            *current = self.namesakes.get(&(id, grid)).copied().unwrap_or(next);
        }
        if *current == next {
            let clues = row.puzzle.clues() as u8;
            self.puzzles.push(Puzzle { group: group as u32, id: id as u32, grid, clues, rating: None });
            self.clues.resize(self.clues.len().max(group + 1), row.group.parse().ok());
            self.clues[group].take_if(|named| *named != clues);
        }
        let puzzle = &mut self.puzzles[*current as usize];
        (puzzle.grid, puzzle.rating) = (puzzle.grid.or(grid), puzzle.rating.or(row.rating));
        *current as usize
    }

    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    pub fn id(&self, puzzle: usize) -> &str {
        self.ids.get(self.puzzles[puzzle].id as usize).1
    }

    pub fn groups(&self) -> impl ExactSizeIterator<Item = &str> {
        self.groups.iter().map(|(_, name)| name)
    }

    pub fn group(&self, group: usize) -> &str {
        self.groups.get(group).1
    }

    pub fn clues(&self, group: usize) -> Option<usize> {
        self.clues[group].map(usize::from)
    }

    pub fn name_and_order(&self, strategy: usize) -> (&str, &str) {
        let (order, name) = self.strategies.get(strategy);
        (name, self.orders.get(order).1)
    }

    pub fn labels(&self) -> Vec<String> {
        let mut orders = HashMap::<_, usize>::new();
        self.strategies.iter().for_each(|(_, name)| *orders.entry(name).or_default() += 1);
        let label = |(order, name): (usize, &str)| match orders[name] {
            1 => name.into(),
            _ => format!("{name} ({})", self.orders.get(order).1),
        };
        self.strategies.iter().map(label).collect()
    }
}
