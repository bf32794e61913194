//! JSON and JSON Lines: puzzles as strings or arrays, alone or in objects, at any depth.
//!
//! A value is parsed whole, except for a large array at the top, which is taken an element at a time.

mod value;
mod walk;

use serde::Deserialize;
use serde_json::value::RawValue;
use value::LARGEST_GRID;
use walk::{Collection, Walk};

use super::error::{Cause, DEEPEST, LARGEST_DOCUMENT, LONGEST_LINE};
use super::found::Found;
use super::position::Step;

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
    collection: Collection,
}

impl Json {
    pub(super) fn parse(&mut self, text: &[u8], at_end: bool, found: &mut Found) -> Step {
        let mut walk = Walk::new(text, self.lines + 1, found);
        let mut done = 0;
        while let Some(start) = self.next_start(text, &mut done, at_end) {
            match self.take(&text[start..], at_end, &mut walk) {
                Step::Took(0) => break,
                Step::Took(length) => (done, self.begun) = (start + length, true),
                step => return step,
            }
        }
        if !self.begun {
            return Step::Took(0);
        }
        if at_end && self.in_array && !self.lost {
            walk.fault(&text[text.trim_ascii_end().len()..], Cause::CutOff);
        }
        self.lines = walk.line(&text[done..]) - 1;
        Step::Took(done)
    }

    /// Where the next value starts, if it is in sight, with `done` moved past all that is surely before it.
    fn next_start(&mut self, text: &[u8], done: &mut usize, at_end: bool) -> Option<usize> {
        if self.lost {
            let next = text[*done..].windows(2).position(|pair| matches!(pair, b"\n{" | b"\n["));
            self.lost = next.is_none();
            *done = next.map_or(text.len().saturating_sub(1).max(*done), |at| *done + at);
            next?;
        }
        *done += text[*done..].iter().take_while(|&&byte| byte.is_ascii_whitespace() || byte == b',').count();
        while let Some(length) = aside(&text[*done..], at_end) {
            *done += length?;
        }
        (*done < text.len()).then_some(*done)
    }

    /// Takes the value at the start of `text`, or a bracket of a large array, or nothing until more has come.
    fn take(&mut self, text: &[u8], at_end: bool, walk: &mut Walk<'_>) -> Step {
        if self.in_array && text[0] == b']' {
            self.in_array = false;
            return Step::Took(1);
        }
        if text.len() < self.retry_at && !at_end {
            return Step::Took(0);
        }
        self.retry_at = 0;
        let value = first_value(text);
        let length = value.as_ref().map_or_else(|error| extent(text, error), |value| value.len());
        // Half a number looks like a whole one, or like a syntax error.
        let may_go_on = !at_end && length == text.len();
        let cause = match value {
            Ok(value) if !self.begun && !is_document(value) => return Step::PlainText,
            Err(_) if opens_too_deep(text) => Cause::Deep,
            _ if text[0] == b'[' && !self.in_array && length > LARGEST_GRID => {
                self.in_array = true;
                return Step::Took(1);
            }
            _ if length > LARGEST_DOCUMENT => Cause::LargeDocument("JSON value"),
            Ok(value) if !may_go_on || !value.ends_with(|last: char| last.is_ascii_digit()) => {
                walk.element(value, 0, &mut self.collection);
                return Step::Took(length);
            }
            Err(error) if !may_go_on => return self.reject(text, length, &error, walk),
            _ => {
                self.retry_at = if length > LARGEST_GRID { (2 * length).min(LARGEST_DOCUMENT + 1) } else { 0 };
                return Step::Took(0);
            }
        };
        walk.fault(text, cause);
        Step::Stop
    }

    /// Deals with an error that was found `length` bytes into `text`.
    fn reject(&mut self, text: &[u8], length: usize, error: &serde_json::Error, walk: &mut Walk<'_>) -> Step {
        // With no key in it, it is a list from a program, or a heading in brackets.
        if !self.begun && !error.is_eof() && memchr::memmem::find(&text[..length], b"\":").is_none() {
            return Step::PlainText;
        }
        // An unclosed line of JSON Lines shows only on the next, which may be good.
        let line_end =
            memchr::memchr(b'\n', &text[..length]).filter(|&at| text[0] == b'{' && text.get(at + 1) == Some(&b'{'));
        let end = text[..line_end.unwrap_or(length)].trim_ascii_end().len();
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
        walk.fault(&text[end..], if error.is_eof() { Cause::CutOff } else { Cause::Syntax("JSON", message.into()) });
        self.lost = true;
        Step::Took(end.saturating_sub(1).max(1))
    }
}

/// Whether a text holds objects below a comment or in a Markdown fence, once enough of it has come to tell.
pub(super) fn opens_late(mut text: &[u8], at_end: bool) -> Option<bool> {
    while let Some(length) = aside(text, at_end) {
        text = &text[length?..];
    }
    text.iter().find(|&&byte| byte != b'[' && !byte.is_ascii_whitespace()).map(|&byte| byte == b'{')
}

/// If a text starts with a comment or a fence, its length with the space after it, once its line has ended.
fn aside(text: &[u8], at_end: bool) -> Option<Option<usize>> {
    [&b"#"[..], b"//", b"```"].iter().find(|mark| !text.is_empty() && mark.iter().zip(text).all(|(a, b)| a == b))?;
    match memchr::memchr2(b'\n', b'\r', text) {
        Some(end) => Some(Some(text.len() - text[end..].trim_ascii_start().len())),
        None => (text.len() <= LONGEST_LINE).then_some(at_end.then_some(text.len())),
    }
}

fn first_value(text: &[u8]) -> serde_json::Result<&str> {
    <&RawValue>::deserialize(&mut serde_json::Deserializer::from_slice(text)).map(RawValue::get)
}

/// How much of `text` was read before `error`.
fn extent(text: &[u8], error: &serde_json::Error) -> usize {
    if error.is_eof() {
        return text.len();
    }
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
