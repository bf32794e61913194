//! Runs search strategies on a corpus, checks that they agree, and records their work.

pub mod cli;
pub mod compare;
mod explain;
pub mod results;
mod solve;
mod strategies;
