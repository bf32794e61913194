//! The arguments that say which solvers take part.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use sudoku_strategies::{Order, all, by_name};

use super::{Comparison, External};
use crate::results::parse_count;

/// The most shuffles of one puzzle.
const MOST_SHUFFLES: i64 = 1_000_000;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Solvers")]
pub(super) struct Lineup {
    /// Names from `sudoku-bench strategies`, or all [default: naive,mrv,logic,smart,smarter]
    #[arg(long, value_name = "NAME,...", num_args = 1.., value_delimiter = ',')]
    strategies: Vec<String>,
    /// The order of digits; with several, each search runs in each [default: ascending]
    #[arg(long, value_name = "ORDER,...", num_args = 1.., value_delimiter = ',')]
    #[arg(ignore_case = true, value_parser = orders())]
    order: Vec<Order>,
    /// Also search N seeded isomorphs of each puzzle
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(..=MOST_SHUFFLES))]
    shuffles: u32,
    /// End a search after N nodes, such as 1e6 [default: a few seconds' worth for each strategy]
    #[arg(long, value_name = "N", value_parser = nodes)]
    max_nodes: Option<u64>,
    /// Also run a program that reads a puzzle a line and writes a solution a line; may be repeated
    #[arg(long, value_name = "NAME=COMMAND", value_parser = name_and_command)]
    external: Vec<(String, String)>,
    /// How long an outside solver gets to start and to solve one puzzle
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
}

impl Lineup {
    /// The comparison that was asked for, of `usual` strategies and in `usual_order` where the arguments are silent.
    pub(super) fn comparison(&self, usual: &[&str], usual_order: Order, seed: u64) -> Result<Comparison> {
        let asked: Vec<_> = self.strategies.iter().flat_map(|names| names.split_whitespace()).collect();
        ensure!(asked.is_empty() == self.strategies.is_empty(), "--strategies names no strategy; try naive,mrv or all");
        let orders = if self.order.is_empty() { &[usual_order] } else { &self.order[..] };
        let mut strategies = Vec::new();
        for name in if asked.is_empty() { usual } else { &asked } {
            for &order in orders {
                if name.eq_ignore_ascii_case("all") {
                    strategies.extend(all(order, seed));
                } else {
                    strategies.push(by_name(name, order, seed).context("--strategies")?);
                }
            }
        }
        let mut seen = HashSet::new();
        strategies.retain(|strategy| seen.insert((strategy.name(), strategy.order())));

        let mut externals = Vec::new();
        for (name, command) in &self.external {
            let is_free = by_name(name, usual_order, seed).is_err() && seen.insert((name.clone(), None));
            ensure!(is_free, "--external: the name {name:?} is taken; give the solver another");
            externals.push(External::new(name, command, self.timeout)?);
        }
        Ok(Comparison { strategies, externals, shuffles: self.shuffles, seed, max_nodes: self.max_nodes })
    }
}

fn orders() -> impl TypedValueParser<Value = Order> {
    let values = Order::ALL.map(|order| PossibleValue::new(order.name()));
    PossibleValuesParser::new(values).try_map(|name| name.parse())
}

fn name_and_command(text: &str) -> Result<(String, String), &'static str> {
    match text.split_once('=').map(|(name, command)| (name.trim(), command.trim())) {
        Some((name, command)) if !name.is_empty() && !command.is_empty() => Ok((name.into(), command.into())),
        _ => Err("expected NAME=COMMAND, such as 'qqwing=qqwing --solve --one-line'"),
    }
}

fn nodes(text: &str) -> Result<u64, &'static str> {
    parse_count(text).filter(|&nodes| nodes > 0).ok_or("expected a whole number from 1 up, such as 5000 or 1e9")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0, such as 2.5")
}
