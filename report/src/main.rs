//! The `sudoku-report` command.

use std::process::ExitCode;

use clap::Parser;
use report::Cli;

fn main() -> ExitCode {
    corpus_gen::command::run(|| Cli::parse().run())
}
