//! JSON and JSON Lines: puzzles as strings or arrays, alone or in objects, at any depth.
//!
//! A value is parsed whole, except for a large array at the top, which is taken an element at a time.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use sudoku_engine::Grid;

use super::error::{Cause, DEEPEST, LARGEST_DOCUMENT, excerpt};
use super::fields::{Attempt, Layout, Role, choose, is_full};
use super::found::{Found, LineCounter, Step};
use super::row::{self, EMPTY};
use super::words;

/// More bytes than this are a collection, and not one grid.
const LARGEST_GRID: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Json {
    /// The lines that are done with.
    lines: u64,
    /// Whether a value has been read, so that the file is surely JSON.
    begun: bool,
    in_array: bool,
    /// Whether to look for the next line that starts a value, after an error.
    lost: bool,
    /// An unfinished value is parsed again only once it has this many bytes, which keeps the work linear.
    retry_at: usize,
    fruitful: bool,
}

impl Json {
    pub(super) fn parse(&mut self, text: &[u8], at_end: bool, found: &mut Found) -> Step {
        let mut walk = Walk { start: text.as_ptr().addr(), lines: LineCounter::new(text, self.lines + 1), found };
        let mut done = 0;
        loop {
            if self.lost {
                let next = memchr::memchr_iter(b'\n', &text[done..])
                    .find(|at| matches!(text.get(done + at + 1), Some(b'{' | b'[')));
                self.lost = next.is_none();
                done = next.map_or(text.len().saturating_sub(1).max(done), |at| done + at);
            }
            let start = text[done..].iter().position(|byte| !byte.is_ascii_whitespace() && *byte != b',');
            let Some(start) = start.map(|start| done + start).filter(|_| !self.lost) else {
                done = if self.lost { done } else { text.len() };
                if at_end && self.in_array && !self.lost {
                    walk.found.fault(walk.lines.at(text.trim_ascii_end().len()), Cause::CutOff);
                }
                break;
            };
            let rest = &text[start..];
            if self.in_array && rest[0] == b']' {
                (self.in_array, done) = (false, start + 1);
                continue;
            }
            if rest.len() < self.retry_at && !at_end {
                break;
            }
            self.retry_at = 0;
            match first_value(rest) {
                Ok(value) if !self.begun && !is_document(value) => return Step::PlainText,
                // More digits of a number may be on their way.
                Ok(value) if value.len() == rest.len() && !at_end && rest[0].is_ascii_digit() => break,
                Ok(value) if value.len() > LARGEST_DOCUMENT => {
                    return walk.give_up(start, Cause::LargeDocument("JSON value"));
                }
                Ok(value) => {
                    walk.element(value, 0, true, &mut self.fruitful);
                    done = start + value.len();
                }
                Err(_) if opens_too_deep(rest) => return walk.give_up(start, Cause::Deep),
                Err(error) if rest[0] == b'[' && !self.in_array && extent(rest, &error) > LARGEST_GRID => {
                    (self.in_array, done) = (true, start + 1);
                }
                // Half a number is a syntax error, and no early end.
                Err(error)
                    if !at_end && (error.is_eof() || extent(rest, &error) == rest.len() && !rest.ends_with(b"\n")) =>
                {
                    if rest.len() > LARGEST_DOCUMENT {
                        return walk.give_up(start, Cause::LargeDocument("JSON value"));
                    }
                    self.retry_at =
                        if rest.len() > LARGEST_GRID { (2 * rest.len()).min(LARGEST_DOCUMENT + 1) } else { 0 };
                    break;
                }
                // A list from a program, or a heading in brackets.
                Err(error)
                    if !self.begun
                        && !error.is_eof()
                        && memchr::memmem::find(&rest[..extent(rest, &error)], b"\":").is_none() =>
                {
                    return Step::PlainText;
                }
                Err(error) => {
                    // An unclosed line of JSON Lines shows only on the next, which may be good.
                    let next_line =
                        memchr::memchr(b'\n', rest).filter(|&at| rest.get(at + 1) == Some(&b'{') && rest[0] == b'{');
                    let end = extent(rest, &error).min(next_line.unwrap_or(usize::MAX));
                    let line = walk.lines.at(start + rest[..end].trim_ascii_end().len());
                    let message = error.to_string();
                    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
                    walk.found.fault(
                        line,
                        if error.is_eof() { Cause::CutOff } else { Cause::Syntax("JSON", message.into()) },
                    );
                    (self.lost, done) = (true, start + end.saturating_sub(1).max(1));
                }
            }
            self.begun = true;
        }
        if !self.begun {
            return Step::Took(0);
        }
        self.lines = walk.lines.at(done) - 1;
        Step::Took(done)
    }
}

fn first_value(text: &[u8]) -> serde_json::Result<&str> {
    <&RawValue>::deserialize(&mut serde_json::Deserializer::from_slice(text)).map(RawValue::get)
}

/// How much of `text` was read before `error`.
fn extent(text: &[u8], error: &serde_json::Error) -> usize {
    let line_start = error
        .line()
        .checked_sub(2)
        .and_then(|breaks| memchr::memchr_iter(b'\n', text).nth(breaks))
        .map_or(0, |at| at + 1);
    (line_start + error.column()).min(text.len())
}

fn opens_too_deep(text: &[u8]) -> bool {
    let opening = text.iter().take(LARGEST_GRID).take_while(|byte| !b"]}".contains(byte));
    opening.filter(|byte| b"[{".contains(byte)).count() > DEEPEST
}

/// Whether a file's first value is more than a row of a grid, or a number in brackets.
fn is_document(value: &str) -> bool {
    value.len() >= 81 || value.contains(':') || value[1..].contains('[')
}

fn elements(value: &str) -> Option<Vec<&str>> {
    let elements: Vec<&RawValue> = serde_json::from_str(value.starts_with('[').then_some(value)?).ok()?;
    Some(elements.into_iter().map(RawValue::get).collect())
}

/// The keys and values of an object, in order, and with any key that is repeated.
fn members(value: &str) -> Option<Vec<(Cow<'_, str>, &str)>> {
    struct Members;
    impl<'a> Visitor<'a> for Members {
        type Value = Vec<(Cow<'a, str>, &'a str)>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
            let mut members = Vec::with_capacity(8);
            while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
                members.push((scalar(key.get()), value.get()));
            }
            Ok(members)
        }
    }
    serde_json::Deserializer::from_str(value.starts_with('{').then_some(value)?).deserialize_map(Members).ok()
}

/// The text of a string or a number, and nothing for other values.
fn scalar(value: &str) -> Cow<'_, str> {
    match value.as_bytes() {
        [b'"', ..] if value.contains('\\') => serde_json::from_str::<String>(value).unwrap_or_default().into(),
        [b'"', ..] => value[1..value.len() - 1].into(),
        [b'-' | b'0'..=b'9', ..] => value.into(),
        _ => "".into(),
    }
}

fn attempt(value: &str) -> Attempt {
    if !value.starts_with('[') {
        return words::in_field(&scalar(value));
    }
    let elements = elements(if value.len() <= LARGEST_GRID { value } else { "" })?;
    let most = |count: usize| 2 * count > elements.len();
    // An empty string is a blank only where nothing else is, so that a lost digit is never taken for one.
    let empty = (!value.contains(['.', '0'])).then_some(0);
    let is_cell = |value: &str| value.len() <= 4 && !value.starts_with(['[', '{']);
    if matches!(elements.len(), 60..=100 | 256 | 729)
        && most(elements.iter().filter(|value| cell(value).is_some_and(|cell| cell <= 16 || cell == EMPTY)).count())
    {
        return Some(cells(&elements, 0, empty).and_then(|cells| Ok(Grid::from_cells(&cells)?)));
    }
    let is_row = |value: &str| match self::elements(value) {
        Some(cells) => {
            matches!(cells.len(), 4..=25) && 2 * cells.iter().filter(|value| is_cell(value)).count() > cells.len() + 1
        }
        None => {
            value.starts_with('"')
                && Grid::parse_cells(&scalar(value)).is_ok_and(|cells| matches!(cells.len(), 4..=16))
                && !row::is_figure(&scalar(value))
        }
    };
    if !matches!(elements.len(), 4..=25) || !most(elements.iter().filter(|value| is_row(value)).count()) {
        return None;
    }
    let rows = elements.iter().enumerate().map(|(index, value)| match self::elements(value) {
        Some(values) => cells(&values, 9 * index, empty),
        None => Ok(Grid::parse_cells(&scalar(value))?),
    });
    Some(rows.collect::<Result<Vec<_>, _>>().and_then(|rows| Ok(Grid::from_rows(&rows)?)))
}

fn cell(value: &str) -> Option<u8> {
    row::cell(value).or_else(|| value.parse().ok().filter(|&number| number != EMPTY))
}

/// The values of cells, the first of which has the index `first` in its grid.
fn cells(values: &[&str], first: usize, empty: Option<u8>) -> Result<Vec<u8>, Cause> {
    let bad =
        |index: usize, value| Cause::NotACell { value: excerpt(value), row: index / 9 + 1, column: index % 9 + 1 };
    (first..)
        .zip(values)
        .map(|(index, value)| {
            cell(value).and_then(|cell| if cell == EMPTY { empty } else { Some(cell) }).ok_or_else(|| bad(index, value))
        })
        .collect()
}

/// A walk through values that all lie in one text.
struct Walk<'a> {
    start: usize,
    lines: LineCounter<'a>,
    found: &'a mut Found,
}

impl Walk<'_> {
    fn line(&mut self, value: &str) -> u64 {
        self.lines.at(value.as_ptr().addr() - self.start)
    }

    fn give_up(&mut self, offset: usize, cause: Cause) -> Step {
        self.found.fault(self.lines.at(offset), cause);
        Step::Stop
    }

    fn refuse(&mut self, value: &str, cause: Cause) {
        let row = elements(value).filter(|rows| {
            rows.len() <= 25 && cause.row() > 0
                || matches!(cause, Cause::Grid(sudoku_engine::ParseError::BadValue { .. })) && rows.len() == 9
        });
        let line = self.line(row.and_then(|rows| rows.get(cause.row()).copied()).unwrap_or(value));
        self.found.fault(line, cause);
    }

    /// Reads an element of a collection. After one that held puzzles, each must.
    fn element(&mut self, value: &str, depth: usize, strict: bool, fruitful: &mut bool) {
        if self.value(value, depth) {
            *fruitful = true;
        } else if *fruitful && strict {
            self.refuse(value, Cause::not_a_puzzle(value.trim_matches('"')));
        }
    }

    /// Reads the puzzles in a value, and says whether it gave a puzzle or a fault.
    fn value(&mut self, value: &str, depth: usize) -> bool {
        if depth > DEEPEST {
            self.refuse(value, Cause::Deep);
            return true;
        }
        if let Some(members) = members(value) {
            return self.object(value, &members, depth);
        }
        match attempt(value) {
            Some(Ok(puzzle)) => {
                let line = self.line(value);
                self.found.plain(line, puzzle);
            }
            Some(Err(cause)) => self.refuse(value, cause),
            None => return elements(value).is_some_and(|elements| self.array(value, &elements, depth)),
        }
        true
    }

    fn array(&mut self, array: &str, elements: &[&str], depth: usize) -> bool {
        // A short array of one puzzle and other things is a row of a table: its id, say, and its solution.
        if elements.len() <= 16
            && (depth > 0 || elements.len() == 2)
            && !elements.iter().any(|value| value.starts_with('{'))
        {
            let grids: Vec<_> = elements.iter().filter_map(|value| attempt(value)).collect();
            let solved = matches!(&grids[..], [Ok(a), Ok(b)] if is_full(a) != is_full(b) && (a.is_solution_of(b) || b.is_solution_of(a)));
            if solved
                || grids.len() == 1
                    && elements.len() > 1
                    && depth > 0
                    && elements.iter().all(|value| !value.starts_with('['))
            {
                let fields: Vec<_> = elements.iter().map(|&value| ("".into(), value)).collect();
                return self.object(array, &fields, depth);
            }
        }
        let mut fruitful = false;
        let barren =
            elements.iter().take_while(|value| !value.starts_with(['[', '{']) && attempt(value).is_none()).count();
        if depth == 0 && 0 < barren && barren < elements.len() && !elements[barren].starts_with(['[', '{']) {
            fruitful = true;
        }
        elements.iter().for_each(|value| self.element(value, depth + 1, true, &mut fruitful));
        fruitful
    }

    fn object(&mut self, object: &str, members: &[(Cow<'_, str>, &str)], depth: usize) -> bool {
        let roles: Vec<Role> = members.iter().map(|(key, _)| Role::of(key)).collect();
        let grids: Vec<_> = members
            .iter()
            .zip(&roles)
            .enumerate()
            .filter_map(|(at, ((_, value), &role))| Some((at, role, attempt(value)?)))
            .collect();
        let is_index = is_index(&grids, members.len());
        match choose(grids) {
            _ if is_index => {
                for (key, value) in members {
                    match attempt(value).unwrap_or_else(|| Err(Cause::not_a_puzzle(value))) {
                        Ok(puzzle) => {
                            let line = self.line(value);
                            self.found.labelled(line, puzzle, &super::Stated { id: Some(key), ..Default::default() });
                        }
                        Err(cause) => self.refuse(value, cause),
                    }
                }
            }
            Some(Ok(choice)) => {
                let mut texts: Vec<_> = members.iter().map(|(_, value)| scalar(value)).collect();
                if let Some(at) = choice.solution_at.filter(|&at| texts[at].is_empty()) {
                    texts[at] = attempt(members[at].1)
                        .and_then(Result::ok)
                        .map_or(members[at].1.into(), |grid| grid.to_string().into());
                }
                let line = self.line(object);
                self.found.labelled(line, choice.puzzle, &Layout::new(&roles, &choice).stated(|at| &texts[at]));
            }
            Some(Err((at, cause))) => self.refuse(members[at].1, cause),
            None => {
                let mut fruitful = false;
                for ((_, value), _) in members.iter().zip(&roles).filter(|&(_, &role)| role != Role::Solution) {
                    self.element(value, depth + 1, false, &mut fruitful);
                }
                let named = members.iter().zip(&roles).find(|&((_, value), &role)| {
                    role == Role::Puzzle && !value.starts_with(|c: char| c == '[' || c.is_ascii_digit())
                });
                match named {
                    Some(((_, value), _)) if !fruitful => self.refuse(value, Cause::not_a_puzzle(&scalar(value))),
                    _ => return fruitful,
                }
            }
        }
        true
    }
}

/// Whether an object lists puzzles by their names: it has nothing but grids, and none is a later state of the first.
fn is_index(grids: &[(usize, Role, Result<Grid, Cause>)], members: usize) -> bool {
    let extends = |a: &Grid, b: &Grid| a.filled().all(|(cell, digit)| b.get(cell) == Some(digit));
    let mut good = grids.iter().filter_map(|(.., grid)| grid.as_ref().ok());
    2 * grids.len() > members
        && grids.iter().all(|(_, role, _)| *role == Role::Other)
        && grids.len() > 1
        && good.next().zip(good.next()).is_none_or(|(a, b)| !extends(a, b) && !extends(b, a))
}
