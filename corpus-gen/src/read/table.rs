//! CSV, TSV and their kin: rows under a header.

use sudoku_engine::Grid;

use super::error::{Cause, LONGEST_LINE};
use super::fields::{Choice, Layout, Role, choose, is_full, is_rule};
use super::found::Stated;
use super::split::Splitter;
use super::spread::Spread;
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
    splitter: Splitter,
    roles: Vec<Role>,
    spread: Option<Spread>,
    /// The puzzle's column and the others, once a row has shown them.
    columns: Option<(usize, Layout)>,
}

impl Table {
    /// The table that `line` heads, if a separator cuts it into fields and some have names that we know.
    pub(super) fn under(line: &str) -> Option<Self> {
        let known = |separator: u8| {
            let names = line.split(char::from(separator)).filter(|name| separator != b' ' || !name.is_empty());
            let names: Vec<_> = names.take(MOST_COLUMNS + 1).collect();
            let known = names.iter().filter(|name| Role::of(name) != Role::Other).count()
                + Spread::find(&names).map_or(0, |spread| spread.columns.len());
            // Spaces and colons are common in prose.
            let is_header = (2..=MOST_COLUMNS).contains(&names.len()) && (known >= 2 || !b" :".contains(&separator));
            if is_header { known } else { 0 }
        };
        let separators = b" :|,;\t".iter().filter(|separator| line.as_bytes().contains(separator));
        let counts = separators.map(|&separator| (known(separator), separator));
        let (_, separator) = counts.filter(|&(count, _)| count > 0).max_by_key(|&(count, _)| count)?;
        let line = if separator == b' ' { line.trim_start_matches('#') } else { line };
        let mut splitter = Splitter::new(separator);
        splitter.split(line);
        let text = splitter.text(line);
        let names: Vec<_> = splitter.fields.iter().map(|field| text[field.clone()].trim()).collect();
        let roles = names.iter().map(|&name| if name == "#" { Role::Id } else { Role::of(name) }).collect();
        let spread = Spread::find(&names);
        (!splitter.in_quotes).then_some(Self { splitter, roles, spread, columns: None })
    }

    /// The table with a column for each cell that `line` heads. Its names may all be numbers, and so look like cells.
    pub(super) fn of_cells(line: &str) -> Option<Self> {
        let has_names =
            line.len() > 2 * 81 && line.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphanumeric));
        has_names.then(|| Self::under(line))?.filter(|table| table.spread.is_some())
    }

    /// Whether the header is surely one, and no title that happens to have a comma.
    pub(super) fn is_sure(&self) -> bool {
        self.columns.is_some()
            || self.spread.is_some()
            || self.roles.contains(&Role::Puzzle) && self.roles.iter().filter(|&&role| role != Role::Other).count() >= 2
    }

    pub(super) fn in_quotes(&self) -> bool {
        self.splitter.in_quotes
    }

    pub(super) fn row<'a>(&'a mut self, line: &'a str) -> TableRow<'a> {
        let continued = self.in_quotes();
        self.splitter.split(line);
        if self.in_quotes() {
            if self.splitter.held() <= LONGEST_LINE && (continued || self.is_sure() || words::in_line(line).is_some()) {
                return TableRow::Unfinished;
            }
            self.splitter.in_quotes = false;
            return if continued { TableRow::Bad(Cause::OpenQuote) } else { TableRow::Other };
        }
        let (text, fields) = (self.splitter.text(line), &self.splitter.fields);
        let field = |at: usize| fields.get(at).map_or("", |field| text::from_csv(text[field.clone()].trim_ascii()));
        let all = || (0..fields.len()).map(field);
        // Two stray quotes would swallow the rows between them.
        if continued && all().any(|field| field.contains('\n') && words::in_line(field).is_some()) {
            return TableRow::Bad(Cause::OpenQuote);
        }
        let too_long = (self.roles.len()..fields.len()).any(|at| !field(at).is_empty());
        if let Some((at, layout)) = &self.columns
            && let cells = field(*at)
            && let Some(puzzle) = cells.as_bytes().try_into().ok().and_then(Grid::from_ascii)
            && !is_full(&puzzle)
            && !is_rule(cells.as_bytes()[0], &puzzle)
            && !is_rounded(cells)
            && !too_long
        {
            return TableRow::Puzzle(puzzle, layout.stated(field));
        }
        // Beside a puzzle in one field, numbered columns hold something else, such as its solution.
        let is_puzzle = |text| words::in_field(text).is_some_and(|grid| !grid.is_ok_and(|grid| is_full(&grid)));
        if let Some(spread) = &self.spread
            && self.columns.is_none()
            && !all().zip(&self.roles).any(|(text, &role)| role != Role::Solution && is_puzzle(text))
        {
            let (found, expected) = (fields.len(), self.roles.len());
            let grid = if found == expected { spread.grid(field) } else { Err(Cause::FieldCount { found, expected }) };
            let is_data = all().filter(|field| field.contains(char::is_alphanumeric)).nth(1).is_some();
            return match grid {
                Ok(grid) if is_full(&grid) && self.roles.contains(&Role::Puzzle) => TableRow::Bad(Cause::SolutionAlone),
                Ok(puzzle) if is_data => {
                    let choice = Choice { puzzle, at: spread.columns.start, solution_at: None };
                    TableRow::Puzzle(puzzle, Layout::new(&self.roles, &choice).stated(field))
                }
                Err(cause) if is_data && Self::under(line).is_none_or(|table| !table.is_sure()) => TableRow::Bad(cause),
                _ => TableRow::Other,
            };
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
            (Some(Ok(choice)), _) if is_rounded(field(choice.at)) => TableRow::Bad(Cause::Rounded),
            (Some(Ok(choice)), _) => {
                let layout = Layout::new(&self.roles, &choice);
                self.columns = Some((choice.at, layout));
                TableRow::Puzzle(choice.puzzle, layout.stated(field))
            }
            (Some(Err((_, Cause::SolutionAlone))), Some(at)) => missing(at),
            (Some(Err((_, cause))), _) => TableRow::Bad(cause),
            (None, Some(at)) if self.is_sure() && self.splitter.separator != b' ' && Self::under(line).is_none() => {
                // A spreadsheet pads a title or a footer with separators.
                let filled = all().filter(|field| !field.is_empty());
                let is_data = filled.clone().count() >= 2 || filled.clone().any(|field| field.parse::<u64>().is_ok());
                let is_rule = filled.flat_map(str::chars).all(|symbol| "-:=+".contains(symbol));
                if is_data && !is_rule && !field(0).eq_ignore_ascii_case("total") {
                    missing(at)
                } else {
                    TableRow::Other
                }
            }
            (None, _) => TableRow::Other,
        }
    }
}

/// Whether a puzzle has been through a spreadsheet as a number, which keeps 15 digits. One row of givens is no proof.
#[inline]
fn is_rounded(field: &str) -> bool {
    field.as_bytes().split_last_chunk().is_some_and(|(kept, rest)| {
        *rest == [b'0'; 66] && kept.len() == 15 && kept.iter().all(u8::is_ascii_digit) && kept[9..] != [b'0'; 6]
    })
}
