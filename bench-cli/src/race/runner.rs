//! One solver's passes.

use std::time::Duration;

use anyhow::Result;

use super::answers::check;
use super::course::Course;
use crate::outside::{Failure, MOST_BYTES, Program};
use crate::referee::Referee;
use crate::results::Outcome;

/// A solver runs as many laps of the file as take this long, and five times its start-up.
const SHORTEST_PASS: Duration = Duration::from_millis(200);
/// No more laps are added once a pass has this many puzzles.
const MOST_PUZZLES: usize = 250_000;
/// What a solver may print for each puzzle of a pass.
const BYTES_A_PUZZLE: u64 = 16 << 10;
/// How often start-up is timed in each turn.
const STARTS: usize = 3;

/// A puzzle with one blank, on which a run is all start-up.
const NO_WORK: &str = ".94183527213795468587624931358271694126439875749856213472918356831562749965347182";

pub(super) struct Runner {
    pub program: Program,
    /// How many times a pass goes through the file; 0 before the warm-up.
    laps: usize,
    /// The quickest run on `NO_WORK`.
    pub start_up: Duration,
    /// How many puzzles a pass has.
    pub puzzles: usize,
    /// The time of each pass, with its start-up.
    passes: Vec<Duration>,
    pub failure: Option<Outcome>,
}

impl Runner {
    pub fn new(program: Program) -> Self {
        Self { program, laps: 0, start_up: Duration::MAX, puzzles: 0, passes: Vec::new(), failure: None }
    }

    /// For each pass, the nanoseconds a puzzle without start-up.
    pub fn times(&self) -> impl Iterator<Item = f64> {
        self.passes.iter().map(|pass| pass.saturating_sub(self.start_up).as_secs_f64() * 1e9 / self.puzzles as f64)
    }

    /// Runs the warm-up or a timed pass, unless the solver is out. If it fails now, this gives the message.
    pub fn take_turn(&mut self, course: &mut Course, timeout: Duration) -> Result<Option<String>> {
        if self.failure.is_some() {
            return Ok(None);
        }
        Ok(self.pass(course, timeout)?.err().map(|Failure { outcome, cause }| {
            self.failure = Some(outcome);
            format!("{}: {outcome}: {cause}", self.program.name)
        }))
    }

    fn pass(&mut self, course: &mut Course, timeout: Duration) -> Result<Result<(), Failure>> {
        let no_work = [Referee::new(NO_WORK.parse()?)];
        let name = |_| format!("{NO_WORK}, the puzzle that times its start-up");
        for _ in 0..STARTS {
            match self.run(&no_work, &name, timeout)? {
                Ok(time) => self.start_up = self.start_up.min(time),
                Err(failure) => return Ok(Err(failure)),
            }
        }
        if self.laps == 0 {
            return self.warm_up(course, timeout);
        }
        Ok(self.run_laps(course, timeout)?.map(|time| self.passes.push(time)))
    }

    /// Finds how many laps it takes for the solving to stand out from the start-up, well within the timeout.
    fn warm_up(&mut self, course: &mut Course, timeout: Duration) -> Result<Result<(), Failure>> {
        let wanted = SHORTEST_PASS.max(5 * self.start_up).min(timeout.saturating_sub(self.start_up) / 3);
        let most_laps = MOST_PUZZLES.div_ceil(course.puzzles_a_lap());
        self.laps = 1;
        loop {
            self.puzzles = self.laps * course.puzzles_a_lap();
            let solving = match self.run_laps(course, timeout)? {
                Ok(time) => time.saturating_sub(self.start_up),
                Err(failure) => return Ok(Err(failure)),
            };
            if solving >= wanted || self.laps == most_laps {
                return Ok(Ok(()));
            }
            let factor = (1.2 * wanted.div_duration_f64(solving)).min(16.0);
            self.laps = most_laps.min((self.laps as f64 * factor).ceil() as usize);
        }
    }

    fn run_laps(&self, course: &mut Course, timeout: Duration) -> Result<Result<Duration, Failure>> {
        let (laps, lap) = (self.laps, course.puzzles_a_lap());
        let referees = course.laps(laps);
        let name = |index: usize| format!("puzzle {}, disguised as {}", index % lap + 1, referees[index].puzzle);
        Ok(self.run(referees, &name, timeout)?.map_err(|mut failure| {
            if laps > 1 {
                failure.cause += &format!(" (this run had the file {laps} times over)");
            }
            failure
        }))
    }

    /// The time of a run whose answers are all right. `name` says which puzzle has that index.
    fn run(
        &self,
        referees: &[Referee],
        name: &dyn Fn(usize) -> String,
        timeout: Duration,
    ) -> Result<Result<Duration, Failure>> {
        let mut input = Vec::with_capacity(82 * referees.len());
        for referee in referees {
            input.extend_from_slice(&referee.puzzle.to_ascii());
            input.push(b'\n');
        }
        let run = self.program.run(&input, timeout, MOST_BYTES + BYTES_A_PUZZLE * referees.len() as u64)?;
        Ok(run.and_then(|printed| check(&printed.output, referees, name).map(|()| printed.time)))
    }
}
