//! The techniques that look for a figure on the board, one family to a module.
//!
//! Where a figure occurs several times, the order of the search decides which is taken, and that can change a
//! rating. So each search keeps the order of Sudoku Explainer, which its comment gives.

pub(super) mod exclusion;
pub(super) mod fish;
pub(super) mod grave;
pub(super) mod intersections;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod unique;
pub(super) mod wings;

mod combinations;

use core::ops::ControlFlow;

use crate::Step;

/// Whether a search goes on, or ends with a step.
pub(super) type Flow = ControlFlow<Step>;

/// Takes the steps of a search one at a time. `&mut Flow::Break` takes just the first.
pub(super) type Sink<'a> = &'a mut dyn FnMut(Step) -> Flow;

/// The way a search ends when nothing stops it.
pub(super) const GO_ON: Flow = ControlFlow::Continue(());
