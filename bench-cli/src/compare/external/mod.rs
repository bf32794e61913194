//! Other people's solvers.

mod process;
mod reply;

use std::cell::RefCell;
use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use corpus_gen::command::note;

pub(super) use self::process::kill_all_and_exit;
use self::process::{End, Run};
use super::referee::Referee;
use super::timing::nanoseconds;
use crate::results::Outcome;

/// The least time that the extra copies of a puzzle must add to a run, so that they stand out from its start-up and
/// from the slices of time that other programs take.
const SIGNAL: Duration = Duration::from_millis(15);
/// This many copies of a puzzle are enough, however little time they add.
const MOST_COPIES: usize = 1 << 18;
/// A run is made up to three times, until this much time has gone into it.
const PATIENCE: Duration = Duration::from_secs(1);

/// A program that reads a puzzle a line and writes a solution a line.
///
/// It may hold its output back until its input ends, so it cannot be timed line by line. It is run on one copy of a
/// puzzle and then on many, and the difference, which leaves out its start-up, is shared among the extra copies.
#[derive(Clone, Debug)]
pub struct External {
    name: String,
    command: String,
    timeout: Duration,
    /// The kinds of failure whose cause has been told.
    told: RefCell<HashSet<Outcome>>,
}

/// Why a run gave no right answer.
enum Failure {
    Solver(Outcome, String),
    System(std::io::Error),
}

impl External {
    /// A solver that the system's shell runs as `command`, and that gets `timeout` to start and solve one puzzle.
    ///
    /// # Errors
    ///
    /// If the shell cannot find the program, which it tries on an empty input.
    pub fn new(name: &str, command: &str, timeout: Duration) -> Result<Self> {
        let trial = process::run(command, b"", timeout.min(PATIENCE), most_bytes(0));
        if let End::Exited(run) = trial.with_context(|| format!("cannot run {name}"))?
            && matches!(run.status.code(), Some(126 | 127))
        {
            bail!("cannot run {name}: {}", cause(&run));
        }
        Ok(Self { name: name.into(), command: command.into(), timeout, told: RefCell::default() })
    }

    /// The name in tables and in the `strategy` column.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The outcome on the referee's puzzle, and the time of one solve. The first failure of each kind is explained on
    /// standard error.
    pub(super) fn measure(&self, referee: &Referee) -> Result<(Outcome, Option<u64>)> {
        match self.time(referee) {
            Ok((outcome, time)) => Ok((outcome, Some(nanoseconds(time)))),
            Err(Failure::System(error)) => Err(error).with_context(|| format!("cannot run {}", self.name)),
            Err(Failure::Solver(outcome, cause)) => {
                if self.told.borrow_mut().insert(outcome) {
                    note(format_args!("{}: {outcome} on {}: {cause}", self.name, referee.puzzle));
                }
                Ok((outcome, (outcome == Outcome::Timeout).then(|| nanoseconds(self.timeout))))
            }
        }
    }

    fn time(&self, referee: &Referee) -> Result<(Outcome, Duration), Failure> {
        let (outcome, one) = self.best_run(referee, 1, Duration::ZERO)?;
        // A slow start-up varies more, so it takes more to stand out from it.
        let signal = SIGNAL.max(one / 2);
        let mut extra = 1;
        loop {
            let added = self.best_run(referee, 1 + extra, one + signal)?.1.saturating_sub(one);
            if added >= signal.max(PATIENCE) || extra >= MOST_COPIES {
                return Ok((outcome, added / extra as u32));
            }
            if added >= signal {
                // A busy moment of the machine adds time too, but no more of it for more copies.
                let thrice = self.run(referee, 1 + 3 * extra)?.1.saturating_sub(one);
                if thrice >= 2 * added {
                    return Ok((outcome, added.min(thrice / 3) / extra as u32));
                }
            }
            let factor = (1.3 * signal.div_duration_f64(added)).clamp(2.0, 16.0);
            extra = MOST_COPIES.min((extra as f64 * factor) as usize);
        }
    }

    /// The quickest of a few runs. One that is quicker than `wanted` is of no use, so it is not repeated.
    fn best_run(&self, referee: &Referee, copies: usize, wanted: Duration) -> Result<(Outcome, Duration), Failure> {
        let (outcome, mut best) = self.run(referee, copies)?;
        for runs in 1..3 {
            if best >= wanted && best * runs < PATIENCE {
                best = best.min(self.run(referee, copies)?.1);
            }
        }
        Ok((outcome, best))
    }

    fn run(&self, referee: &Referee, copies: usize) -> Result<(Outcome, Duration), Failure> {
        let input = format!("{}\n", referee.puzzle).repeat(copies);
        // Copies are added only while they take about as long as the first run did, or a fraction of a second.
        let most_time =
            if copies == 1 { self.timeout } else { self.timeout.saturating_add(PATIENCE).saturating_mul(4) };
        let (outcome, cause) = match process::run(&self.command, input.as_bytes(), most_time, most_bytes(copies))
            .map_err(Failure::System)?
        {
            End::OutOfTime => (Outcome::Timeout, format!("it had not ended after {most_time:?}; see --timeout")),
            End::TooMuchOutput => (Outcome::Wrong, "it printed far more than its answers".into()),
            End::Exited(run) if !run.status.success() => (Outcome::Crash, cause(&run)),
            End::Exited(run) => match reply::judge(&run.output, copies, referee) {
                None => (Outcome::Crash, "it ended without answering every line".into()),
                Some(Outcome::Wrong) => (Outcome::Wrong, format!("it printed \"{}\"", excerpt(&run.output))),
                Some(outcome) => return Ok((outcome, run.time)),
            },
        };
        Err(Failure::Solver(outcome, cause))
    }
}

/// Room for a banner, and for statistics beside each answer.
fn most_bytes(copies: usize) -> u64 {
    (1 << 20) + 1024 * copies as u64
}

fn cause(run: &Run) -> String {
    match excerpt(&run.errors) {
        errors if errors.is_empty() => run.status.to_string(),
        errors => format!("{errors} ({})", run.status),
    }
}

/// The start of `text`, on one line.
fn excerpt(text: &str) -> String {
    text.trim().chars().take(200).collect::<String>().replace(['\r', '\n'], " ")
}
