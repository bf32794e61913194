//! Reading a line as rows of a grid: drawn, from a spreadsheet, or pasted from a program.

use sudoku_engine::{Grid, ParseError};

use super::cell::{self, EMPTY};
use super::error::{Cause, excerpt};

/// The cells on a line or in a pair of brackets, however many.
#[derive(Debug)]
pub(super) struct Row {
    pub(super) cells: Result<Vec<u8>, Cause>,
    pub(super) dashes: bool,
}

impl Row {
    /// Whether it shows no cell, and so may be a row of blanks as well as a rule or a gap.
    pub(super) fn is_doubtful(&self) -> bool {
        self.cells.as_ref().is_ok_and(|cells| cells.iter().all(|&cell| cell == EMPTY))
    }
}

/// What a line is, to a grid.
#[derive(Debug)]
pub(super) enum Drawing {
    Rows(Vec<Row>),
    Rule,
    Gap,
    Text,
}

/// A row or a rule of the usual kind, for which no other reading need be tried.
pub(super) fn plain(line: &str) -> Option<Drawing> {
    let is_plain =
        line.len() <= 40 && line.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b' ' | b'|' | b'-' | b'+'));
    let cells = is_plain.then(|| Grid::parse_cells(line))?.ok()?;
    match (cells.len(), line.bytes().filter(|&byte| byte == b'-').count()) {
        (9, 0) => Some(Drawing::Rows(vec![Row { cells: Ok(cells), dashes: false }])),
        (0, 10..) => Some(Drawing::Rule),
        _ if line.is_empty() => Some(Drawing::Gap),
        _ => None,
    }
}

pub(super) fn read(line: &str) -> Drawing {
    // A spreadsheet's `#REF!` is no comment.
    let uncommented = ["# ", " #", "//"]
        .into_iter()
        .fold(line, |line, mark| line.split_once(mark).map_or(line, |(before, _)| before));
    // A quoted post, and a row's label.
    let line = without_label(uncommented.trim_start_matches('>'));
    if let Some(row) = before_remark(line) {
        return Drawing::Rows(vec![row]);
    }
    if !line.contains(BRACKETS) && !FENCES.iter().any(|fence| line.contains(fence)) {
        return match piece(line) {
            Some(Row { cells: Ok(cells), .. }) if cells.is_empty() => {
                let is_space = |symbol: char| symbol.is_whitespace() || ",;\"".contains(symbol);
                if line.chars().all(is_space) { Drawing::Gap } else { Drawing::Rule }
            }
            Some(mut row) => {
                if let Err(Cause::Grid(ParseError::BadCharacter { column, .. })) = &mut row.cells {
                    *column += uncommented.len() - line.len();
                }
                Drawing::Rows(unwrapped(row, line))
            }
            None => Drawing::Text,
        };
    }
    // Code around the brackets holds no row. A row that is lost with it leaves its grid short, which is refused.
    let line = FENCES.iter().fold(line.to_owned(), |line, fence| line.replace(fence, "("));
    let rows: Vec<_> = (line.split(BRACKETS).filter(|text| !is_figure(text)))
        .flat_map(|text| piece(text).map_or_else(Vec::new, |row| unwrapped(row, text)))
        .filter(|row| !row.cells.as_ref().is_ok_and(|cells| cells.len() < 4))
        .collect();
    // Prose has a few numbers in brackets too, such as the digits of a quad.
    let is_prose = matches!(&rows[..], [Row { cells: Ok(cells), .. }] if cells.len() < 9)
        && line
            .as_bytes()
            .windows(3)
            .any(|word| word.iter().all(|letter| letter.is_ascii_alphabetic() && letter | 0x20 != b'x'));
    if rows.is_empty() || is_prose { Drawing::Text } else { Drawing::Rows(rows) }
}

const BRACKETS: [char; 8] = ['[', ']', '{', '}', '(', ')', '<', '>'];
/// What opens and closes a block of code or a long string.
const FENCES: [&str; 3] = ["```", "\"\"\"", "'''"];
const BARS: [char; 4] = ['|', '│', '║', '┃'];

/// Three rows if `text` is an unbroken word of 27 cells, as in a puzzle that is wrapped over three lines, or else `row`.
fn unwrapped(row: Row, text: &str) -> Vec<Row> {
    match &row.cells {
        Ok(cells) if cells.len() == 27 && text.trim().trim_matches(['"', '\'', ',', ';']).len() == 27 => {
            cells.chunks(9).map(|cells| Row { cells: Ok(cells.to_vec()), dashes: row.dashes }).collect()
        }
        _ => vec![row],
    }
}

/// A spaced row that has a label or a remark to its right, beyond a gap or a bar.
fn before_remark(line: &str) -> Option<Row> {
    let (row, remark) = line.split_at(line.find(|symbol: char| symbol.is_alphabetic() && !"xX".contains(symbol))?);
    let is_apart = row.ends_with("  ") || row.strip_suffix(' ')?.ends_with(BARS);
    let is_prose = remark.matches(|symbol: char| symbol.is_ascii_digit() || symbol == '.').count() < 9;
    let cells = (is_apart && is_prose && row.trim().len() >= 17).then(|| Grid::parse_cells(row))?.ok()?;
    (cells.len() == 9).then(|| Row { cells: Ok(cells), dashes: row.contains('-') })
}

/// Whether a text is a count, a caption's number, a date or the grid's size, which stand above puzzles but are made of cells.
pub(super) fn is_figure(text: &str) -> bool {
    let text = text.trim_matches(|symbol: char| symbol.is_whitespace() || ",;:".contains(symbol));
    let parts = || text.split(['.', '-', '/', ':']);
    let is_year = |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let is_date = parts().count() == 3
        && (parts().any(is_year) || text.contains('/') || parts().all(|part| part.len() == 2))
        && parts().all(|part| is_year(part) || matches!(part.len(), 1 | 2));
    let is_number = text.len() <= 3 || text.len() <= 7 && !text.starts_with('0') && parts().count() <= 2;
    let is_packed_date = text.len() == 8 && text.get(..4).is_some_and(is_year) && parts().count() == 1;
    let is_numeric = text.starts_with(|symbol: char| symbol.is_ascii_digit())
        && parts().all(|part| part.bytes().all(|byte| byte.is_ascii_digit()));
    is_numeric
        && (is_number || parts().count() == 2 && parts().all(is_year) || is_packed_date || is_date && text.len() != 9)
        || matches!(text, "9x9" | "9X9" | "9 x 9" | "9 9" | "..." | "…")
}

/// A line without the `A`, `r1` or `Row 1` that names its row.
fn without_label(line: &str) -> &str {
    let start = line.trim_start().trim_start_matches(BARS).trim_start();
    let rest = match start.as_bytes() {
        [b'r' | b'R', b'o', b'w', ..] => {
            let number = start[3..].trim_start();
            number.strip_prefix(|symbol: char| symbol.is_ascii_digit()).unwrap_or(number)
        }
        [b'r' | b'R', b'1'..=b'9', ..] => &start[2..],
        [b'A'..=b'J' | b'a'..=b'j', ..] => &start[1..],
        _ => return line,
    };
    let is_apart = rest.starts_with(' ') || rest.starts_with(BARS);
    let row = rest.strip_prefix([',', ';', '\t', ':']).or(is_apart.then_some(rest));
    row.filter(|row| row.len() >= 8).unwrap_or(line)
}

fn piece(text: &str) -> Option<Row> {
    let dashes = text.contains('-');
    if let Some(cells) = fields(text).or_else(|| boxes(text)).or_else(|| floats(text)) {
        return Some(Row { cells: Ok(cells), dashes });
    }
    let cells = match Grid::parse_cells(&text.replace(['"', '\''], " ")) {
        Ok(cells) if cells.is_empty() && text.matches('-').count() == 9 && !text.contains('+') => Ok(vec![EMPTY; 9]),
        Ok(cells) => Ok(cells),
        Err(ParseError::BadCharacter { found, .. }) if !is_row_with(text, found) => Err(odd_field(text)?),
        Err(ParseError::PencilMarks) if text.contains('u') => Err(Cause::SavedGame),
        Err(error) => Err(error.into()),
    };
    Some(Row { cells, dashes })
}

/// Whether a text would be a row if `stranger` were a blank, or were not there.
fn is_row_with(text: &str, stranger: char) -> bool {
    let cells = Grid::parse_cells(&text.replace(['"', '\''], " ").replace(stranger, "0"));
    text.contains(|symbol: char| symbol.is_ascii_digit()) && cells.is_ok_and(|cells| matches!(cells.len(), 9 | 10 | 81))
}

/// The one field of a spreadsheet's row that is no cell.
fn odd_field(text: &str) -> Option<Cause> {
    let fields = || text.split([',', ';', '\t']);
    let odd: Vec<_> = (1..).zip(fields()).filter(|(_, field)| cell::read(field).is_none()).collect();
    let digits = fields().filter(|field| cell::read(field).is_some_and(|cell| cell != EMPTY)).count();
    let [(column, value)] = odd[..] else { return None };
    (matches!(fields().count(), 9 | 10) && digits >= 3)
        .then(|| Cause::OddField { value: excerpt(value.trim()), column })
}

/// One cell in each field, as a spreadsheet, a list or a table with a frame around each cell has it.
fn fields(text: &str) -> Option<Vec<u8>> {
    let (text, separators): (&str, &[char]) =
        match [&[','][..], &[';'], &['\t']].into_iter().find(|&separator| text.contains(separator)) {
            Some(separator) => (text, separator),
            None => (text.trim().strip_prefix(BARS)?.strip_suffix(BARS)?, &BARS),
        };
    let cells: Vec<u8> = text.split(separators).map(cell::read).collect::<Option<_>>()?;
    // With dashes alone, it is the rule under a table's header.
    (cells.len() >= 9 && (text.contains(char::is_alphanumeric) || !text.contains('-'))).then_some(cells)
}

/// Three boxes between bars, in which a blank is a space: `|     4 | 1     | 5 2 7 |`.
fn boxes(text: &str) -> Option<Vec<u8>> {
    let inside = text.trim().strip_prefix(BARS)?.strip_suffix(BARS)?;
    let mut cells = Vec::new();
    for part in inside.split(BARS) {
        let &[b' ', a, b' ', b, b' ', c, b' '] = part.as_bytes() else { return None };
        for symbol in [a, b, c] {
            cells.push(match symbol {
                b' ' => EMPTY,
                b'1'..=b'9' => symbol - b'0',
                _ => return None,
            });
        }
    }
    (cells.len() == 9).then_some(cells)
}

/// Nine floating-point numbers between spaces, as NumPy prints a row.
fn floats(text: &str) -> Option<Vec<u8>> {
    text.split_whitespace().map(cell::float).collect::<Option<Vec<_>>>().filter(|cells| cells.len() == 9)
}
