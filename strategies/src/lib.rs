#![doc = include_str!("../README.md")]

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
