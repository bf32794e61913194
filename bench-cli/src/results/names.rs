//! A compact set of numbered names, since a run may have a million ids.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

/// Names, each within a scope such as its group, numbered in the order in which they first came.
#[derive(Clone, Debug, Default)]
pub(super) struct Names {
    list: List,
    numbers: HashTable<usize>,
    hasher: DefaultHashBuilder,
}

#[derive(Clone, Debug, Default)]
struct List {
    /// Every name, end to end.
    text: String,
    ends: Vec<usize>,
    scopes: Vec<u32>,
}

impl Names {
    /// The number of a name, which is added if it is new.
    pub fn number(&mut self, scope: usize, name: &str) -> usize {
        let Self { list, numbers, hasher } = self;
        let is_it = |&number: &usize| list.get(number) == (scope, name);
        let entry = numbers.entry(hasher.hash_one((scope, name)), is_it, |&number| hasher.hash_one(list.get(number)));
        *entry.or_insert_with(|| list.push(scope, name)).get()
    }

    /// The scope and the name that have this number.
    pub fn get(&self, number: usize) -> (usize, &str) {
        self.list.get(number)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (usize, &str)> {
        (0..self.numbers.len()).map(|number| self.get(number))
    }
}

impl List {
    fn get(&self, number: usize) -> (usize, &str) {
        let start = number.checked_sub(1).map_or(0, |before| self.ends[before]);
        (self.scopes[number] as usize, &self.text[start..self.ends[number]])
    }

    fn push(&mut self, scope: usize, name: &str) -> usize {
        self.text += name;
        self.ends.push(self.text.len());
        self.scopes.push(scope as u32);
        self.ends.len() - 1
    }
}
