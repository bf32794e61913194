//! Backtracking search, put together from its three parts.

mod arrange;
mod board;
mod choose;
mod propagate;
mod queue;
mod routine;
mod scan;

use std::fmt;
use std::str::FromStr;

use sudoku_engine::{Grid, Rng};

use self::arrange::{ASCENDING, DESCENDING, LeastConstraining, PYTHON_SET};
use self::choose::{Degree, Fewest, First, Tightest, Weighted};
use self::propagate::{Naked, Nothing, Singles};
use self::routine::{Arrange, Propagate, search};
use self::scan::Scan;
use crate::candidates::Candidates;
use crate::{Attempt, Choice, Order, Propagation, Strategy, UnknownName};

/// A backtracking search that stops at the first solution.
///
/// It prints as its short name if it has one, or else as `PROPAGATION+CHOICE`. Both forms parse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Search {
    /// What it deduces at every node.
    pub propagation: Propagation,
    /// Where it branches.
    pub choice: Choice,
    /// Which option it tries first.
    pub order: Order,
    /// The seed of [`Order::Random`].
    pub seed: u64,
}

impl Search {
    /// The five searches of the published experiments, with their short names.
    pub const NAMED: [(&str, Self); 5] = [
        ("naive", Self::new(Propagation::None, Choice::First)),
        ("mrv", Self::new(Propagation::None, Choice::Fewest)),
        ("logic", Self::new(Propagation::Singles, Choice::Fewest)),
        ("smart", Self::new(Propagation::Naked, Choice::First)),
        ("smarter", Self::new(Propagation::Naked, Choice::Fewest)),
    ];

    /// The search of these two parts, with digits in ascending order.
    pub const fn new(propagation: Propagation, choice: Choice) -> Self {
        Self { propagation, choice, order: Order::Ascending, seed: 0 }
    }

    /// The 20 pairs of a propagation and a choice.
    pub fn pairs() -> impl Iterator<Item = Self> {
        Propagation::ALL.into_iter().flat_map(|propagation| Choice::ALL.map(|choice| Self::new(propagation, choice)))
    }

    fn short_name(self) -> Option<&'static str> {
        Self::NAMED
            .into_iter()
            .find(|&(_, named)| named == Self::new(self.propagation, self.choice))
            .map(|(name, _)| name)
    }

    /// Runs in an order that needs no candidates, so that the plainest search can do without them.
    fn run_on_either_board(
        self,
        puzzle: &Grid,
        order: impl Arrange<Scan> + Arrange<Candidates>,
        max_nodes: u64,
    ) -> Attempt {
        match (self.propagation, self.choice) {
            (Propagation::None, Choice::First) => search::<Scan, Nothing, First>(puzzle, order, max_nodes),
            _ => self.run(puzzle, order, max_nodes),
        }
    }

    fn run(self, puzzle: &Grid, order: impl Arrange<Candidates>, max_nodes: u64) -> Attempt {
        match self.propagation {
            Propagation::None => self.run_with::<Nothing>(puzzle, order, max_nodes),
            Propagation::Naked => self.run_with::<Naked>(puzzle, order, max_nodes),
            Propagation::Singles => self.run_with::<Singles<false>>(puzzle, order, max_nodes),
            Propagation::Locked => self.run_with::<Singles<true>>(puzzle, order, max_nodes),
        }
    }

    fn run_with<P: Propagate<Candidates>>(
        self,
        puzzle: &Grid,
        order: impl Arrange<Candidates>,
        max_nodes: u64,
    ) -> Attempt {
        match self.choice {
            Choice::First => search::<_, P, First>(puzzle, order, max_nodes),
            Choice::Fewest => search::<_, P, Fewest>(puzzle, order, max_nodes),
            Choice::Degree => search::<_, P, Degree>(puzzle, order, max_nodes),
            Choice::Constraint => search::<_, P, Tightest>(puzzle, order, max_nodes),
            Choice::Weighted => search::<_, P, Weighted>(puzzle, order, max_nodes),
        }
    }
}

impl Strategy for Search {
    fn name(&self) -> String {
        self.to_string()
    }

    fn description(&self) -> String {
        let Self { propagation, choice, .. } = self;
        let deduces = match propagation {
            Propagation::None => "no propagation",
            Propagation::Naked => "naked singles",
            Propagation::Singles => "naked and hidden singles",
            Propagation::Locked => "singles and locked candidates",
        };
        let pair = self.short_name().map_or(String::new(), |_| format!(" ({propagation}+{choice})"));
        format!("{deduces}; branches on {}{pair}", choice.description())
    }

    fn solve(&self, puzzle: &Grid, max_nodes: u64) -> Attempt {
        match self.order {
            Order::Ascending => self.run_on_either_board(puzzle, &ASCENDING, max_nodes),
            Order::Descending => self.run_on_either_board(puzzle, &DESCENDING, max_nodes),
            Order::PythonSet => self.run_on_either_board(puzzle, &PYTHON_SET, max_nodes),
            Order::Random => self.run_on_either_board(puzzle, Rng::new(self.seed), max_nodes),
            Order::LeastConstraining => self.run(puzzle, LeastConstraining, max_nodes),
        }
    }

    fn order(&self) -> Option<Order> {
        Some(self.order)
    }

    fn default_max_nodes(&self) -> u64 {
        match (self.propagation, self.choice) {
            (Propagation::None, Choice::First) => 500_000_000,
            (Propagation::None, Choice::Fewest | Choice::Degree) => 100_000_000,
            (Propagation::Naked, Choice::First | Choice::Fewest | Choice::Degree) => 30_000_000,
            _ => 10_000_000,
        }
    }
}

impl fmt::Display for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.short_name() {
            Some(name) => f.pad(name),
            None => f.pad(&format!("{}+{}", self.propagation, self.choice)),
        }
    }
}

impl FromStr for Search {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        if let Some((propagation, choice)) = name.split_once('+') {
            return Ok(Self::new(propagation.parse()?, choice.parse()?));
        }
        let named = Self::NAMED.into_iter().find(|(short, _)| short.eq_ignore_ascii_case(name));
        named.map(|(_, search)| search).ok_or_else(|| UnknownName {
            name: name.into(),
            kind: "strategy",
            expected: format!("{} or PROPAGATION+CHOICE", Self::NAMED.map(|(short, _)| short).join(", ")),
        })
    }
}
