//! JSON and XML that stand amid other text, as under a title or in a fence of Markdown.

use memchr::memmem;

use super::Lines;
use crate::read::error::{LARGEST_DOCUMENT, LONGEST_LINE};
use crate::read::found::Found;
use crate::read::tree::{json, xml};

const FENCES: [&str; 2] = ["```", "~~~"];

/// What begins at a line.
pub(super) enum Inset {
    None,
    /// Too little has come to tell, or to read it.
    Unfinished,
    Json,
    /// A document of so many bytes.
    Xml(usize),
}

impl Lines {
    /// What begins at `line`, which is the first of `rest`.
    pub(super) fn inset(&self, line: &str, rest: &str, at_end: bool) -> Inset {
        if self.in_long_line || self.in_table() {
            return Inset::None;
        }
        match line.trim_ascii_start().as_bytes() {
            [b'[' | b'{', ..] => match json::opens_amid_text(rest, at_end || rest.len() > LONGEST_LINE) {
                Some(true) => Inset::Json,
                Some(false) => Inset::None,
                None => Inset::Unfinished,
            },
            start @ [b'<', ..]
                if start.starts_with(b"<?xml") || self.follows_fence() && xml::opens(line) == Some(true) =>
            {
                let fence = FENCES.iter().filter_map(|fence| memmem::find(rest.as_bytes(), fence.as_bytes())).min();
                let end = fence.or((at_end || rest.len() > LARGEST_DOCUMENT).then_some(rest.len()));
                end.map_or(Inset::Unfinished, Inset::Xml)
            }
            _ => Inset::None,
        }
    }

    fn follows_fence(&self) -> bool {
        self.fence == Some(self.line)
    }

    /// Ends what the lines before an inset left open.
    pub(super) fn begin_inset(&mut self, found: &mut Found) {
        self.caption = None;
        self.end_run(found);
        std::mem::take(&mut self.pairing).finish(found);
    }
}

pub(super) fn is_fence(line: &str) -> bool {
    FENCES.iter().any(|fence| line.starts_with(fence))
}
