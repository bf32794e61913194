//! Matching what a solver printed to the puzzles of a run.
//!
//! A full grid and the word `multiple` are always answers. Any other line is one only where a puzzle has no solution,
//! and is otherwise passed over.

use std::fmt::Display;

use sudoku_engine::Verdict;

use crate::outside::{Failure, Statement, excerpt, statements};
use crate::referee::{Claim, Fault, Referee};
use crate::results::Outcome;

/// Checks that `output` answers each puzzle rightly and in order. `name` says which puzzle has that index in the run.
pub(super) fn check(output: &str, referees: &[Referee], name: &dyn Fn(usize) -> String) -> Result<(), Failure> {
    let mut run = Progress { referees, name, answered: 0, latest: None, passed_over: Vec::new() };
    statements(output).try_for_each(|statement| run.take(statement))?;
    run.end()
}

/// How far the answers have got.
struct Progress<'a> {
    referees: &'a [Referee],
    name: &'a dyn Fn(usize) -> String,
    answered: usize,
    /// The last grid or `multiple`, and the puzzle that it answered.
    latest: Option<(Claim, &'a Referee)>,
    /// The other lines since the last answer.
    passed_over: Vec<&'a str>,
}

impl<'a> Progress<'a> {
    fn take(&mut self, statement: Statement<'a>) -> Result<(), Failure> {
        let claim = statement.claim();
        let next = self.referees.get(self.answered).filter(|referee| referee.check(claim).is_ok());
        if next.is_some() {
            self.answered += 1;
            self.passed_over.clear();
        }
        match (statement, claim) {
            (Statement::Text(line), Claim::NoSolution) => self.passed_over.extend(next.is_none().then_some(line)),
            _ => {
                let referee = next.or_else(|| self.adds_to_latest(claim)).ok_or_else(|| self.stray(statement))?;
                self.latest = Some((claim, referee));
            }
        }
        Ok(())
    }

    /// A solver may show a puzzle's solution twice, or show one and say that there are more.
    fn adds_to_latest(&self, claim: Claim) -> Option<&'a Referee> {
        let (latest, referee) = self.latest?;
        let is_second_verdict = matches!((latest, claim), (Claim::Multiple, Claim::Multiple));
        (!is_second_verdict && referee.check(claim).is_ok()).then_some(referee)
    }

    /// What is wrong with an answer that fits neither the next puzzle nor the latest.
    fn stray(&self, statement: Statement) -> Failure {
        let printed = match statement {
            Statement::Grid(grid) => grid.to_string(),
            Statement::Text(line) => excerpt(line),
        };
        let Some((next, later)) = self.referees[self.answered..].split_first() else {
            let cause =
                format!("it gives an answer that fits no puzzle at the end of the run; it printed \"{printed}\"");
            return Failure::new(Outcome::Wrong, cause);
        };
        let is_for_later = match statement {
            Statement::Grid(grid) => later.iter().any(|referee| referee.verdict == Verdict::Unique(grid)),
            Statement::Text(_) => {
                !self.passed_over.is_empty() && later.first().is_some_and(|after| after.verdict == Verdict::Multiple)
            }
        };
        match next.check(statement.claim()) {
            Err(fault) if !is_for_later => self.wrong(fault, &printed),
            _ if self.passed_over.is_empty() => self.wrong("it skips it, or answers out of order", &printed),
            _ => self.missed(),
        }
    }

    fn end(&self) -> Result<(), Failure> {
        let (answered, all) = (self.answered, self.referees.len());
        let cause = match answered {
            _ if answered == all => return Ok(()),
            _ if self.passed_over.len() >= all - answered => return Err(self.missed()),
            0 => "it printed no answer on standard output".into(),
            _ => format!("it answered only {answered} of {all} puzzles; if it takes one a run, use `compare`"),
        };
        Err(Failure::new(Outcome::Crash, cause))
    }

    /// The next puzzle has a solution, and got only text.
    fn missed(&self) -> Failure {
        let lines = &self.passed_over[..self.passed_over.len().min(3)];
        self.wrong(Fault::MissedSolution, &excerpt(&lines.join(" ")))
    }

    fn wrong(&self, fault: impl Display, printed: &str) -> Failure {
        // Any line may have been taken as the answer to such a puzzle, ahead of the real one.
        let is_after_none =
            self.referees[..self.answered].last().is_some_and(|last| last.verdict == Verdict::NoSolution);
        let doubt = if is_after_none { ", or on one with no solution just before it" } else { "" };
        let puzzle = (self.name)(self.answered);
        Failure::new(Outcome::Wrong, format_args!("on {puzzle}{doubt}: {fault}; it printed \"{printed}\""))
    }
}

#[cfg(test)]
mod tests {
    use sudoku_engine::{Grid, Tier, generate};

    use super::*;

    /// Judges `lines` as the answers to `puzzles`, each of which is `1` or `2` for a puzzle with one solution, `m` for
    /// one with several or `n` for one with none. A line `1` or `2` is that solution, and either also solves `m`.
    fn judge(puzzles: &str, lines: &str) -> Result<(), String> {
        let unique = [1, 2].map(|seed| generate(Tier::Easy, seed));
        let referees = Vec::from_iter(
            puzzles
                .chars()
                .map(|kind| match kind {
                    'm' => Grid::EMPTY,
                    'n' => Grid::from_values([1; 81]).unwrap(),
                    _ => unique[usize::from(kind == '2')].givens,
                })
                .map(Referee::new),
        );
        let output = Vec::from_iter(lines.split(' ').map(|line| match line {
            "1" | "2" => unique[usize::from(line == "2")].solution.to_string(),
            _ => line.into(),
        }));
        check(&output.join("\n"), &referees, &|index| format!("#{index}")).map_err(|failure| failure.cause)
    }

    #[test]
    fn right_answers_pass_amid_other_text() {
        for (puzzles, lines) in [
            ("1nm2", "1 none multiple 2"),
            ("1nm2", "hello 1 nodes=1 none nodes=1 multiple nodes=1 2 2 nodes=1"),
            ("mnm", "1 nodes=1 multiple none 2 multiple"),
            ("m1", "multiple 2 1"),
        ] {
            assert_eq!(judge(puzzles, lines), Ok(()), "{lines}");
        }
    }

    #[test]
    fn other_text_hides_no_wrong_answer() {
        for (puzzles, lines, cause) in [
            ("n1", "multiple nodes=1 1 nodes=1", "on #0: it says that there are several"),
            ("n1", "solving multiple solving 1", "on #1, or on one with no solution just before it: it says"),
            ("1n", "solving 1 solving multiple", "fits no puzzle at the end"),
            ("mn", "multiple nodes=1 multiple nodes=1", "fits no puzzle at the end"),
            ("nm", "solving multiple solving multiple", "fits no puzzle at the end"),
            ("1n", "solving 1 solving 2", "fits no puzzle at the end"),
            ("12", "1 multiple 2", "on #1: it says that there are several"),
            ("12", "2 1", "on #0: it skips it, or answers out of order"),
            ("12", "none 2", "on #0: it gives no solution, but the puzzle has one; it printed \"none\""),
            ("1m", "none multiple", "on #0: it gives no solution"),
            ("1m", "1 none", "on #1: it gives no solution"),
            ("121", "1 2", "only 2 of 3"),
            ("1", "", "no answer on standard output"),
        ] {
            let said = judge(puzzles, lines).unwrap_err();
            assert!(said.contains(cause), "{lines}: {said}");
        }
    }
}
