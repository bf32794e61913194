//! The way from a position to its next digit.

use alloc::vec::Vec;

use super::position::Position;
use crate::{CandidateSet, Step, Technique};

/// The steps to the next digit, or else the removals found before the budget ran out.
pub(super) type Route = Result<Vec<Step>, Vec<Step>>;

/// Takes what `next_steps` gives until a digit is placed, and keeps the steps that the digit rests on, directly or not.
/// A step of the `shown` technique is kept too, with all that it rests on.
pub(super) fn to_next_digit(
    mut position: Position,
    shown: Option<Technique>,
    next_steps: &mut dyn FnMut(&Position) -> Option<Vec<Step>>,
) -> Route {
    let mut steps: Vec<Step> = Vec::new();
    while steps.last().is_none_or(|last| last.placement.is_none()) {
        let Some(next) = next_steps(&position) else { return Err(steps) };
        next.iter().for_each(|step| position.apply(step));
        steps.extend(next);
    }
    let (mut needed, mut kept) = (CandidateSet::EMPTY, Vec::new());
    for step in steps.into_iter().rev() {
        if step.placement.is_some() || Some(step.technique) == shown || !(step.removals & needed).is_empty() {
            needed |= step.pattern.grounds();
            kept.push(step);
        }
    }
    kept.reverse();
    Ok(kept)
}
