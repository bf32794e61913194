//! Reading what an outside solver printed.

use sudoku_engine::Grid;
use sudoku_strategies::Answer;

use crate::compare::referee::Referee;
use crate::results::Outcome;

/// Judges the output for `copies` lines of one puzzle, or returns `None` if answers are missing.
///
/// Output that has no solution says that there are several if it has the word `multiple`, and otherwise that there is none.
pub(super) fn judge(output: &str, copies: usize, referee: &Referee) -> Option<Outcome> {
    let lines = output.lines().filter(|line| !line.trim().is_empty());
    let mut solutions: Vec<_> = lines.clone().filter_map(solution).collect();
    if solutions.is_empty() {
        let is_multiple = output.to_ascii_lowercase().contains("multiple");
        let outcome = if is_multiple { referee.judge_multiple() } else { referee.judge(Answer::NoSolution) };
        return (lines.count() >= copies).then_some(outcome);
    }
    let is_whole = solutions.len() >= copies;
    solutions.dedup();
    let is_right = |grid| referee.judge(Answer::Solved(grid)) == Outcome::Solved;
    if solutions.into_iter().all(is_right) { is_whole.then_some(Outcome::Solved) } else { Some(Outcome::Wrong) }
}

/// The last run of 81 digits in `line`, whatever stands around it, or else the line as a full grid with separators.
fn solution(line: &str) -> Option<Grid> {
    let digits = line.rsplit(|c| !matches!(c, '1'..='9')).find(|run| run.len() == 81);
    digits.unwrap_or(line).parse().ok().filter(|grid: &Grid| grid.blanks().is_empty())
}
