//! `sudoku-bench strategies`.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use corpus_gen::command::Status;
use sudoku_strategies::{Choice, Order, Propagation, all};

/// List the strategies, and the parts that they are made of
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  sudoku-bench strategies                             The names, with a line on each
  sudoku-bench --strategies logic,locked+degree,dlx   Compare three of them")]
pub(crate) struct Strategies;

impl Strategies {
    pub(crate) fn run(self) -> Result<Status> {
        let strategies = all(Order::Ascending, 0).into_iter().map(|strategy| (strategy.name(), strategy.description()));
        let mut out = io::stdout().lock();
        list(&mut out, "Strategies, for --strategies", strategies)?;
        list(&mut out, "\nPropagation, before the +", Propagation::ALL.map(|part| (part, part.description())))?;
        list(&mut out, "\nChoice of where to branch, after the +", Choice::ALL.map(|part| (part, part.description())))?;
        list(&mut out, "\nOrder of digits, for --order", Order::ALL.map(|part| (part, part.description())))?;
        Ok(Status::Done)
    }
}

fn list(
    out: &mut impl Write,
    title: &str,
    lines: impl IntoIterator<Item = (impl Display, impl Display)>,
) -> io::Result<()> {
    writeln!(out, "{title}:")?;
    lines.into_iter().try_for_each(|(name, description)| writeln!(out, "  {name:20}{description}"))
}
