//! Where a parser stands in its text.

/// How far a parser got with the text that it was given.
pub(super) enum Step {
    /// It is done with that many bytes, and wants the rest again with whatever comes next.
    Took(usize),
    /// The file only began like its form, and is to be read as lines.
    PlainText,
    /// Nothing more can be read from the file.
    Stop,
}

/// Turns places in a text into line numbers, by counting from the last place that it was asked about.
pub(super) struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: u64,
}

impl<'a> LineCounter<'a> {
    pub(super) fn new(text: &'a [u8], first_line: u64) -> Self {
        Self { text, offset: 0, line: first_line }
    }

    pub(super) fn at(&mut self, offset: usize) -> u64 {
        let between = &self.text[offset.min(self.offset)..offset.max(self.offset)];
        let breaks = memchr::memchr_iter(b'\n', between).count() as u64;
        self.line = if offset < self.offset { self.line - breaks } else { self.line + breaks };
        self.offset = offset;
        self.line
    }
}
