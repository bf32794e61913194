//! `sudoku-bench compare`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, FromArgMatches};
use corpus_gen::command::{Output, Status, check_extension, finish_table, note};
use sudoku_strategies::Order;

use super::invocation::Invocation;
use super::keeping::{explain_interruption, keep_earlier_results};
use super::lineup::Lineup;
use super::recorder::Recorder;
use super::source::{Cases, Preset, Source};
use super::{Comparison, untimed};
use crate::results::{Metric, Summary, View};

/// Where `compare` writes its rows unless told otherwise.
pub const DEFAULT_OUT: &str = "results/bench.csv";

/// Run strategies on the same puzzles, check their answers, and print and save their work (the default)
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  sudoku-bench                                       Five strategies on 40 seeded puzzles in four tiers
  sudoku-bench --preset four-tiers                   A published experiment, beside its table
  sudoku-bench --preset eight-boards                 Time and backtracks on eight published boards
  sudoku-bench --clues 28,24 --per-tier 300          Groups by clue count
  sudoku-bench --strategies all --metric time        Every propagation and choice, and dlx, sat and engine
  sudoku-bench --input mine.txt --shuffles 20        Your puzzles, each in 20 disguises too
  sudoku-bench --external 'qqwing=qqwing --solve --one-line'
  sudoku-bench --externals class.txt --no-timing     A league table of the solvers in a file")]
pub(crate) struct Compare {
    // It comes first, because the others take their values out of what it reads.
    #[command(flatten)]
    invocation: Invocation,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    lineup: Lineup,
    /// Only check and count: one run of each solver on each puzzle, on all cores
    #[arg(long, help_heading = "Solvers")]
    no_timing: bool,
    /// What the tables show [default: nodes]
    #[arg(long, ignore_case = true, help_heading = "Results")]
    metric: Option<Metric>,
    /// What a line of the table stands for [default: group, or solver if there are outside solvers]
    #[arg(long, ignore_case = true, help_heading = "Results")]
    by: Option<By>,
    /// The solver that the others are compared with [default: naive, or else the first]
    #[arg(long, value_name = "NAME", help_heading = "Results")]
    baseline: Option<String>,
    /// The CSV to write, or - for standard output, which moves the tables to standard error
    /// [default: results/bench.csv, whose earlier results are kept under another name]
    #[arg(long, value_name = "FILE", help_heading = "Results")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum By {
    Group,
    Puzzle,
    Solver,
}

/// Runs the default experiment, writes its rows to `out`, and returns their summary. It prints no table.
///
/// # Errors
///
/// If `out` cannot be written.
pub fn run_default(out: &Path) -> Result<Summary> {
    let no_arguments = Compare::augment_args(clap::Command::new("compare")).try_get_matches_from(["compare"])?;
    let compare = Compare { out: Some(out.into()), ..Compare::from_arg_matches(&no_arguments)? };
    Ok(compare.measure()?.summary)
}

/// What is left to print when the rows are written.
struct Results {
    summary: Summary,
    view: View,
    rows_went_to_stdout: bool,
}

impl Compare {
    pub(crate) fn run(self) -> Result<Status> {
        let Results { summary, view, rows_went_to_stdout } = self.measure()?;
        let tables = view.render(&summary);
        let printed = if rows_went_to_stdout {
            io::stderr().write_all(tables.as_bytes())
        } else {
            note(format_args!("wrote {} rows to {}", summary.rows() + summary.repeats(), self.out().display()));
            io::stdout().write_all(tables.as_bytes())
        };
        // A mismatch is not to be hidden by a closed pipe.
        if summary.mismatches() > 0 { Ok(Status::CheckFailed) } else { Ok(printed.map(|()| Status::Done)?) }
    }

    fn out(&self) -> &Path {
        self.out.as_deref().unwrap_or(Path::new(DEFAULT_OUT))
    }

    fn view(&self, comparison: &Comparison) -> View {
        let metric = self.metric.unwrap_or_default();
        match (self.by, self.source.preset) {
            (Some(By::Solver), _) => View::League(self.metric),
            (None, _) if !comparison.externals.is_empty() => View::League(self.metric),
            (None, Some(Preset::EightBoards)) if self.metric.is_none() => View::Boards,
            (None, Some(Preset::EightBoards)) | (Some(By::Puzzle), _) => View::Puzzles(metric),
            (_, Some(Preset::FourTiers)) if metric == Metric::Nodes => View::Published,
            _ => View::Groups(metric),
        }
    }

    fn measure(&self) -> Result<Results> {
        ensure!(!self.no_timing || self.metric != Some(Metric::Time), "--no-timing leaves no time for --metric time");
        check_extension(self.out(), &["csv"])?;
        let comparison = self.lineup.comparison(&self.source)?;
        let view = self.view(&comparison);
        let summary = self.empty_summary(&comparison, view)?;
        self.source.open(|cases| {
            let output =
                Output::create_apart(self.out(), &[&self.source.input[..], &self.lineup.entrants.externals].concat())?;
            explain_interruption(&output);
            let (output, summary) = self.record(&comparison, cases, output, summary)?;
            if self.out.is_none() {
                keep_earlier_results(&output)?;
            }
            let rows_went_to_stdout = output.is_stdout();
            finish_table(output, "group,id,puzzle,")?;
            Ok(Results { summary, view, rows_went_to_stdout })
        })
    }

    /// A summary that knows the solvers already, so that a wrong `--baseline` is refused before the work.
    fn empty_summary(&self, comparison: &Comparison, view: View) -> Result<Summary> {
        let mut summary = Summary::new(&view.metrics());
        for strategy in &comparison.strategies {
            summary.enrol(&strategy.name(), strategy.order().map_or("", Order::name));
        }
        comparison.externals.iter().for_each(|external| summary.enrol(external.name(), ""));
        if let Some(name) = &self.baseline {
            summary.set_baseline(summary.find_strategy(name).context("--baseline")?);
        }
        Ok(summary)
    }

    fn record(
        &self,
        comparison: &Comparison,
        cases: Cases,
        output: Output,
        summary: Summary,
    ) -> Result<(Output, Summary)> {
        let rows = cases.count.map(|count| count.saturating_mul(comparison.rows_per_case()));
        let mut cases = cases.stream.peekable();
        // A run that fails before its first puzzle should not leave a file with only a header.
        cases.next_if(Result::is_err).transpose()?;
        let mut recorder = Recorder::new(output, summary, rows, &self.invocation.0)?;
        if self.no_timing {
            let strategies = || self.lineup.strategies(&self.source);
            untimed::check_all(comparison, strategies, cases, self.source.threads, |trial, measurement| {
                recorder.record(trial, measurement)
            })?;
        } else {
            for case in cases {
                comparison.time(case?, |trial, measurement| recorder.record(trial, measurement))?;
            }
        }
        recorder.into_parts()
    }
}
