//! Text by lines. Each is, in this order: a row of the table, a comment, a puzzle, part of a drawn grid, or a caption.

mod drawn;
mod inset;
mod pairing;
mod row;
mod split;
mod table;

use std::mem;

use sudoku_engine::{Grid, ParseError};

use self::drawn::{Assembled, Run};
use self::inset::Inset;
use self::pairing::Pairing;
pub(super) use self::row::is_figure;
use self::row::{Drawing, Row};
use self::split::{Cut, Fields};
use self::table::Table;
use super::error::{Cause, LARGEST_DOCUMENT, LONGEST_LINE};
use super::found::Found;
use super::note::NoteKind;
use super::record::Stated;
use super::tree::json::Json;
use super::tree::xml;
use super::words;

/// What comments start with.
const MARKS: [char; 3] = ['#', '%', '/'];
/// What a spreadsheet leaves in a cell that it could not work out.
const SHEET_ERRORS: [&str; 6] = ["#NAME?", "#VALUE!", "#REF!", "#NUM!", "#DIV/0!", "#N/A"];

#[derive(Default)]
pub(super) struct Lines {
    /// The number of the line being read.
    line: u64,
    /// Whether the rest of a line that was refused for its length is still coming.
    in_long_line: bool,
    table: Option<Table>,
    pub(super) run: Run,
    pub(super) pairing: Pairing,
    /// Whether the lines are the game in progress of an .sdk file.
    in_state: bool,
    /// A line of text that is passed over, unless it proves to be the caption of a grid.
    caption: Option<u64>,
    /// The last line that was just a figure, and its length.
    figure: (u64, usize),
    /// The last line that was a fence of Markdown.
    fence: Option<u64>,
    /// The reader of JSON amid the text, and whether it has the turn.
    json: Json,
    in_json: bool,
}

impl Lines {
    /// Reads the whole lines of `text` and returns their length, or `None` if it can go no further.
    pub(super) fn parse(&mut self, text: &str, at_end: bool, found: &mut Found) -> Option<usize> {
        let (mut rest, mut fields) = (text, Fields::new());
        loop {
            if self.in_json {
                let (length, is_whole) = self.json.parse_one(rest, &mut self.line, at_end, found)?;
                (rest, self.in_json) = (&rest[length..], !is_whole);
                if self.in_json {
                    break;
                }
            }
            rest = self.plain_lines(rest, found);
            let end = memchr::memchr(b'\n', rest.as_bytes());
            let mut line = &rest[..end.unwrap_or(rest.len())];
            if end.is_none() && (line.is_empty() || !at_end && line.len() <= LONGEST_LINE) {
                break;
            }
            if found.count() == 0 && !self.in_table() && line.contains('\0') {
                found.fault(None, Cause::Binary);
                return None;
            }
            match self.inset(line, rest, at_end) {
                Inset::None => {}
                Inset::Unfinished => break,
                Inset::Json => {
                    self.begin_inset(found);
                    self.in_json = true;
                    continue;
                }
                Inset::Xml(length) => {
                    self.begin_inset(found);
                    xml::parse(&rest[..length], self.line, found);
                    if length > LARGEST_DOCUMENT {
                        return None;
                    }
                    self.line += rest[..length].matches('\n').count() as u64;
                    rest = &rest[length..];
                    continue;
                }
            }
            if !mem::replace(&mut self.in_long_line, end.is_none()) {
                self.line += 1;
                match self.table.as_ref().map(|table| split::row(rest, line, table.separator, at_end, &mut fields)) {
                    _ if line.len() > LONGEST_LINE => self.refuse(Cause::LongLine, found),
                    Some(Cut::Unfinished) => {
                        self.line -= 1;
                        break;
                    }
                    Some(Cut::Row(row)) if self.table_row(row, row.len() > line.len(), &fields, found) => line = row,
                    Some(Cut::OpenQuote) if self.in_table() && !is_comment(line) => {
                        self.refuse(Cause::OpenQuote, found)
                    }
                    // Files that were joined keep their byte-order marks.
                    _ => self.read(line.trim_start_matches('\u{feff}').trim_end_matches('\r'), end.is_none(), found),
                }
            }
            rest = rest.get(line.len() + 1..).unwrap_or_default();
        }
        if at_end {
            self.end_caption(found);
            self.pairing.finish(found);
        }
        Some(text.len() - rest.len())
    }

    /// Takes the lines that are a puzzle and nothing else, as fast as can be, and returns the rest.
    fn plain_lines<'a>(&mut self, mut text: &'a str, found: &mut Found) -> &'a str {
        if self.table.is_some() || !self.run.is_empty() || self.caption.is_some() || self.in_state || self.in_long_line
        {
            return text;
        }
        while let Some((cells, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..])) = text.as_bytes().split_at_checked(81)
            && let Some(grid) = words::exact(cells)
        {
            self.line += 1;
            self.grid(self.line, "", grid, &Stated::default(), found);
            text = &text[text.len() - rest.len()..];
        }
        text
    }

    /// Whether there is surely a table, and not just a title with a comma in it.
    fn in_table(&self) -> bool {
        self.table.as_ref().is_some_and(Table::is_sure)
    }

    /// Takes or refuses a row, unless it does not fit the table.
    #[inline]
    fn table_row(&mut self, row: &str, several_lines: bool, fields: &Fields<'_>, found: &mut Found) -> bool {
        let Some(record) = self.table.as_mut().and_then(|table| table.row(row, fields)) else { return false };
        // A line that starts like a comment is a row, unless it has no cells or the mark stands right before them.
        let lacks_cells = matches!(record, Err(Cause::NotAPuzzle(_) | Cause::FieldCount { .. }));
        if is_comment(row) && (lacks_cells || words::in_field(&fields[0]).is_some()) {
            return false;
        }
        self.end_caption(found);
        let first = self.line;
        self.line += if several_lines { row.matches('\n').count() as u64 } else { 0 };
        match record {
            Ok((puzzle, stated, has_other)) => {
                found.push(first, puzzle, &stated);
                found.owns(first, self.line);
                if has_other {
                    found.note(first, NoteKind::OtherGrid);
                }
            }
            Err(cause) => found.fault(first, cause),
        }
        true
    }

    /// Reads a line that is no row of a table.
    fn read(&mut self, line: &str, unterminated: bool, found: &mut Found) {
        let text = line.trim();
        if inset::is_fence(text) {
            self.fence = Some(self.line);
        }
        if is_comment(text) && !(self.in_table() && starts_with_id(text)) {
            return self.comment(text, found);
        } else if text.eq_ignore_ascii_case("[puzzle]") || text.eq_ignore_ascii_case("[state]") {
            self.in_state = text.eq_ignore_ascii_case("[state]");
            return self.end_run(found);
        } else if self.in_state {
            return found.note(self.line, NoteKind::PassedOver);
        } else if let Some(row) = row::plain(line) {
            return self.rows(row, found);
        }
        let line = &*words::tidy(line);
        // Figures of one length in a row are a small grid, and after puzzles an unfinished line is a cut-off one.
        let is_row = self.run.is_open() || self.figure == (self.line - 1, text.len()) && text.len() >= 4;
        match words::in_line(line) {
            // A word of 27 cells is a band of a puzzle that is wrapped over three lines.
            Some(puzzle) if !matches!(puzzle, Err(Cause::Grid(ParseError::CellCount(27)))) || text.len() >= 40 => {
                self.puzzle(puzzle, line, found)
            }
            None if Table::of_cells(line).is_some() => self.text(line, found),
            None if !(is_row || unterminated && found.count() > 0) && is_figure(line) => {
                self.figure = (self.line, text.len());
                self.text(line, found);
            }
            _ => match row::read(line) {
                Drawing::Rows(rows) => self.rows(rows, found),
                Drawing::Gap if self.run.is_open() => self.run.gap(),
                Drawing::Gap => self.end_run(found),
                Drawing::Text => self.text(line, found),
            },
        }
    }

    /// Takes what was found among the words of `text`.
    fn puzzle(&mut self, puzzle: Result<(Grid, Stated<'_>), Cause>, text: &str, found: &mut Found) {
        self.end_caption(found);
        let start = words::words(text).find(|(_, word)| word.len() == 81).map_or(text.len(), |(start, _)| start);
        match puzzle {
            Ok((grid, stated)) => self.grid(self.line, text[..start].trim_start(), grid, &stated, found),
            Err(cause) => self.refuse(cause, found),
        }
    }

    /// Takes a grid that starts on `line`, after the text `before`.
    #[inline(always)]
    fn grid(&mut self, line: u64, before: &str, grid: Grid, stated: &Stated<'_>, found: &mut Found) {
        // A grid that is found on the line where it starts is all of that line.
        if self.pairing.take(line, before, grid, stated, found) && line == self.line {
            found.owns(line, line);
        }
    }

    fn comment(&mut self, line: &str, found: &mut Found) {
        if !self.run.is_open() {
            self.end_run(found);
        }
        if starts_with_id(line) || self.in_table() && words::in_line(line.trim_start_matches(MARKS)).is_some() {
            found.note(self.line, NoteKind::Commented);
        } else if found.count() == 0 {
            self.table = Table::under(line).filter(Table::is_sure).or(self.table.take());
        }
    }

    /// Reads a line of words with no word of cells among them.
    fn text(&mut self, line: &str, found: &mut Found) {
        self.end_caption(found);
        let table = Table::under(line).filter(|table| table.is_sure() || !self.in_table());
        let text = line.split_once("# ").map_or(line, |(text, _)| text);
        if table.as_ref().is_some_and(Table::is_sure) {
            self.table = table;
        // After a label, a puzzle may be spread out in groups.
        } else if let Some(grid) = text.rsplit([':', '=']).take(1).chain([text]).find_map(words::in_field) {
            self.puzzle(grid.map(|grid| (grid, Stated::default())), line, found);
        } else if is_sheet_error(line) {
            self.refuse(Cause::not_a_puzzle(line), found);
        } else if is_packed_link(line) {
            self.refuse(Cause::Link, found);
        } else if table.is_some() {
            self.table = table;
        // A line such as `Difficulty: Simple` is about the puzzle before it.
        } else if !line.trim_end().contains(": ") && line.contains(char::is_alphanumeric) {
            if pairing::names_solution(line) {
                self.pairing.heading(line);
            } else if found.count() > 0 || self.table.is_some() {
                self.caption = Some(self.line);
            }
        }
    }

    fn rows(&mut self, rows: Vec<Row>, found: &mut Found) {
        let grids = rows.into_iter().flat_map(|row| self.run.push(self.line, row)).collect();
        self.assembled(grids, found);
    }

    fn end_run(&mut self, found: &mut Found) {
        if !self.run.is_empty() {
            let grids = self.run.finish();
            self.assembled(grids, found);
        }
    }

    /// Ends the run, and passes over a caption that no grid has followed.
    #[inline]
    fn end_caption(&mut self, found: &mut Found) {
        self.end_run(found);
        if let Some(line) = self.caption.take() {
            found.note(line, NoteKind::PassedOver);
        }
    }

    fn assembled(&mut self, grids: Vec<Assembled>, found: &mut Found) {
        for (line, grid) in grids {
            self.caption = None;
            match grid {
                Ok(grid) => self.grid(line, "", grid, &Stated::default(), found),
                Err(cause) => self.pairing.refuse(line, cause, found),
            }
        }
    }

    fn refuse(&mut self, cause: Cause, found: &mut Found) {
        self.end_run(found);
        self.pairing.refuse(self.line, cause, found);
    }
}

fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    (line.starts_with(['#', '%']) || line.starts_with("//")) && !is_sheet_error(line)
}

/// Whether a comment's mark may as well be the start of a puzzle's id.
fn starts_with_id(comment: &str) -> bool {
    let text = comment.trim_start_matches(MARKS);
    let first = words::words(text).next().filter(|_| !text.starts_with(char::is_whitespace));
    first.is_some_and(|(_, word)| word.len() < 70) && words::in_line(text).is_some_and(|puzzle| puzzle.is_ok())
}

fn is_sheet_error(line: &str) -> bool {
    SHEET_ERRORS.iter().any(|error| line.trim_start().starts_with(error))
}

/// Whether a line is a link with a long code in it, as sites share their puzzles.
fn is_packed_link(line: &str) -> bool {
    let is_mixed = |word: &str| word.contains(char::is_numeric) && word.contains(char::is_uppercase);
    let has_code = || words::words(line).any(|(_, word)| word.len() >= 30 && is_mixed(word));
    line.contains("://") && (line.contains("sudoku") || line.contains("puzzle")) && has_code()
}
