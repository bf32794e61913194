//! A game as `serde` stores it. Players keep these files, so a field may be added, with a default, but none may change.

use alloc::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::game::Game;
use crate::{Cell, DigitSet, Grid};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", expecting = "a saved game")]
struct Saved {
    givens: Grid,
    entries: Grid,
    /// The cells that have marks.
    marks: BTreeMap<Cell, DigitSet>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let marks = Cell::all().map(|cell| (cell, self.marks(cell))).filter(|(_, marks)| !marks.is_empty()).collect();
        Saved { givens: *self.givens(), entries: self.entries(), marks }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Saved { givens, entries, marks } = Saved::deserialize(deserializer)?;
        let mut game = Self::new(givens);
        entries.filled().try_for_each(|(cell, digit)| game.enter(cell, digit)).map_err(Error::custom)?;
        marks.into_iter().for_each(|(cell, marks)| game.set_marks(cell, marks));
        Ok(game)
    }
}
