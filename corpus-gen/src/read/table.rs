//! CSV, TSV and their kin: rows under a header.

use std::ops::Range;

use csv_core::{ReadRecordResult, ReaderBuilder};
use sudoku_engine::Grid;

use super::error::{Cause, LONGEST_LINE};
use super::fields::{Layout, Role, choose, is_full, is_rule};
use super::found::Stated;
use super::words;
use crate::text;

/// More names than this are no header.
const MOST_COLUMNS: usize = 1024;

/// What a line under a header turned out to be.
pub(super) enum TableRow<'a> {
    Puzzle(Grid, Stated<'a>),
    Bad(Cause),
    /// It ends inside quotes, and goes on in the next line.
    Unfinished,
    /// It does not fit the header.
    Other,
}

pub(super) struct Table {
    separator: u8,
    roles: Vec<Role>,
    /// The puzzle's column and the others, once a row has shown them.
    columns: Option<(usize, Layout)>,
    csv: Box<csv_core::Reader>,
    /// The fields of the row, as places in the line or, if it has quotes, in `unquoted`.
    fields: Vec<Range<usize>>,
    unquoted: Vec<u8>,
    in_quotes: bool,
}

impl Table {
    /// The table that `line` heads, if a separator cuts it into fields and one has a name that we know.
    pub(super) fn under(line: &str) -> Option<Self> {
        let known = |separator: u8| {
            let names = line.split(char::from(separator)).filter(|name| separator != b' ' || !name.is_empty());
            let (all, known) =
                names.fold((0, 0), |(all, known), name| (all + 1, known + usize::from(Role::of(name) != Role::Other)));
            // Spaces and colons are common in prose.
            if (2..=MOST_COLUMNS).contains(&all) && (known >= 2 || !b" :".contains(&separator)) { known } else { 0 }
        };
        let (count, separator) =
            b" :|,;\t".map(|separator| (known(separator), separator)).into_iter().max_by_key(|&(count, _)| count)?;
        if count == 0 {
            return None;
        }
        let csv = Box::new(ReaderBuilder::new().delimiter(separator).build());
        let mut table = Self {
            separator,
            roles: Vec::new(),
            columns: None,
            csv,
            fields: Vec::new(),
            unquoted: Vec::new(),
            in_quotes: false,
        };
        let line = if separator == b' ' { line.trim_start_matches('#') } else { line };
        table.split(line);
        let text = Self::text(&table.unquoted, line);
        table.roles = table
            .fields
            .iter()
            .map(|field| if text[field.clone()].trim() == "#" { Role::Id } else { Role::of(&text[field.clone()]) })
            .collect();
        (!table.in_quotes).then_some(table)
    }

    /// Whether the header is surely one, and no title that happens to have a comma.
    pub(super) fn is_sure(&self) -> bool {
        self.columns.is_some()
            || self.roles.contains(&Role::Puzzle) && self.roles.iter().filter(|&&role| role != Role::Other).count() >= 2
    }

    pub(super) fn in_quotes(&self) -> bool {
        self.in_quotes
    }

    pub(super) fn row<'a>(&'a mut self, line: &'a str) -> TableRow<'a> {
        let continued = self.in_quotes;
        self.split(line);
        if self.in_quotes {
            if self.unquoted.len() <= LONGEST_LINE && (continued || self.is_sure() || words::in_line(line).is_some()) {
                return TableRow::Unfinished;
            }
            self.in_quotes = false;
            return if continued { TableRow::Bad(Cause::OpenQuote) } else { TableRow::Other };
        }
        let (text, fields) = (Self::text(&self.unquoted, line), &self.fields);
        let field = |at: usize| fields.get(at).map_or("", |field| text::from_csv(text[field.clone()].trim_ascii()));
        let all = || (0..fields.len()).map(field);
        // Two stray quotes would swallow the rows between them.
        if continued && all().any(|field| field.contains('\n') && words::in_line(field).is_some()) {
            return TableRow::Bad(Cause::OpenQuote);
        }
        let too_long = (self.roles.len()..fields.len()).any(|at| !field(at).is_empty());
        if let Some((at, layout)) = &self.columns
            && let Some(puzzle) = field(*at).as_bytes().try_into().ok().and_then(Grid::from_ascii)
            && !is_full(&puzzle)
            && !is_rule(field(*at).as_bytes()[0], &puzzle)
            && !too_long
        {
            return TableRow::Puzzle(puzzle, layout.stated(field));
        }
        if too_long || fields.len() < 2 {
            return if continued { TableRow::Bad(Cause::OpenQuote) } else { TableRow::Other };
        }
        let grids = all()
            .zip(&self.roles)
            .enumerate()
            .filter_map(|(at, (text, &role))| Some((at, role, words::in_field(text)?)));
        let expected =
            self.columns.map(|(at, _)| at).or_else(|| self.roles.iter().position(|&role| role == Role::Puzzle));
        let missing = |at| TableRow::Bad(Cause::not_a_puzzle(field(at)));
        match (choose(grids.collect()), expected) {
            // The row has lost its puzzle, and this is the solution.
            (Some(Ok(choice)), Some(at)) if is_full(&choice.puzzle) && choice.at != at && self.columns.is_some() => {
                missing(at)
            }
            (Some(Ok(choice)), _)
                if is_full(&choice.puzzle)
                    && fields.len() < self.roles.len()
                    && self.roles.contains(&Role::Solution) =>
            {
                TableRow::Bad(Cause::SolutionAlone)
            }
            (Some(Ok(choice)), _) => {
                let layout = Layout::new(&self.roles, &choice);
                self.columns = Some((choice.at, layout));
                TableRow::Puzzle(choice.puzzle, layout.stated(field))
            }
            (Some(Err((_, Cause::SolutionAlone))), Some(at)) => missing(at),
            (Some(Err((_, cause))), _) => TableRow::Bad(cause),
            (None, Some(at)) if self.is_sure() && self.separator != b' ' && Self::under(line).is_none() => {
                // A spreadsheet pads a title or a footer with separators.
                let filled = all().filter(|field| !field.is_empty());
                let is_data = filled.clone().count() >= 2 || filled.clone().any(|field| field.parse::<u64>().is_ok());
                let is_rule = filled.flat_map(str::chars).all(|symbol| "-:=+".contains(symbol));
                if is_data && !is_rule { missing(at) } else { TableRow::Other }
            }
            (None, _) => TableRow::Other,
        }
    }

    fn text<'a>(unquoted: &'a [u8], line: &'a str) -> &'a str {
        // Only ASCII is ever taken out of the line.
        if unquoted.is_empty() { line } else { str::from_utf8(unquoted).unwrap_or_default() }
    }

    #[inline]
    fn split(&mut self, line: &str) {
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
