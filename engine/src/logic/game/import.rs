//! Taking in a position from text, ours or another program's.

use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use super::{Game, LinkError, open_digits};
use crate::symbol::{is_sign, quote};
use crate::{Candidate, Cell, Digit, DigitSet, Grid, ParseError};

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGameError {
    /// It is in none of the other forms, and is no grid either.
    #[error(transparent)]
    Grid(#[from] ParseError),
    /// It holds one of our links, which is not whole.
    #[error(transparent)]
    Link(#[from] LinkError),
    /// It is too short or too long for its form.
    #[error("{form} has {expected}, not {found}")]
    #[non_exhaustive]
    Length {
        /// The form.
        form: &'static str,
        /// Its size, in words.
        expected: &'static str,
        /// The size of the text.
        found: usize,
    },
    /// A part of it means nothing in its form.
    #[error("found {} in {form}; expected {expected}", quote(found))]
    #[non_exhaustive]
    Part {
        /// The form.
        form: &'static str,
        /// What may stand there.
        expected: &'static str,
        /// The part.
        found: String,
    },
    /// It leaves this empty cell no candidate.
    #[error("{0} has no candidate left")]
    NoCandidate(Cell),
}

/// What a text says of one cell.
#[derive(Clone, Copy)]
enum Written {
    Given(Digit),
    Entry(Digit),
    /// No marks is an unmarked cell.
    Marks(DigitSet),
}

/// Reads a position in any of these forms.
///
/// | Form | Looks like |
/// | --- | --- |
/// | A [`Grid`] of givens | `..41..527…` |
/// | Our [link](Game::link), alone or in a URL | `sk1-Az…` |
/// | Nine places for the candidates of each cell | `.2.........345..8.…` |
/// | The candidates of each cell, in any frame. `u5` is an entry | `2 3458 1348 …` |
/// | HoDoKu's library line, or its grid alone. `+5` is an entry | `:0000:x:2+5.6…:113 413::` |
/// | SudokuWiki's packed strings, alone or in a URL | `9s1c21…` or `S9B4w1406…` |
///
/// In the two forms that only list candidates, a cell with one is a given.
impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, ParseGameError> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        match Self::from_link(text) {
            Err(LinkError::Missing) => {}
            linked => return Ok(linked?),
        }
        if let Some((_, board)) = text.split_once("bd=") {
            let board = board.split(['&', '#']).next().unwrap_or(board);
            return board.parse().map(Self::new).or_else(|_| sudoku_wiki(board));
        }
        let error = match text.parse() {
            Ok(grid) => return Ok(Self::new(grid)),
            Err(error) => error,
        };
        let words: Vec<_> =
            text.split(|c: char| c.is_whitespace() || is_sign(c)).filter(|word| !word.is_empty()).collect();
        let one_line = !text.contains('\n');
        let is_packed = words == [text] && (text.len() == 162 || text.starts_with("S9B"));
        if is_packed {
            sudoku_wiki(text)
        } else if let Some(places) = candidate_places(text) {
            nine_places(&places)
        } else if one_line && text.starts_with(':') {
            let mut fields = text.split(':').skip(3);
            hodoku(fields.next().unwrap_or_default(), fields.next())
        } else if one_line && text.contains('+') && !text.contains("+-") {
            hodoku(text, None)
        } else if error == ParseError::PencilMarks || words.len() == 81 && words.iter().any(|word| word.len() > 1) {
            candidate_grid(&words)
        } else {
            Err(error.into())
        }
    }
}

/// The digits and blanks of a text that holds 729 of them, however they are spaced.
fn candidate_places(text: &str) -> Option<Vec<u8>> {
    let places: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).take(730).collect();
    (places.len() == 729 && places.iter().all(|byte| matches!(byte, b'.' | b'0'..=b'9'))).then_some(places)
}

fn nine_places(places: &[u8]) -> Result<Game, ParseGameError> {
    assemble(Cell::all().zip(places.chunks(9)).map(|(cell, places)| {
        let marks: DigitSet = Digit::all().filter(|digit| places[digit.index()] == b'0' + digit.get()).collect();
        if marks.len() != places.iter().filter(|&&byte| byte > b'0').count() {
            let found = places.iter().map(|&byte| char::from(byte)).collect();
            return Err(ParseGameError::Part {
                form: "729 candidates",
                expected: "each digit in its own place",
                found,
            });
        }
        if marks.is_empty() { Err(ParseGameError::NoCandidate(cell)) } else { Ok(listed(marks)) }
    }))
}

fn candidate_grid(words: &[&str]) -> Result<Game, ParseGameError> {
    let form = "a grid of candidates";
    if words.len() != 81 {
        return Err(ParseGameError::Length { form, expected: "81 groups of digits", found: words.len() });
    }
    assemble(words.iter().map(|&word| {
        let written = match word.as_bytes() {
            &[b'u', entry] => digit(entry).map(Written::Entry),
            marks => marks.iter().map(|&mark| digit(mark)).collect::<Option<_>>().map(listed),
        };
        written.ok_or_else(|| ParseGameError::Part { form, expected: "digits from 1 to 9", found: word.into() })
    }))
}

/// A line of cells in which `+` comes before each entry, and the candidates that are gone: digit, row and column.
fn hodoku(line: &str, gone: Option<&str>) -> Result<Game, ParseGameError> {
    let part = |expected, found: &str| ParseGameError::Part { form: "HoDoKu's line", expected, found: found.into() };
    let grid: Grid = line.split('+').collect::<String>().parse()?;
    let mut givens = String::new();
    for (number, run) in line.split('+').enumerate() {
        match run.as_bytes() {
            _ if number == 0 => givens += run,
            [b'1'..=b'9', ..] => givens.extend([".", &run[1..]]),
            _ => return Err(part("a digit after each +", run)),
        }
    }
    let mut game = Game::new(givens.parse()?);
    game.sheet.grid = grid;
    if let Some(gone) = gone {
        game.fill_marks();
        for word in gone.split_whitespace() {
            let Candidate { cell, digit } = candidate(word).ok_or_else(|| part("a digit, a row and a column", word))?;
            if game.marks(cell) == DigitSet::of(digit) {
                return Err(ParseGameError::NoCandidate(cell));
            }
            game.sheet.marks[cell.index()].remove(digit);
        }
    }
    Ok(game.without_history())
}

/// Two characters for each cell. In base 32 they are its digits as bits, above a bit that is set for a given. After
/// `S9B` they are in base 36: 1 to 9 is a given, 10 to 18 an entry, and the rest is 18 more than the marks as bits.
fn sudoku_wiki(text: &str) -> Result<Game, ParseGameError> {
    let form = "SudokuWiki's string";
    let (pairs, base) = text.strip_prefix("S9B").map_or((text, 32), |pairs| (pairs, 36));
    if pairs.len() != 162 {
        return Err(ParseGameError::Length { form, expected: "162 characters for its cells", found: pairs.len() });
    }
    let cell = |pair: &[u8]| {
        let value = char::from(pair[0]).to_digit(base)? * base + char::from(pair[1]).to_digit(base)?;
        let digits = DigitSet::from_bits(value as u16 >> 1);
        match (base, value) {
            (32, _) if value & 1 == 1 => digits.single().map(Written::Given),
            (32, _) | (_, 0) => Some(digits.single().map_or(Written::Marks(digits), Written::Entry)),
            (_, 1..=9) => Digit::new(value as u8).map(Written::Given),
            (_, 10..=18) => Digit::new(value as u8 - 9).map(Written::Entry),
            (_, 19..=529) => Some(Written::Marks(DigitSet::from_bits(value as u16 - 18))),
            _ => None,
        }
    };
    assemble(pairs.as_bytes().chunks(2).map(|pair| {
        let found = || String::from_utf8_lossy(pair).into();
        cell(pair).ok_or_else(|| ParseGameError::Part { form, expected: "a digit or candidates", found: found() })
    }))
}

/// The game of 81 cells. Its marks lack whatever its entries rule out, so they get that back if an entry goes.
fn assemble(cells: impl Iterator<Item = Result<Written, ParseGameError>>) -> Result<Game, ParseGameError> {
    let mut game = Game::new(Grid::EMPTY);
    for (cell, written) in Cell::all().zip(cells) {
        match written? {
            Written::Given(digit) => {
                game.givens.set(cell, digit);
                game.sheet.grid.set(cell, digit);
            }
            Written::Entry(digit) => game.sheet.grid.set(cell, digit),
            Written::Marks(marks) => game.sheet.marks[cell.index()] = marks,
        }
    }
    for cell in Cell::all() {
        if !game.marks(cell).is_empty() {
            let ruled_out = open_digits(&game.givens, cell) - open_digits(&game.sheet.grid, cell);
            game.sheet.hidden_marks[cell.index()] = ruled_out - game.marks(cell);
        }
    }
    Ok(game)
}

/// A cell of a form that only lists candidates.
fn listed(marks: DigitSet) -> Written {
    marks.single().map_or(Written::Marks(marks), Written::Given)
}

/// `523` is 5 in r2c3.
fn candidate(word: &str) -> Option<Candidate> {
    let &[value, row, column] = word.as_bytes() else { return None };
    Some(Candidate { cell: Cell::new(digit(row)?.index(), digit(column)?.index())?, digit: digit(value)? })
}

fn digit(byte: u8) -> Option<Digit> {
    Digit::new(byte.wrapping_sub(b'0'))
}
