//! Reading one grid from a line, a drawn board or nine rows of values.

use alloc::vec::Vec;
use core::str::FromStr;

use super::{Cell, Grid};
use crate::symbol::{is_letter, quote_char};

/// The sides of the other grids that people bring.
const OTHER_SIDES: [usize; 5] = [4, 6, 12, 16, 25];

/// Why a text is not a grid. Rows, lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// A grid on one line has too few or too many cells.
    #[error("the line has {0} cells, not 81")]
    CellCount(usize),
    /// A drawn grid has too few or too many rows.
    #[error("the grid has {0} {rows}, not 9", rows = if *.0 == 1 { "row" } else { "rows" })]
    RowCount(usize),
    /// A row has too few or too many cells.
    #[error("row {row} has {cells} cells, not 9")]
    RowLength {
        /// Which row.
        row: usize,
        /// How many cells it has.
        cells: usize,
    },
    /// A line has 81 cells only if groups of different lengths are joined, such as 80 cells and a number.
    #[error(
        "81 cells only if uneven groups are joined: \
         either a puzzle with a stray separator, or a short one beside a number"
    )]
    UnevenGroups,
    /// A character is no digit, blank or part of a frame.
    #[error(
        "the {} {} at column {column}; expected 1-9, or '.' or '0' for a blank",
        if is_letter(*found) { "letter" } else { "character" },
        quote_char(*found)
    )]
    BadCharacter {
        /// The line of the text.
        line: usize,
        /// The place in that line, in characters.
        column: usize,
        /// The character.
        found: char,
    },
    /// A value is above 9.
    #[error(
        "the value {found} in row {}, column {}; expected 1-9, or 0 for a blank",
        cell.row() + 1,
        cell.column() + 1
    )]
    BadValue {
        /// Where it stands.
        cell: Cell,
        /// The value.
        found: u8,
    },
    /// The grid has this side instead of 9.
    #[error("a {0}x{0} grid; only 9x9 is supported")]
    Size(usize),
    /// Cells hold lists of candidates.
    #[error("pencil marks (candidates), not a puzzle")]
    PencilMarks,
}

impl Grid {
    /// The grid of 81 digits and blanks, if that is what the bytes are. This is the fast way to read many lines.
    #[inline]
    pub fn from_ascii(line: &[u8; 81]) -> Option<Self> {
        // No early exit, so that the loop is vectorised.
        let mut grid = Self::EMPTY;
        let mut all_cells = true;
        for (value, &byte) in grid.0.iter_mut().zip(line) {
            let digit = byte.wrapping_sub(b'0');
            *value = if digit <= 9 { digit } else { 0 };
            all_cells &= (digit <= 9) | is_ascii_blank(byte);
        }
        all_cells.then_some(grid)
    }

    /// The grid of nine rows of nine values, 0 being a blank.
    ///
    /// ```
    /// # use sudoku_engine::{Grid, ParseError};
    /// assert_eq!(Grid::from_rows(&[[0; 9]; 9]), Ok(Grid::EMPTY));
    /// assert_eq!(Grid::from_rows(&[[0; 6]; 6]), Err(ParseError::Size(6)));
    /// ```
    ///
    /// # Errors
    ///
    /// If the rows have another shape, or a value is above 9.
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Result<Self, ParseError> {
        let rows = rows.iter().map(AsRef::as_ref);
        let fits = |side: usize| rows.clone().all(|row| row.len() == side);
        if let Some(side) = OTHER_SIDES.into_iter().find(|&side| rows.len() > 1 && fits(side)) {
            return Err(ParseError::Size(side));
        }
        if let Some((row, cells)) = (1..).zip(rows.clone().map(<[u8]>::len)).find(|&(_, cells)| cells != 9) {
            return Err(ParseError::RowLength { row, cells });
        }
        if rows.len() != 9 {
            return Err(ParseError::RowCount(rows.len()));
        }
        Self::from_cells(rows.flatten().copied().collect::<Vec<_>>().as_slice())
    }

    /// The grid of 81 values in reading order, 0 being a blank.
    ///
    /// # Errors
    ///
    /// If there are more or fewer, or one is above 9.
    pub fn from_cells(values: &[u8]) -> Result<Self, ParseError> {
        let Ok(cells) = values.try_into() else {
            // Nine places for each cell, each holding its own digit or a blank.
            let marks = values.len() == 729 && values.iter().zip((1..=9).cycle()).all(|(&v, own)| v == 0 || v == own);
            let fits = |&side: &usize| values.len() == side * side && values.iter().all(|&v| usize::from(v) <= side);
            return Err(match OTHER_SIDES.into_iter().find(fits) {
                Some(side) => ParseError::Size(side),
                None if marks => ParseError::PencilMarks,
                None => ParseError::CellCount(values.len()),
            });
        };
        match Cell::all().zip(cells).find(|&(_, found)| found > 9) {
            Some((cell, found)) => Err(ParseError::BadValue { cell, found }),
            None => Ok(Self(cells)),
        }
    }

    /// The values on one line of text, 0 being a blank: a row, a whole grid, or none for a ruled line.
    ///
    /// This is the step that [`str::parse`] takes for each line, for reading files of many grids.
    ///
    /// ```
    /// # use sudoku_engine::Grid;
    /// assert_eq!(Grid::parse_cells("| . . 4 | 1 . . |")?, [0, 0, 4, 1, 0, 0]);
    /// assert_eq!(Grid::parse_cells("+-------+-------+")?, []);
    /// # Ok::<(), sudoku_engine::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the line holds anything else than cells and a frame, or is from a larger grid or one of pencil marks.
    pub fn parse_cells(line: &str) -> Result<Vec<u8>, ParseError> {
        if is_rule(line) {
            return Ok(Vec::new());
        }
        let mut values = Vec::with_capacity(16);
        for (column, found) in (1..).zip(line.chars()) {
            match found {
                '0'..='9' => values.push(found as u8 - b'0'),
                // What a word processor makes of three dots.
                '…' => values.extend([0; 3]),
                _ if is_blank(found) => values.push(0),
                _ if is_frame(found) => {}
                _ => return Err(other_kind(line).unwrap_or(ParseError::BadCharacter { line: 1, column, found })),
            }
        }
        let mut lengths = groups(line).map(|group| group.chars().count() + 2 * group.matches('…').count());
        match values.len() {
            9 => Ok(values),
            81 if lengths.next().is_some_and(|first| lengths.all(|length| length == first)) => Ok(values),
            81 => Err(ParseError::UnevenGroups),
            _ => other_kind(line).map_or(Ok(values), Err),
        }
    }
}

/// Parses 81 cells on one line, or nine rows with any usual frame. A blank is one of `.0-_*xX?`.
///
/// ```
/// # use sudoku_engine::Grid;
/// let line = "..41..5272137.......7624...35.27........3.875.4...6.13472.1..5..31.62..99.....18.";
/// let grid: Grid = line.parse()?;
/// assert_eq!(format!("{grid:#}").parse(), Ok(grid));
/// assert_eq!(line[1..].parse::<Grid>().unwrap_err().to_string(), "the line has 80 cells, not 81");
/// # Ok::<(), sudoku_engine::ParseError>(())
/// ```
impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some(grid) = text.trim().as_bytes().try_into().ok().and_then(Self::from_ascii) {
            return Ok(grid);
        }
        let mut rows = Vec::new();
        for (line, text) in (1..).zip(text.lines()) {
            let cells = Self::parse_cells(text).map_err(|error| match error {
                ParseError::BadCharacter { column, found, .. } => ParseError::BadCharacter { line, column, found },
                other => other,
            })?;
            rows.push((text, cells));
        }
        // Nine dashes are a ruled line, unless dashes are this grid's blanks and it is short of rows.
        let filled = || rows.iter().filter(|(_, cells)| !cells.is_empty());
        let dashes_count = filled().count() < 9 && filled().any(|(text, _)| text.contains('-'));
        let rows: Vec<&[u8]> = rows
            .iter()
            .filter_map(|(text, cells)| match cells[..] {
                [] => (dashes_count && text.matches('-').count() == 9 && !text.contains('+')).then_some(&[0; 9][..]),
                _ => Some(cells),
            })
            .collect();
        if rows.len() <= 1 { Self::from_cells(&rows.concat()) } else { Self::from_rows(&rows) }
    }
}

#[inline]
fn is_ascii_blank(byte: u8) -> bool {
    (byte == b'.') | (byte == b'-') | (byte == b'_') | (byte == b'*') | (byte | 0x20 == b'x') | (byte == b'?')
}

fn is_blank(symbol: char) -> bool {
    u8::try_from(symbol).is_ok_and(is_ascii_blank) || matches!(symbol, '·' | '•' | '∙' | '⋅' | '□')
}

fn is_frame(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '|' | '!' | ':' | ',' | ';' | '/' | '¦' | '─'..='╿' | '\u{feff}')
}

/// Whether a line only draws: it has no digit, and either a stroke or, with no dots, another length than a row.
fn is_rule(line: &str) -> bool {
    let is_stroke = |symbol| matches!(symbol, '-' | '=' | '~' | '+' | '–' | '—' | '─' | '━' | '═');
    line.chars().all(|symbol| is_frame(symbol) || is_blank(symbol) || is_stroke(symbol) || "'`".contains(symbol))
        && (line.contains(is_stroke) || !line.contains('.') && line.matches(is_blank).count() != 9)
}

fn groups(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_frame).filter(|group| !group.is_empty())
}

/// What a line that is no row of ours belongs to, where that shows.
fn other_kind(line: &str) -> Option<ParseError> {
    let (count, symbols) = groups(line).fold((0, 0), |(count, sum), group| (count + 1, sum + group.len()));
    // SudoCue marks a player's entry with `u`.
    let is_marks = |group: &str| {
        let digits = group.strip_prefix('u').unwrap_or(group).as_bytes();
        digits.is_sorted_by(|a, b| a < b) && digits.iter().all(|byte| matches!(byte, b'1'..=b'9' | b'.'))
    };
    if (count == 9 || count == 81) && symbols > count + 1 && groups(line).all(is_marks) {
        return Some(ParseError::PencilMarks);
    }
    let is_number = |group: &str| group.len() <= 2 && group.chars().all(|c| c.is_ascii_digit() || is_blank(c));
    let lettered = |side: usize| {
        let is_symbol = |c: char| c.to_digit(36).map_or_else(|| is_blank(c), |value| value as usize <= side);
        groups(line).flat_map(str::chars).all(is_symbol) && line.contains(is_letter)
    };
    let side = OTHER_SIDES.into_iter().filter(|&side| side > 9).find(|&side| {
        let is_row = symbols == side && (count > 2 || line.contains('.'));
        (count == side || count == side * side) && groups(line).all(is_number)
            || (is_row || symbols == side * side) && lettered(side)
    });
    side.map(ParseError::Size)
}
