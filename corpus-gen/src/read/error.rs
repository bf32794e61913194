//! Why the reader refuses a line or a file, and the limits past which it does.

use std::io;

use sudoku_engine::{ParseError, ParseGameError};

use crate::text;

/// The most bytes in a line.
pub(super) const LONGEST_LINE: usize = 1 << 20;
/// The most bytes in an XML file or in a JSON value that is read whole.
pub(super) const LARGEST_DOCUMENT: usize = 64 << 20;

/// Why a file, or a line of it, was refused. It prints as the file, the line and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}", text::terminal(&format!("{file}{}: {cause}", line.map(|line| format!(":{line}")).unwrap_or_default())))]
pub struct ReadError {
    pub(super) file: String,
    pub(super) line: Option<u64>,
    pub(super) cause: Cause,
}

impl ReadError {
    /// The file's name.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// What is wrong.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    /// The line at fault, from 1, unless it is the file as a whole.
    pub fn line(&self) -> Option<u64> {
        self.line
    }
}

/// What is wrong with a line or a file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it is")]
pub enum Cause {
    #[error("{0:?} is not UTF-8; save the file as UTF-8, or name its encoding, as in --encoding windows-1252")]
    NotUtf8(String),
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("{0}")]
    Grid(#[from] ParseError),
    #[error("no puzzle: the file is empty")]
    Empty,
    #[error("no puzzle in the file; expected 81 cells on a line, nine rows of nine, CSV, JSON or XML")]
    NoPuzzle,
    #[error("no puzzle could be read")]
    AllSkipped,
    #[error("not a text file. PDFs are not read; unpack an archive, save a workbook as CSV, and save text as UTF-8")]
    Binary,
    #[error("the line is longer than the limit of {} MiB", LONGEST_LINE >> 20)]
    LongLine,
    #[error("the {0} is larger than the limit of 64 MiB; JSON Lines, a JSON array and CSV have no limit")]
    LargeDocument(&'static str),
    #[error("the XML has {0}, which is past what is read")]
    XmlLimit(String),
    #[error("brackets are nested deeper than the limit of {0} levels")]
    Deep(usize),
    #[error("{0}")]
    Game(#[from] ParseGameError),
    #[error("a link whose puzzle is packed in a way that is not known; copy the 81 cells from its site")]
    Link,
    #[error("a spreadsheet turned the puzzle into a number, {0}; format the column as text, or use dots for blanks")]
    Scientific(String),
    #[error("{0} digits, not 81 cells; leading zeros may have been dropped, as a spreadsheet does")]
    DroppedZeros(usize),
    #[error("a HoDoKu library line, which carries removed candidates; give its 81 cells alone")]
    Hodoku,
    #[error(
        "two unfinished grids: either two puzzles, or a puzzle and a game in progress; \
         give each puzzle a line, or name its column \"puzzle\""
    )]
    TwoGrids,
    #[error("the empty rows of this grid are either rows of blanks or space around it; write its blanks as dots")]
    EmptyRows,
    #[error("rows of {0} cells: either grids side by side, or puzzles wrapped over lines; put nine cells in each row")]
    WideRows(usize),
    #[error("0 beside another blank, and no 9: either both are blanks, or the digits count from 0; use 1-9 and 0")]
    FromZero,
    #[error("the row has {found} fields, and its header has {expected}")]
    FieldCount { found: usize, expected: usize },
    #[error("the header's names for the cells are not in reading order, so the cells may not be; sort the columns")]
    ColumnOrder,
    #[error("only zeros after the 15th digit: a spreadsheet rounded the puzzle as a number; use dots for blanks")]
    Rounded,
    #[error("there are more faults, too many to list")]
    ManyFaults,
    #[error("a solution with no puzzle beside it")]
    SolutionAlone,
    #[error("the stated solution does not solve the puzzle on line {0}")]
    WrongSolution(u64),
    #[error("the rows and columns of the cells do not make one grid, counted either from 0 or from 1")]
    Places,
    #[error("found {0:?} where a puzzle belongs")]
    NotAPuzzle(String),
    #[error("the value {value} in row {}, column {}; expected 1-9, or 0 or null for a blank", index / 9 + 1, index % 9 + 1)]
    NotACell { value: String, index: usize },
    #[error("a quote is opened and not closed on this row")]
    OpenQuote,
    #[error("the JSON is cut off")]
    CutOff,
    #[error("the rest of the file cannot be read past that fault")]
    Unread,
    #[error("bad {0}: {1}")]
    Syntax(&'static str, String),
}

impl Cause {
    pub(super) fn not_a_puzzle(text: &str) -> Self {
        Self::NotAPuzzle(excerpt(text))
    }
}

/// Enough of a text to know it by.
pub(super) fn excerpt(text: &str) -> String {
    text.char_indices().nth(40).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
