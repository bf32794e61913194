//! Tests of the report.

mod charts;
mod command;
mod runs;
