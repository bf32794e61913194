//! The `sudoku-bench` command.

use std::process::ExitCode;

use bench_cli::cli::Cli;
use clap::Parser;

fn main() -> ExitCode {
    corpus_gen::command::run(|| Cli::parse().run())
}
