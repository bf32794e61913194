//! Pencil marks as people type or paste them.

use std::str::FromStr;

use sudoku_engine::{Cell, Digit, DigitSet};

/// The marks of some cells: `r1c2=359 r4c6=27`, or the candidates of all 81 cells with any frame between them.
#[derive(Clone, Debug)]
pub(super) struct Marks(Vec<(Cell, DigitSet)>);

impl Marks {
    pub fn cells(&self) -> &[(Cell, DigitSet)] {
        &self.0
    }
}

impl FromStr for Marks {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_lowercase();
        let words: Vec<_> = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        if words.first().is_some_and(|word| digits(word).is_some()) {
            if words.len() != 81 {
                return Err(format!("a grid of candidates has 81 groups of digits, not {}", words.len()));
            }
            let marks = |(cell, word)| Ok((cell, digits(word).ok_or_else(|| unexpected(word))?));
            return Cell::all().zip(words).map(marks).collect::<Result<_, _>>().map(Self);
        }
        let mut cells: Vec<(Cell, DigitSet)> = Vec::new();
        for word in words {
            if let Some(cell) = Cell::all().find(|cell| cell.to_string() == word) {
                if cells.iter().any(|marks| marks.0 == cell) {
                    return Err(format!("{cell} comes twice"));
                }
                cells.push((cell, DigitSet::EMPTY));
            } else {
                let (digits, (_, marks)) = digits(word).zip(cells.last_mut()).ok_or_else(|| unexpected(word))?;
                *marks |= digits;
            }
        }
        Ok(Self(cells))
    }
}

fn digits(word: &str) -> Option<DigitSet> {
    word.chars().map(|c| Digit::new(c.to_digit(10)? as u8)).collect()
}

fn unexpected(word: &str) -> String {
    format!("found {word:?}; expected cells from r1c1 to r9c9 and digits from 1 to 9, as in 'r1c2=359 r4c6=27'")
}
