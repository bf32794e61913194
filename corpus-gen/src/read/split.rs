//! Cutting the rows of a table into fields.

use std::ops::Range;

use csv_core::{ReadRecordResult, ReaderBuilder};

pub(super) struct Splitter {
    pub(super) separator: u8,
    csv: Box<csv_core::Reader>,
    /// The fields of the row, as places in its [`text`](Self::text).
    pub(super) fields: Vec<Range<usize>>,
    unquoted: Vec<u8>,
    /// Whether the row goes on in the next line.
    pub(super) in_quotes: bool,
}

impl Splitter {
    pub(super) fn new(separator: u8) -> Self {
        let csv = Box::new(ReaderBuilder::new().delimiter(separator).build());
        Self { separator, csv, fields: Vec::new(), unquoted: Vec::new(), in_quotes: false }
    }

    /// The bytes that are held of a row with quotes.
    pub(super) fn held(&self) -> usize {
        self.unquoted.len()
    }

    /// The row that ended with `line`, without its quotes.
    #[inline]
    pub(super) fn text<'a>(&'a self, line: &'a str) -> &'a str {
        // Only ASCII is ever taken out of the line.
        if self.unquoted.is_empty() { line } else { str::from_utf8(&self.unquoted).unwrap_or_default() }
    }

    #[inline]
    pub(super) fn split(&mut self, line: &str) {
        if !self.in_quotes {
            self.fields.clear();
            self.unquoted.clear();
            // Without quotes there is no syntax but the separator, which is found many times faster alone.
            let mut start = 0;
            let plain = memchr::memchr2_iter(self.separator, b'"', line.as_bytes()).all(|end| {
                self.fields.push(start..end);
                start = end + 1;
                line.as_bytes()[end] == self.separator
            });
            self.fields.push(start..line.len());
            if !plain {
                self.fields.clear();
                self.csv.reset();
                self.unquote(line);
            }
        } else {
            self.unquote(line);
        }
        if self.separator == b' ' && !self.in_quotes {
            self.fields.retain(|field| !field.is_empty());
        }
    }

    fn unquote(&mut self, line: &str) {
        let mut end = self.unquoted.len();
        self.unquoted.resize(end + line.len() + 2, b' ');
        let mut ends = [0; 16];
        for mut input in [line.as_bytes(), b"\n"] {
            while !input.is_empty() {
                let (result, read, written, count) = self.csv.read_record(input, &mut self.unquoted[end..], &mut ends);
                (input, end) = (&input[read..], end + written);
                self.in_quotes = result != ReadRecordResult::Record;
                for &end in &ends[..count] {
                    self.fields.push(self.fields.last().map_or(0, |last| last.end)..end);
                }
            }
        }
        self.unquoted.truncate(end);
    }
}
