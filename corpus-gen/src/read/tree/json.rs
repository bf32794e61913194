//! JSON and JSON Lines. Each value is parsed whole, except for a list of records or a large one at the top, which is
//! taken an item at a time.

use std::borrow::Cow;
use std::iter;
use std::ops::Range;

use memchr::{memchr, memchr2, memchr3};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::grid::LARGEST_GRID;
use super::{Finder, Part, Shape, Value, Yield};
use crate::read::cell;
use crate::read::error::{Cause, LARGEST_DOCUMENT};
use crate::read::found::Found;

/// A valid value, kept as its text and the place of that.
#[derive(Clone, Copy)]
struct Raw<'a>(&'a str, usize);

impl<'a> Value<'a> for Raw<'a> {
    const DEEPEST: usize = 32;

    fn shape(self) -> Shape {
        match self.0.as_bytes()[0] {
            b'[' => Shape::List,
            b'{' => Shape::Object,
            _ => Shape::Scalar,
        }
    }

    fn span(self) -> Range<usize> {
        self.1..self.1 + self.0.len()
    }

    fn text(self) -> Cow<'a, str> {
        match self.0.as_bytes() {
            [b'"', inside @ .., _] if memchr(b'\\', inside).is_some() => {
                serde_json::from_str::<String>(self.0).unwrap_or_default().into()
            }
            [b'"', ..] => self.0[1..self.0.len() - 1].into(),
            [b'[' | b'{', ..] => "".into(),
            _ => self.0.into(),
        }
    }

    fn parts(self) -> impl Iterator<Item = Part<'a, Self>> {
        let (shape, mut rest) = (self.shape(), self.0);
        let mut next = move || {
            // Each value follows a bracket, a comma or a colon.
            rest = rest.trim_ascii_start().strip_prefix(['[', '{', ',', ':'])?.trim_ascii_start();
            // Digits, strings with no escape and flat lists are most of a file, and need no parser.
            let end = match rest.as_bytes() {
                [b'0'..=b'9', b',' | b']', ..] => Some(0),
                [b'"', inside @ ..] => memchr2(b'"', b'\\', inside).filter(|&at| inside[at] == b'"').map(|at| at + 1),
                [b'[', inside @ ..] => {
                    memchr3(b']', b'[', b'"', inside).filter(|&at| inside[at] == b']').map(|at| at + 1)
                }
                [b']' | b'}', ..] => return None,
                _ => None,
            };
            let length = end.map(|end| end + 1).or_else(|| Some(first_value(rest).ok()?.len()))?;
            let value = Self(&rest[..length], self.span().end - rest.len());
            rest = &rest[length..];
            Some(value)
        };
        iter::from_fn(move || Some((if shape == Shape::Object { next()?.text() } else { "".into() }, next()?)))
    }
}

fn first_value(text: &str) -> serde_json::Result<&str> {
    <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(text)).map(RawValue::get)
}

/// How much of `text` was read before `error`.
fn extent(text: &str, error: &serde_json::Error) -> usize {
    let lines = text.split_inclusive('\n').take(error.line() - 1).map(str::len).sum::<usize>();
    let end = if error.is_eof() { text.len() } else { lines + error.column() };
    (end..text.len()).find(|&end| text.is_char_boundary(end)).unwrap_or(text.len())
}

/// A text from its next value on.
fn skip(text: &str) -> &str {
    text.trim_start_matches([' ', '\t', '\r', '\n', ',', '\u{feff}'])
}

/// Whether a list or an object starts with a key, as no grid pasted from a program does.
fn has_key(text: &str) -> bool {
    let inside = text.trim_start_matches(['[', ' ', '\t', '\r', '\n']).strip_prefix('{');
    let after_key = inside.and_then(|inside| Some(inside.trim_start().strip_prefix('"')?.split_once('"')?.1));
    after_key.is_some_and(|rest| rest.trim_start().starts_with(':'))
}

/// Whether a file that starts with `text` is JSON, once enough of it has come to tell.
pub(in crate::read) fn opens(text: &str, enough: bool) -> Option<bool> {
    let text = skip(text);
    if !text.starts_with(['[', '{']) {
        return (!text.is_empty()).then_some(false);
    }
    match first_value(text) {
        _ if has_key(text) => Some(true),
        Err(error) if !enough && extent(text, &error) == text.len() => None,
        // Less is a row of a grid, or a number in brackets.
        Ok(value) => Some(value.len() >= 81 || value.contains(':') || value[1..].contains('[')),
        Err(error) if error.is_eof() => Some(true),
        // It is a list in another language, unless it has a key, or a cell to a line as a JSON printer sets them.
        Err(error) => {
            let is_cell = |line: &str| cell::read(line.trim_end_matches(',')).is_some_and(|cell| cell != cell::EMPTY);
            Some(text[..extent(text, &error)].lines().any(|line| line.contains("\":") || is_cell(line)))
        }
    }
}

/// Whether JSON with a key starts on the first line of `text`, once enough of it has come to tell.
pub(in crate::read) fn opens_amid_text(text: &str, enough: bool) -> Option<bool> {
    // A printer gives each bracket a line.
    let head = &text[..text.split_inclusive('\n').take(4).map(str::len).sum()];
    if has_key(head) {
        return Some(true);
    }
    let is_cut = head.len() == text.len() && !head.trim_start_matches(['[', '{', ' ', '\t', '\r', '\n']).contains('\n');
    (enough || !is_cut).then_some(false)
}

#[derive(Default)]
pub(in crate::read) struct Json {
    /// The lines that are done with.
    lines: u64,
    in_list: bool,
    /// An unfinished value is parsed again only once it has this many bytes, which keeps the work linear.
    retry_at: usize,
    so_far: Yield,
}

impl Json {
    /// Reads the whole values of `text` and returns their length, or `None` if it can go no further.
    pub(in crate::read) fn parse(&mut self, text: &str, at_end: bool, found: &mut Found) -> Option<usize> {
        Some(self.parse_up_to(usize::MAX, text, at_end, found)?.0)
    }

    /// As `parse`, for one value that has so many `lines` before it. It adds those that it reads, and also says whether
    /// the value has ended.
    pub(in crate::read) fn parse_one(
        &mut self,
        text: &str,
        lines: &mut u64,
        at_end: bool,
        found: &mut Found,
    ) -> Option<(usize, bool)> {
        self.lines = *lines;
        let (length, values) = self.parse_up_to(1, text, at_end, found)?;
        *lines = self.lines;
        Some((length, values == 1))
    }

    /// Gives the length read, and how many values at the top have ended in it.
    fn parse_up_to(&mut self, most: usize, text: &str, at_end: bool, found: &mut Found) -> Option<(usize, usize)> {
        let mut finder = Finder { text, place: (0, self.lines + 1), depth: 0, found };
        let (mut done, mut values) = (0, 0);
        loop {
            let rest = skip(&text[done..]);
            done = text.len() - rest.len();
            if values == most || rest.is_empty() || rest.len() < self.retry_at && !at_end {
                break;
            }
            match self.take(Raw(rest, done), at_end, &mut finder)? {
                0 => break,
                length => done += length,
            }
            values += usize::from(!self.in_list);
        }
        if at_end && self.in_list {
            finder.fault(text.trim_end().len(), Cause::CutOff);
        }
        self.lines = finder.line(done) - 1;
        Some((done, values))
    }

    /// Takes the value at the start of the rest, or a bracket of a list, and returns its length: 0 until it is whole.
    fn take(&mut self, Raw(rest, start): Raw<'_>, at_end: bool, finder: &mut Finder<'_>) -> Option<usize> {
        let value = first_value(rest);
        let length = value.as_ref().map_or_else(|error| extent(rest, error), |value| value.len());
        let opening = rest.bytes().take(LARGEST_GRID).take_while(|byte| !b"]}".contains(byte));
        // Half a number looks like a whole one, and what follows an error shows where to go on.
        let is_closed = length < rest.len() || rest.ends_with(['"', ']', '}']);
        let is_whole = at_end || if value.is_ok() { is_closed } else { rest[length..].trim_end().contains('\n') };
        let is_long_list =
            rest.starts_with('[') && (length > LARGEST_GRID || value.is_err() && is_whole && has_key(rest));
        self.retry_at = if is_whole || length <= LARGEST_GRID { 0 } else { (2 * length).min(LARGEST_DOCUMENT + 1) };
        match value {
            Err(_) if opening.filter(|byte| b"[{".contains(byte)).count() > Raw::DEEPEST => {
                finder.fault(start, Cause::Deep(Raw::DEEPEST))
            }
            _ if self.in_list && rest.starts_with(']') || !self.in_list && is_long_list => {
                (self.in_list, self.retry_at) = (!self.in_list, 0);
                return Some(1);
            }
            _ if !is_whole && rest.len() <= LARGEST_DOCUMENT => return Some(0),
            _ if length > LARGEST_DOCUMENT => finder.fault(start, Cause::LargeDocument("JSON value")),
            Ok(value) => {
                let count = finder.found.count();
                finder.item(Raw(value, start), self.in_list, &mut self.so_far);
                if !self.in_list && value.starts_with('{') && finder.found.count() == count + 1 {
                    let (first, last) = (finder.line(start), finder.line(start + length));
                    finder.found.owns(first, last);
                }
                return Some(length);
            }
            Err(error) => return reject(finder, start, length, &error),
        }
        None
    }
}

/// Refuses the value at `start` for an error `length` bytes on. Where each value has a line, returns this one's length.
fn reject(finder: &mut Finder<'_>, start: usize, length: usize, error: &serde_json::Error) -> Option<usize> {
    let rest = &finder.text[start..];
    let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
    let is_record = line.len() > 1 && line.starts_with('{') && line.matches('[').count() <= line.matches(']').count();
    let has_line = is_record && after.trim_start().starts_with(['{', ']']);
    // A line that is not closed shows only at the next, which may be good.
    let end = rest[..if has_line { line.len().min(length) } else { length }].trim_end().len();
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    finder.fault(start + end, if error.is_eof() { Cause::CutOff } else { Cause::Syntax("JSON", message.into()) });
    if !has_line && rest.len() > length + 81 {
        finder.found.fault(None, Cause::Unread);
    }
    has_line.then_some(line.len())
}
