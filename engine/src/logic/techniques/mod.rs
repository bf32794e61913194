//! The techniques that look for a figure on the board, one family to a module.
//!
//! Where a figure occurs several times, the order of the search decides which is taken, and that can change a
//! rating. So each search on Explainer's ladder keeps Explainer's order, which its comment gives.

pub(super) mod almost_locked;
pub(super) mod colouring;
pub(super) mod exclusion;
pub(super) mod fish;
pub(super) mod grave;
pub(super) mod intersections;
pub(super) mod rectangles;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod sue_de_coq;
pub(super) mod turbots;
pub(super) mod unique;
pub(super) mod wings;

mod combinations;

use core::ops::ControlFlow;

use super::board::MarkedBoard;
use crate::{Pattern, Step, Technique};

/// Whether a search goes on, or ends with a step.
pub(super) type Flow = ControlFlow<Step>;

/// Takes the steps of a search one at a time. `&mut Flow::Break` takes just the first.
pub(super) type Sink<'a> = &'a mut dyn FnMut(Step) -> Flow;

/// The way a search ends when nothing stops it.
pub(super) const GO_ON: Flow = ControlFlow::Continue(());

/// Gives `sink` the step of a figure, if it removes anything.
fn offer(board: &MarkedBoard, technique: Technique, pattern: Pattern, sink: Sink) -> Flow {
    let removals = board.removed_by(&pattern);
    if removals.is_empty() { GO_ON } else { sink(Step::removing(technique, removals, pattern)) }
}
