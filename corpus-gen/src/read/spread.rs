//! A puzzle that is spread over the columns of a table: one for each cell, or one for each row.

use std::collections::HashSet;
use std::ops::Range;

use sudoku_engine::Grid;

use super::cell;
use super::error::{Cause, excerpt};

pub(super) struct Spread {
    pub(super) columns: Range<usize>,
    /// Whether the names count up. Sorted as text, `c10` would come before `c2`.
    in_order: bool,
}

impl Spread {
    /// The columns with 81 different numbered names, such as `r1c1` or `0`, or with the names `row1` to `row9`.
    pub(super) fn find(names: &[&str]) -> Option<Self> {
        let is_numbered = |name: &str| name.contains(|symbol: char| symbol.is_ascii_digit()) && !name.contains(':');
        let is_row = |name: &&str| name.trim_matches(['"', ' ']).to_ascii_lowercase().starts_with("row");
        let mut end = 0;
        names.chunk_by(|a, b| is_numbered(a) && is_numbered(b)).find_map(|run| {
            end += run.len();
            let is_grid = run.len() == 81 || run.len() == 9 && run.iter().all(is_row);
            (is_grid && run.iter().collect::<HashSet<_>>().len() == run.len()).then(|| Self {
                columns: end - run.len()..end,
                in_order: run.is_sorted_by_key(|name| (name.trim().len(), name.trim())),
            })
        })
    }

    /// The puzzle of the row with these fields.
    pub(super) fn grid<'a>(&self, field: impl Fn(usize) -> &'a str) -> Result<Grid, Cause> {
        if !self.in_order {
            return Err(Cause::ColumnOrder);
        }
        if self.columns.len() == 9 {
            return Ok(self.columns.clone().map(field).collect::<Vec<_>>().join("\n").parse()?);
        }
        let cell =
            |at| cell::read(field(at)).ok_or_else(|| Cause::OddField { value: excerpt(field(at)), column: at + 1 });
        cell::grid_of_line(self.columns.clone().map(cell).collect::<Result<_, _>>()?)
    }
}
