//! Reading what an outside solver printed.

use sudoku_engine::Grid;
use sudoku_strategies::Answer;

use crate::compare::referee::Referee;
use crate::results::Outcome;

/// Judges the output for `copies` lines of one puzzle, or returns `None` if answers are missing.
///
/// A solution is a run of 81 digits from 1 to 9, whatever stands around it. Output that has none says that there are
/// several solutions if it has the word `multiple`, and otherwise that there is no solution.
pub(super) fn judge(output: &str, copies: usize, referee: &Referee) -> Option<Outcome> {
    let lines = output.lines().filter(|line| !line.trim().is_empty());
    let mut solutions: Vec<_> =
        lines.clone().filter_map(|line| line.rsplit(|c| !matches!(c, '1'..='9')).find(|run| run.len() == 81)).collect();
    if solutions.is_empty() {
        let is_multiple = output.to_ascii_lowercase().contains("multiple");
        let outcome = if is_multiple { referee.judge_multiple() } else { referee.judge(Answer::NoSolution) };
        return (lines.count() >= copies).then_some(outcome);
    }
    let is_whole = solutions.len() >= copies;
    solutions.dedup();
    let is_right =
        |text: &str| text.parse::<Grid>().is_ok_and(|grid| referee.judge(Answer::Solved(grid)) == Outcome::Solved);
    if solutions.into_iter().all(is_right) { is_whole.then_some(Outcome::Solved) } else { Some(Outcome::Wrong) }
}
