//! Pencil marks as people type or paste them.

use anyhow::{Context, Result, bail, ensure};
use sudoku_engine::{Cell, Digit, DigitSet, Grid};

/// What a player has written in some cells.
pub(super) struct Marks {
    pub cells: Vec<(Cell, DigitSet)>,
    /// The filled cells of a grid of candidates.
    pub filled: Grid,
}

impl Marks {
    /// Reads `r1c2=359 r4c6=27`, or the candidates of all 81 cells with any frame between them.
    pub fn parse(text: &str) -> Result<Self> {
        let words: Vec<_> = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        if words.first().is_some_and(|word| digits(word).is_ok()) { Self::grid(&words) } else { Self::list(&words) }
    }

    /// In the grids that Sudoku programs draw, a lone digit is a filled cell.
    fn grid(words: &[&str]) -> Result<Self> {
        ensure!(words.len() == 81, "a grid of candidates has 81 groups of digits, not {}", words.len());
        let (mut cells, mut filled) = (Vec::new(), Grid::EMPTY);
        for (cell, word) in Cell::all().zip(words) {
            let marks = digits(word)?;
            match marks.single() {
                Some(digit) => filled.set(cell, digit),
                None => cells.push((cell, marks)),
            }
        }
        Ok(Self { cells, filled })
    }

    fn list(words: &[&str]) -> Result<Self> {
        let mut cells: Vec<(Cell, DigitSet)> = Vec::new();
        for word in words {
            match (word.parse(), cells.last_mut()) {
                (Err(_), Some((_, marks))) => *marks |= digits(word)?,
                (Err(_), None) => bail!(unexpected(word)),
                (Ok(cell), _) => {
                    ensure!(cells.iter().all(|marks| marks.0 != cell), "{cell} comes twice");
                    cells.push((cell, DigitSet::EMPTY));
                }
            }
        }
        Ok(Self { cells, filled: Grid::EMPTY })
    }
}

fn digits(word: &str) -> Result<DigitSet> {
    let digits: Option<_> = word.chars().map(|c| Digit::new(c.to_digit(10)? as u8)).collect();
    digits.with_context(|| unexpected(word))
}

fn unexpected(word: &str) -> String {
    format!("found {word:?}; expected cells from r1c1 to r9c9 and digits from 1 to 9, as in 'r1c2=359 r4c6=27'")
}
