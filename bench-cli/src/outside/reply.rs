//! Finding the answers in what an outside solver printed.

use sudoku_engine::Grid;

use crate::referee::Claim;

/// How many lines that look like rows, such as the numbers of the columns, may stand above a grid.
const MOST_HEADINGS: usize = 2;

/// A part of a solver's output.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Statement<'a> {
    /// 81 digits from 1 to 9, on one line or on nine.
    Grid(Grid),
    /// Any other line that is not empty.
    Text(&'a str),
}

impl Statement<'_> {
    /// What this says if it is the answer to a puzzle.
    pub fn claim(self) -> Claim {
        match self {
            Self::Grid(grid) => Claim::Solution(grid),
            Self::Text(text) if text.to_ascii_lowercase().contains("multiple") => Claim::Multiple,
            Self::Text(_) => Claim::NoSolution,
        }
    }
}

/// A line that has nine cells, and their values. Rows with blanks count, so that an echoed puzzle stays in one piece.
type Row<'a> = (&'a str, [u8; 9]);

/// The grids and the other lines of `output`, in order.
pub(crate) fn statements(output: &str) -> impl Iterator<Item = Statement<'_>> {
    let mut rows = Vec::new();
    let lines = output.lines().filter(|line| !line.trim().is_empty());
    // The end of the output ends a run of rows, as any other line does.
    lines.map(Some).chain([None]).flat_map(move |line| {
        let statement = line.map(|line| whole_grid(line).map_or(Statement::Text(line), Statement::Grid));
        if let Some(Statement::Text(line)) = statement {
            let values = row(line);
            let is_rule_in_grid = !rows.is_empty() && !line.contains(char::is_alphanumeric);
            if values.is_some() || is_rule_in_grid {
                rows.extend(values.map(|values| (line, values)));
                return Vec::new().into_iter().chain(None);
            }
        }
        assemble(&std::mem::take(&mut rows)).into_iter().chain(statement)
    })
}

/// Makes grids of rows that follow one another. A row that is left over is text, and so is a grid with blanks.
fn assemble<'a>(mut rows: &[Row<'a>]) -> Vec<Statement<'a>> {
    let mut found = Vec::new();
    let as_text = |&(line, _): &Row<'a>| Statement::Text(line);
    loop {
        let grids = (0..=MOST_HEADINGS).map_while(|start| Some((start, grid_of(&rows[start..])?)));
        let flaws = |(_, grid): &(usize, Grid)| (!grid.clashes().is_empty(), !grid.blanks().is_empty());
        let Some((start, grid)) = grids.min_by_key(flaws) else { break };
        let (texts, answer) = match (grid.blanks().is_empty(), grid.clashes().is_empty()) {
            (true, _) => (start, Some(Statement::Grid(grid))),
            // An echoed puzzle.
            (false, true) => (start + 9, None),
            // Figures such as 0.0012345 only look like rows, and a grid may follow them.
            (false, false) => (1, None),
        };
        found.extend(rows[..texts].iter().map(as_text).chain(answer));
        rows = &rows[texts + answer.map_or(0, |_| 9)..];
    }
    found.extend(rows.iter().map(as_text));
    found
}

/// The grid of the first nine rows, if there are so many.
fn grid_of(rows: &[Row]) -> Option<Grid> {
    let rows = rows.first_chunk::<9>()?;
    Grid::from_values(std::array::from_fn(|cell| rows[cell / 9].1[cell % 9]))
}

/// The last run of 81 digits in `line`, whatever stands around it, or else 81 digits with separators.
fn whole_grid(line: &str) -> Option<Grid> {
    let run = line.as_bytes().rsplit(|byte| !matches!(byte, b'1'..=b'9')).find_map(|run| run.try_into().ok());
    let values = run.map(|run: [u8; 81]| run.map(|byte| byte - b'0'));
    Grid::from_values(values.or_else(|| cells(line).find(|values| !values.contains(&0)))?)
}

/// The nine cells of a row, which may follow its number. A full row goes before one with blanks.
fn row(line: &str) -> Option<[u8; 9]> {
    let numbered = cells(line).map(|[_, row @ ..]: [u8; 10]| row);
    cells(line).chain(numbered).min_by_key(|values| values.contains(&0))
}

/// The values of each stretch of `line` between words that has exactly `N` cells. A dot is a blank, as 0 is.
fn cells<const N: usize>(line: &str) -> impl Iterator<Item = [u8; N]> {
    let values = |text: &str| {
        let symbols = text.bytes().filter(|byte| matches!(byte, b'0'..=b'9' | b'.'));
        Vec::from_iter(symbols.map(|byte| byte.saturating_sub(b'0'))).try_into().ok()
    };
    let stretches = line.split(|c: char| c.is_ascii_alphabetic()).filter(|stretch| stretch.len() >= N);
    stretches.filter_map(move |stretch| {
        // An array of floats, which is NumPy's default, shows each digit as `5.` or `5.0`.
        let floats = [".0", "."].into_iter().find(|decimals| stretch.matches(decimals).count() == N);
        let floats = floats.and_then(|decimals| values(&stretch.replace(decimals, "")));
        floats.or_else(|| values(stretch)).or_else(|| values(stretch.trim_end_matches(['.', ' '])))
    })
}
