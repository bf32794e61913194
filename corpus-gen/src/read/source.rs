//! One file: its bytes decoded as they arrive, and handed to the parser of its form.

use std::io::{ErrorKind, Read};

use encoding_rs::Decoder;

use super::encoding::Encoding;
use super::error::{Cause, LARGEST_DOCUMENT};
use super::found::{Found, Puzzles, Remarks};
use super::lines::Lines;
use super::tree::json::{self, Json};
use super::tree::xml;

/// The bytes asked for at a time: enough to make the call cheap, few enough to stay in the cache.
const STRETCH: usize = 1 << 17;

enum Form {
    /// Too little has come to tell.
    Unknown,
    Lines(Box<Lines>),
    Json(Json),
    Xml,
    Ended,
}

impl Form {
    /// The form of a file that starts with `text`.
    fn of(text: &str, at_end: bool) -> Self {
        let enough = at_end || text.len() >= STRETCH;
        match (json::opens(text, enough), xml::opens(text)) {
            (Some(true), _) => Self::Json(Json::default()),
            (_, Some(true)) => Self::Xml,
            (None, _) | (_, None) if !enough => Self::Unknown,
            _ => Self::Lines(Box::default()),
        }
    }
}

pub(super) struct Source {
    bytes: Box<dyn Read + Send>,
    buffer: Vec<u8>,
    decoder: Decoder,
    /// What waits to be parsed. Every line in it ends in `\n` or `\r\n`, however it ends in the file.
    text: String,
    after_carriage_return: bool,
    has_text: bool,
    form: Form,
    found: Found,
}

impl Source {
    pub(super) fn new(bytes: Box<dyn Read + Send>, encoding: Encoding, found: Found) -> Self {
        Self {
            bytes,
            buffer: vec![0; STRETCH],
            decoder: encoding.0.new_decoder(),
            text: String::new(),
            after_carriage_return: false,
            has_text: false,
            form: Form::Unknown,
            found,
        }
    }

    /// Reads until something is found, and returns that with the number of bytes that it took.
    pub(super) fn next_stretch(&mut self) -> Option<(Puzzles, Remarks, usize)> {
        let mut read = 0;
        while !matches!(self.form, Form::Ended) {
            match self.bytes.read(&mut self.buffer) {
                Ok(count) => {
                    read += count;
                    self.decode(count);
                    // A line is not kept before it is known whether a line feed belongs to it.
                    if count > 0 && self.after_carriage_return && self.found.keeper.is_some() && read < 8 * STRETCH {
                        continue;
                    }
                    self.parse(count == 0);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => {
                    self.found.fault(None, error);
                    self.form = Form::Ended;
                }
            }
            let (hold, midway) = match &self.form {
                Form::Lines(lines) => {
                    (lines.pairing.expects_solution(), !lines.run.is_empty() || !self.text.is_empty())
                }
                _ => (false, false),
            };
            // What has begun may be a solution, so a small file is handed over whole.
            if !(midway && read < STRETCH && self.found.faults == 0)
                && let Some((puzzles, remarks)) = self.found.take(hold, matches!(self.form, Form::Ended))
            {
                return Some((puzzles, remarks, read));
            }
        }
        None
    }

    /// Adds `count` bytes of the buffer to the text.
    fn decode(&mut self, count: usize) {
        let (bytes, start) = (&self.buffer[..count], self.text.len());
        self.text.reserve(self.decoder.max_utf8_buffer_length(count).unwrap_or_default());
        let (.., garbled) = self.decoder.decode_to_string(bytes, &mut self.text, count == 0);
        let new = &self.text[start..];
        self.found.puzzles.garbled |= garbled;
        self.has_text = self.has_text || !new.trim().is_empty();
        if let Some(keeper) = &mut self.found.keeper {
            keeper.text.extend(if self.decoder.encoding().is_ascii_compatible() { bytes } else { new.as_bytes() });
        }
        let follows_return = self.after_carriage_return && new.starts_with('\n');
        self.after_carriage_return = if new.is_empty() { self.after_carriage_return } else { new.ends_with('\r') };
        if follows_return || has_lone_return(new.as_bytes()) {
            let new = new[usize::from(follows_return)..].replace("\r\n", "\n").replace('\r', "\n");
            self.text.replace_range(start.., &new);
        }
    }

    /// Parses all of the text that is complete.
    fn parse(&mut self, at_end: bool) {
        let (text, found) = (&self.text, &mut self.found);
        if let Form::Unknown = self.form {
            self.form = Form::of(text, at_end);
        }
        // Each says how much it has done with, or `None` if it can go no further.
        let done = match &mut self.form {
            Form::Lines(lines) => lines.parse(text, at_end, found),
            Form::Json(json) => json.parse(text, at_end, found),
            Form::Xml if !at_end && text.len() <= LARGEST_DOCUMENT => Some(0),
            Form::Xml => {
                xml::parse(text, 0, found);
                None
            }
            Form::Unknown | Form::Ended => Some(0),
        };
        if let Some(done) = done.filter(|_| !at_end) {
            self.text.drain(..done);
        } else {
            self.form = Form::Ended;
            if found.count() + found.faults == 0 {
                found.fault(None, if self.has_text { Cause::NoPuzzle } else { Cause::Empty });
            }
        }
    }
}

/// Whether a carriage return has no line feed after it. There is no early exit, so that the loop is vectorised.
fn has_lone_return(text: &[u8]) -> bool {
    let pairs = || text.iter().zip(&text[1..]);
    memchr::memchr(b'\r', text).is_some()
        && pairs().fold(text.ends_with(b"\r"), |any, (&byte, &next)| any | ((byte == b'\r') & (next != b'\n')))
}
