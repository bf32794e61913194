//! Cutting text into lines as it arrives, whichever way they end.

use std::mem;

use super::error::LONGEST_LINE;
use super::found::Found;
use super::page::Page;
use super::position::Step;

#[derive(Default)]
pub(super) struct Lines {
    pub(super) page: Page,
    after_carriage_return: bool,
    /// Whether the rest of a line that was refused for its length is still coming.
    in_long_line: bool,
}

impl Lines {
    pub(super) fn parse(&mut self, text: &[u8], at_end: bool, found: &mut Found) -> Step {
        let mut rest = text;
        while !rest.is_empty() {
            if mem::take(&mut self.after_carriage_return) && rest[0] == b'\n' {
                rest = &rest[1..];
            }
            if !self.in_long_line {
                rest = self.page.plain_lines(rest, found);
            }
            let end = memchr::memchr2(b'\n', b'\r', rest);
            let line = &rest[..end.unwrap_or(rest.len())];
            if end.is_none() && (line.is_empty() || !at_end && line.len() <= LONGEST_LINE) {
                break;
            }
            if !self.in_long_line && self.page.line(line, end.is_none(), found).is_none() {
                return Step::Stop;
            }
            self.in_long_line = end.is_none();
            self.after_carriage_return = rest.get(line.len()) == Some(&b'\r');
            rest = rest.get(line.len() + 1..).unwrap_or_default();
        }
        if at_end {
            self.page.finish(found);
        } else if rest.is_empty() {
            self.page.pause(found);
        }
        Step::Took(text.len() - rest.len())
    }
}
