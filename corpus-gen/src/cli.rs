//! The arguments of `sudoku-corpus`.

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::command::{Shell, Status, print_completions};
use crate::convert::Convert;

/// Build, grade, check and convert collections of Sudoku puzzles
#[derive(Debug, Parser)]
#[command(name = "sudoku-corpus", version, propagate_version = true, args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:
  sudoku-corpus convert puzzles.sdm --format json    The same puzzles in another format")]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    Convert(Convert),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(sudoku-corpus completions bash)")]
    Completions {
        /// The shell
        shell: Shell,
    },
}

impl Cli {
    /// Runs the command that the arguments name.
    ///
    /// # Errors
    ///
    /// If the input is bad or the output cannot be written.
    pub fn run(self) -> Result<Status> {
        match self.command {
            Command::Convert(convert) => convert.run(),
            Command::Completions { shell } => print_completions(shell, Self::command()),
        }
    }
}
