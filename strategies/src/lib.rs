//! Sudoku search strategies that count their work.
//!
//! A [`Search`] is made of three parts: a [`Propagation`], a [`Choice`] of where to branch and an [`Order`] of digits.
//! [`Dlx`], [`Sat`] and [`Engine`] stand beside it. Each is a [`Strategy`], and so can a type of your own be.
//!
//! ```
//! use sudoku_strategies::{Answer, Choice, Propagation, Search, Strategy};
//!
//! let puzzle = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
//! let logic = Search::new(Propagation::Singles, Choice::Fewest);
//! let attempt = logic.solve(&puzzle, logic.default_max_nodes());
//!
//! assert_eq!(logic.name(), "logic");
//! assert!(matches!(attempt.answer, Answer::Solved(grid) if grid.is_solution_of(&puzzle)));
//! assert_eq!(attempt.counts.nodes, Some(173));
//! # Ok::<(), sudoku_engine::ParseError>(())
//! ```

mod candidates;
mod catalog;
mod constraint;
mod dlx;
mod engine;
mod parts;
mod sat;
mod search;
mod strategy;
mod tree;
mod units;

pub use catalog::{all, by_name};
pub use dlx::Dlx;
pub use engine::Engine;
pub use parts::{Choice, Order, Propagation, UnknownName};
pub use sat::Sat;
pub use search::Search;
pub use strategy::{Answer, Attempt, Counts, Strategy};
